/* From a plan to cells. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_DIGGING_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_DIGGING_H

#include "plan.h"

/* Makes the rooms, in their order and with their names, and then the passages. `doorways` gets, by
 * arm, the link by which a passage enters its room, or the narrow way before a wide or tilted door,
 * as 4 * the outer cell + the side. A passage's own cells are consecutive, and `last_cells` gets,
 * by way, the one at its far end. */
digdun_status ddn_dig_plan(ddn_plan *plan, int32_t *doorways, int32_t *last_cells);

#endif
