/* What exploring a dungeon finds: which cells are secret, and the order of its rooms. */
#ifndef DDIO_MAP_ROOMS_H
#define DDIO_MAP_ROOMS_H

#include "../records.h"

/* A room, or a hub that is large enough to be one. */
typedef struct ddio_numbered_room {
    int32_t room;  /* DIGDUN_NONE for the hub */
    int32_t label; /* the cell where its number stands */
} ddio_numbered_room;

typedef struct ddio_rooms {
    bool *hidden;              /* by cell: a secret door, or reached only through one */
    int32_t *numbers;          /* by room, and last the hub: from 1 in the order of a walk, or 0 */
    ddio_numbered_room *items; /* by number, less 1 */
    int32_t count;
} ddio_rooms;

/* False if memory ran out. Free the result either way. */
bool ddio_explore(const digdun_dungeon *dungeon, ddio_rooms *rooms);
void ddio_free_rooms(ddio_rooms *rooms);

/* 0 for a cell in no numbered room. */
int32_t ddio_number_at(const digdun_dungeon *dungeon, const ddio_rooms *rooms, int32_t cell);

#endif
