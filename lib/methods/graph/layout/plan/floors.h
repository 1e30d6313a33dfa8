/* The heights of rooms and passages. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_FLOORS_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_FLOORS_H

#include "plan.h"

/* Gives each site a floor: the one that its node has, or else one that slopes can reach from its
 * neighbours'. */
digdun_status ddn_choose_floors(ddn_plan *plan);

/* The floors of a passage. It climbs from each end to its `peak`, which it keeps from `first_high`
 * to `last_high`. */
typedef struct ddn_profile {
    int32_t ends[2], peak;
    int32_t first_high, last_high;
} ddn_profile;

/* Fills `floors`, by footstep. It uses slopes where the passage runs straight for long enough, and
 * otherwise a lift. */
void ddn_grade_trail(const ddn_plan *plan, const ddn_trail *trail, ddn_profile profile,
                     int32_t *floors);

#endif
