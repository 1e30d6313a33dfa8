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

/* The letter that a unit's drawing gave a marker, or 0 if its tag is anything else. */
char ddio_marker_letter(const digdun_marker *marker);

/* The tags of a game's own rules, in the order they were met. More would crowd any legend. */
#define DDIO_MAX_TAGS 10

typedef struct ddio_tags {
    int32_t count;
    char names[DDIO_MAX_TAGS][sizeof((digdun_marker *)NULL)->tag];
} ddio_tags;

/* The tag's number, once it has been added if new; DDIO_MAX_TAGS if there is no space. */
int32_t ddio_note_tag(ddio_tags *tags, const char *tag);

/* Its first letter in lower case, or 0 if it does not begin with one of ASCII's. */
char ddio_initial(const char *tag);

#endif
