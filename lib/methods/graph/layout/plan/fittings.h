/* What makes the cells a mission: barriers, gates, keys and the ends. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_FITTINGS_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_FITTINGS_H

#include "plan.h"

/* Takes what ddn_dig_plan() gave. What has to wait for leveling is left in `notes`. */
digdun_status ddn_fit_ways(const ddn_plan *plan, const int32_t *doorways, const int32_t *last_cells,
                           ddn_indices *notes);

/* Places the starts, goals and keys, and records the route. */
digdun_status ddn_place_ends_and_keys(ddn_build *build, ddn_indices *notes);

#endif
