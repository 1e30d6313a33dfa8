/* Giving cells new indices, and leaving out those that were filled. */
#ifndef DDN_EDITING_RENUMBERING_H
#define DDN_EDITING_RENUMBERING_H

#include "editor.h"

/* Fills `new_cells`, by cell, so that the others keep their order. Rooms and placements lose their
 * filled cells, and one that would lose them all is refused. */
digdun_status ddn_close_gaps(const ddn_editor *editor, int32_t *new_cells);

/* `new_cells` has DIGDUN_NONE for each filled cell. False if memory ran out. */
bool ddn_renumber_cells(ddn_editor *editor, const int32_t *new_cells, bool keeps_order);

/* Sets a room's area and floor from its cells. */
void ddn_measure_room(const digdun_dungeon *dungeon, digdun_room *room);

#endif
