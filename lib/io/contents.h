/* What a dungeon has to show, so that plans can mark it and legends can leave out the rest. */
#ifndef DDIO_CONTENTS_H
#define DDIO_CONTENTS_H

#include "records.h"

/* Shown as if it were one more ::digdun_cell_kind: the room of a special region. */
#define DDIO_CELL_SPECIAL (DIGDUN_CELL_DOOR + 1)

/* By room, whether it is a special region's. To be freed; NULL if memory ran out. */
bool *ddio_find_special_rooms(const digdun_dungeon *dungeon);

/* The cell's kind, or DDIO_CELL_SPECIAL. */
int32_t ddio_shown_kind(const digdun_cell *cell, const bool *special_rooms);

/* Bits of a set of contents. Each kind of cell has the bit `1 << kind`. */
enum {
    DDIO_HAS_HEIGHTS = 2 << DDIO_CELL_SPECIAL,
    DDIO_HAS_SLOPES = 4 << DDIO_CELL_SPECIAL,
    DDIO_HAS_LIFTS = 8 << DDIO_CELL_SPECIAL,
    DDIO_HAS_MARKERS = 16 << DDIO_CELL_SPECIAL
};

uint32_t ddio_contents(const digdun_dungeon *dungeon);

/* The letter that a unit's drawing gave a marker, or 0 if its tag is anything else. */
char ddio_marker_letter(const digdun_marker *marker);

#endif
