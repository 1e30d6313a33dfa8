/* Two ways to plan. The first is close and natural and may fail; the second is roomy and cannot. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_PLANNERS_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_PLANNERS_H

#include "plan.h"

/* Puts the rooms one by one near their rough places, where their passages can be dug. `tries` is
 * how many it may make, and then how many it made. */
digdun_status ddn_plan_closely(ddn_plan *plan, bool may_cross, int32_t *tries, bool *is_planned);

/* Hangs the rooms as a tree, and joins the other ways in arcs below it. Those cross only if the
 * arms are not in a planar order. It takes no heed of the bounds. */
digdun_status ddn_plan_as_tree(ddn_plan *plan);

/* Shortens a plan's passages, as far as a fixed amount of work allows. One that `is_in_place` keeps
 * to the bounds and the pinned column. */
digdun_status ddn_tighten(ddn_plan *plan, bool may_cross, bool is_in_place);

#endif
