/* Finding the ways into a drawn room. */
#ifndef DDN_STAGES_DRAWN_ROOMS_GATEWAYS_H
#define DDN_STAGES_DRAWN_ROOMS_GATEWAYS_H

#include "room_book.h"

/* Appends the room's gateways to the book, and fills in what follows from them. Refuses a room that
 * has none. */
digdun_status ddn_find_gateways(ddn_room_book *book, ddn_build *build, ddn_drawn_room *room,
                                const ddn_unit_plan *plan);

#endif
