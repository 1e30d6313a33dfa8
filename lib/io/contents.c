#include "contents.h"

#include <stdlib.h>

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

uint32_t ddio_contents(const digdun_dungeon *dungeon) {
    digdun_stats stats = ddio_stats(dungeon);
    uint32_t contents = (stats.height > 1 ? DDIO_HAS_HEIGHTS : 0U) |
                        (stats.slopes > 0 ? DDIO_HAS_SLOPES : 0U) |
                        (stats.lifts > 0 ? DDIO_HAS_LIFTS : 0U) |
                        (digdun_marker_count(dungeon) > 0 ? DDIO_HAS_MARKERS : 0U);
    for (int32_t i = 0; i < stats.cells; i++) {
        contents |= 1U << ddio_cell(dungeon, i).kind;
    }
    for (int32_t i = 0; i < digdun_region_count(dungeon); i++) {
        contents |= ddio_region(dungeon, i).special ? 1U << DDIO_CELL_SPECIAL : 0;
    }
    return contents;
}

char ddio_marker_letter(const digdun_marker *marker) {
    const char *tag = marker->tag;
    return (char)(tag[0] >= 'A' && tag[0] <= 'Z' && tag[1] == '\0' ? tag[0] : '\0');
}
