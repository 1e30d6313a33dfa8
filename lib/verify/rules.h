/* The checks of digdun_verify(), in the order it runs them. Each relies on those before it, and
 * returns DIGDUN_OK or reports the first fault it finds. */
#ifndef DDN_VERIFY_RULES_H
#define DDN_VERIFY_RULES_H

#include "inspection.h"

/* After this every index can be followed, and no sum or difference of two coordinates overflows.
 * It needs no scratch memory. */
digdun_status ddn_verify_records(const ddn_inspection *inspection);

/* headroom, slab, links, diagonals, bounds */
digdun_status ddn_verify_space(const ddn_inspection *inspection);

/* crossing, corners */
digdun_status ddn_verify_ground(const ddn_inspection *inspection);

/* connected, route */
digdun_status ddn_verify_ways(const ddn_inspection *inspection);

/* rooms, doorways */
digdun_status ddn_verify_room_lists(const ddn_inspection *inspection);

/* The rules of landmarks, gates and markers. */
digdun_status ddn_verify_finishing(const ddn_inspection *inspection);

/* ends, for the methods that have one start and one goal. Leaves the distances from the start. */
digdun_status ddn_verify_single_ends(const ddn_inspection *inspection);

/* The same, and that they are in these rooms. A `goal_room` of DIGDUN_NONE is the farthest. */
digdun_status ddn_verify_end_rooms(const ddn_inspection *inspection, int32_t start_room,
                                   int32_t goal_room);

/* loops: the dungeon's count of them is what a method's rules found. */
digdun_status ddn_verify_loop_count(const ddn_inspection *inspection, int32_t found);

#endif
