#include "contents.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool *ddio_find_special_rooms(const digdun_dungeon *dungeon) {
    bool *special = calloc((size_t)digdun_room_count(dungeon) + 1, sizeof *special);
    for (int32_t i = 0; special && i < digdun_region_count(dungeon); i++) {
        digdun_region region = ddio_region(dungeon, i);
        special[region.room] = region.special;
    }
    return special;
}

int32_t ddio_shown_kind(const digdun_cell *cell, const bool *special_rooms) {
    bool is_special = special_rooms && cell->kind == DIGDUN_CELL_ROOM && special_rooms[cell->room];
    return is_special ? DDIO_CELL_SPECIAL : cell->kind;
}

char ddio_marker_letter(const digdun_marker *marker) {
    const char *tag = marker->tag;
    return (char)(tag[0] >= 'A' && tag[0] <= 'Z' && tag[1] == '\0' ? tag[0] : '\0');
}

int32_t ddio_note_tag(ddio_tags *tags, const char *tag) {
    int32_t number = 0;
    while (number < tags->count && strcmp(tags->names[number], tag) != 0) {
        number++;
    }
    if (number == tags->count && number < DDIO_MAX_TAGS) {
        snprintf(tags->names[tags->count++], sizeof *tags->names, "%s", tag);
    }
    return number;
}

char ddio_initial(const char *tag) {
    int letter = *tag >= 'A' && *tag <= 'Z' ? *tag - 'A' + 'a' : *tag;
    return (char)(letter >= 'a' && letter <= 'z' ? letter : '\0');
}
