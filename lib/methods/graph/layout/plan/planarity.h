/* Whether a graph can be drawn with no crossing, by the left-right test (de Fraysseix and
 * Rosenstiehl, as Brandes describes it). */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_PLANARITY_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_PLANARITY_H

#include "plan.h"

/* If it can, leaves each site's arms in their order round it in such a drawing. */
digdun_status ddn_embed(ddn_plan *plan, bool *is_planar);

/* For one that cannot: sets `is_spare`, by way, for all but a least set that still has to cross. */
digdun_status ddn_find_crossing_ways(ddn_plan *plan, int32_t *is_spare);

#endif
