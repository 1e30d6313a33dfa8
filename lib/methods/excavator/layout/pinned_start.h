/* Digging to the column of route.start_at. One excavator is steered there before the others dig,
 * while the rock is still whole. */
#ifndef DDN_EXCAVATOR_PINNED_START_H
#define DDN_EXCAVATOR_PINNED_START_H

#include "digger.h"

typedef digdun_status (*ddn_turn_fn)(ddn_build *build, ddn_digger *digger, ddn_room_plan *room);

/* Refuses a column that no excavator could reach. */
digdun_status ddn_check_pinned_start(const ddn_build *build);

/* The diggers have just set out. Records the first start, without its facing. */
digdun_status ddn_dig_to_pinned_start(ddn_build *build, ddn_digger *diggers, ddn_room_plan *room,
                                      ddn_turn_fn take_turn);

#endif
