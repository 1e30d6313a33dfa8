/* The rules of the structure, in the order they are applied. Each relies on those before it, and
 * reports the first fault it finds. */
#ifndef DDN_VERIFY_STRUCTURE_RULES_H
#define DDN_VERIFY_STRUCTURE_RULES_H

#include "../inspection.h"

/* After this every index can be followed, and no sum or difference of two coordinates overflows.
 * It needs no scratch, and no `by_place`. */
digdun_status ddn_verify_records(const ddn_inspection *inspection);

/* headroom, slab, links */
digdun_status ddn_verify_space(const ddn_inspection *inspection);

/* crossing, corners */
digdun_status ddn_verify_ground(const ddn_inspection *inspection);

/* barriers */
digdun_status ddn_verify_barriers(const ddn_inspection *inspection);

/* pools */
digdun_status ddn_verify_pools(const ddn_inspection *inspection);

/* connected, route */
digdun_status ddn_verify_ways(const ddn_inspection *inspection);

/* rooms, doorways, lattice */
digdun_status ddn_verify_room_lists(const ddn_inspection *inspection);

/* placements, doors */
digdun_status ddn_verify_placement_lists(const ddn_inspection *inspection);

/* landmarks, hollows, chasms, apart */
digdun_status ddn_verify_landmarks(const ddn_inspection *inspection);

/* gates */
digdun_status ddn_verify_gates(const ddn_inspection *inspection);

/* markers, mounts, props */
digdun_status ddn_verify_markers(const ddn_inspection *inspection);

#endif
