/* Rough places for the rooms, such that their distances are like those on foot. This is stress,
 * lowered by stochastic gradient descent (Zheng, Pawar and Goodman, 2018), in integers. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_STRESS_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_STRESS_H

#include "plan.h"

/* Sets each site's corner, within the bounds. Sites may overlap. */
digdun_status ddn_spread_sites(ddn_plan *plan);

#endif
