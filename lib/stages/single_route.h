/* One start and one goal, for the methods that have no hub. Distances are a first-time player's,
 * and the attempt fails if that player has no way. */
#ifndef DDN_STAGES_SINGLE_ROUTE_H
#define DDN_STAGES_SINGLE_ROUTE_H

#include "../build/build.h"

/* Records a start, a goal and the route. A `goal` of DIGDUN_NONE is the cell farthest on foot. */
digdun_status ddn_route_between_cells(ddn_build *build, int32_t start, int32_t goal);

/* Records the two ends of the dungeon's route as its start and goal. */
digdun_status ddn_mark_route_ends(ddn_build *build);

/* Puts the start and the goal near the middle of their rooms. A `goal_room` of DIGDUN_NONE is the
 * one farthest on foot. A room that holds both needs two cells. A start that is pinned to a column
 * of its room goes there. */
digdun_status ddn_route_between_rooms(ddn_build *build, int32_t start_room, int32_t goal_room);

/* The same, with the start in the part of a room from which its cell `entrance` can be walked to.
 */
digdun_status ddn_route_from_around(ddn_build *build, int32_t entrance, int32_t goal_room);

#endif
