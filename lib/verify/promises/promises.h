/* What the settings asked of a generated dungeon, whatever its method. They rely on the structure.
 * How well something was placed is for tests to judge. */
#ifndef DDN_VERIFY_PROMISES_PROMISES_H
#define DDN_VERIFY_PROMISES_PROMISES_H

#include "../inspection.h"

/* bounds, diagonals */
digdun_status ddn_verify_space_promises(const ddn_inspection *inspection);

/* straight */
digdun_status ddn_verify_slope_promises(const ddn_inspection *inspection);

/* rooms, loops, teams, start_at, ends, party, length: what the settings require of every method */
digdun_status ddn_verify_requirements(const ddn_inspection *inspection);

/* The promises of landmarks, gates and markers. */
digdun_status ddn_verify_furnishing(const ddn_inspection *inspection);

/* The same, but for the gates, barriers and keys, which the method's own rules cover. */
digdun_status ddn_verify_furnishing_of_mission(const ddn_inspection *inspection);

/* The rest is for the methods' own rules. */

/* Whether the bounds and keep-out areas let a column hold air. */
bool ddn_may_hold_air(const ddn_inspection *inspection, ddn_place place);

/* ends, for the methods that have one team. Opens a walk, and makes it from the first start. */
digdun_status ddn_verify_one_team(const ddn_inspection *inspection, ddn_inspection_walk *walk);

/* The same, and that the first start and goal are in these rooms. A `goal_room` of DIGDUN_NONE is
 * the farthest. */
digdun_status ddn_verify_end_rooms(const ddn_inspection *inspection, int32_t start_room,
                                   int32_t goal_room);

/* By the nearest cell of each, leaving out those at INT32_MAX. Of equals, the first goal's. */
int32_t ddn_farthest_room(const ddn_inspection *inspection, const int32_t *from_start);

/* loops: the dungeon's count of them is what a method's rules found. */
digdun_status ddn_verify_loop_count(const ddn_inspection *inspection, int32_t found);

/* drawing: the inner doors and ground of placements whose cells lie where they are drawn */
digdun_status ddn_verify_fittings(const ddn_inspection *inspection);

/* The first placement whose unit has the role, or NULL. */
const digdun_placement *ddn_inspected_role(const ddn_inspection *inspection, int32_t role);

/* ends: none is in a side room or short of the hub. Marks in `unfit` where the goal may not be. */
digdun_status ddn_verify_hub_and_sides(const ddn_inspection *inspection, int32_t *unfit);

/* drawing, uses, doors, ends: of the units that stand among dug rooms */
digdun_status ddn_verify_drawn_rooms(const ddn_inspection *inspection);

/* rooms: one that is not drawn has the size, outline and height that the settings allow */
digdun_status ddn_verify_shaped_room(const ddn_inspection *inspection, const ddn_room *room);

#endif
