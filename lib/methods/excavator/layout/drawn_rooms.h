/* Drawn rooms among the dug ones.
 *
 * They are opened in passing, like any room. Cells are set aside for those that are required, and
 * any that is still owed when the rest has been dug is then joined on. */
#ifndef DDN_METHODS_EXCAVATOR_LAYOUT_DRAWN_ROOMS_H
#define DDN_METHODS_EXCAVATOR_LAYOUT_DRAWN_ROOMS_H

#include "digger.h"

/* The cells that are set aside for the required uses, of all but the hub. */
int64_t ddn_cells_set_aside(const ddn_room_book *book);

/* Stands the room on 0, 0, and fills `exits` with the cell that each excavator sets out from. */
digdun_status ddn_stand_hub(ddn_build *build, ddn_drawn_room *room, int32_t *from_hub,
                            int32_t *exits);

/* As ddn_try_room(). A use that was owed hands its cells to the digger. */
digdun_status ddn_try_drawn_room(ddn_build *build, ddn_digger *digger, ddn_drawn_room *room,
                                 ddn_move move, int32_t *cells);

/* Leaves it to the diggers to dig what those did not need of their cells. */
digdun_status ddn_join_on_owed_rooms(ddn_build *build, ddn_digger *diggers,
                                     const ddn_room_book *book);

#endif
