/* The outline of each room, and where passages may leave it. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_SITES_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_SITES_H

#include "plan.h"

/* Decides which rooms are drawn, and by which unit. */
digdun_status ddn_cast_units(ddn_plan *plan);

/* After that, gives every site its size and its openings, anticlockwise from the north-east. */
digdun_status ddn_shape_sites(ddn_plan *plan);

/* Poses a drawn room afresh. */
void ddn_turn_site(ddn_plan *plan, ddn_room_site *site, int32_t turns);

/* Whether a pinned start may be at this place, counted from the corner. */
bool ddn_may_start_at(const ddn_room_site *site, ddn_place place);

/* Of those places, the one nearest the middle. */
ddn_place ddn_middle_of(const ddn_room_site *site);

#endif
