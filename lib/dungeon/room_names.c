/* The names of rooms. Few have one, so they are listed apart. */
#include "../base/sort.h"
#include "dungeon.h"

#include <string.h>

/* Where the room's name is in the list, or would be. */
static int32_t place_of(const digdun_dungeon *dungeon, int32_t room) {
    return 1 + ddn_last_at_most(dungeon->room_names.items, dungeon->room_names.count,
                                sizeof(ddn_room_name), offsetof(ddn_room_name, room), room - 1);
}

static bool is_listed_at(const digdun_dungeon *dungeon, int32_t room, int32_t place) {
    return place < dungeon->room_names.count && dungeon->room_names.items[place].room == room;
}

const char *digdun_room_name(const digdun_dungeon *dungeon, int32_t room) {
    if (!dungeon || room < 0)
        return "";
    const int32_t place = place_of(dungeon, room);
    return is_listed_at(dungeon, room, place) ? dungeon->room_names.items[place].name : "";
}

/* Moves the entries from `first` on, to make a gap or to close one. */
static void shift_entries(digdun_dungeon *dungeon, int32_t first, int32_t by) {
    ddn_room_name *entries = dungeon->room_names.items + first;
    memmove(entries + by, entries, (size_t)(dungeon->room_names.count - first) * sizeof *entries);
    dungeon->room_names.count += by;
}

bool ddn_name_room(digdun_dungeon *dungeon, int32_t room, const char *name) {
    const int32_t place = place_of(dungeon, room);
    const bool has_name = is_listed_at(dungeon, room, place);
    if (*name == '\0') {
        if (has_name)
            shift_entries(dungeon, place + 1, -1);
        return true;
    }
    /* Copied first, since it may be another room's and about to move. */
    ddn_room_name entry = {.room = room};
    for (int32_t at = 0; at < DIGDUN_MAX_NAME && name[at] != '\0'; at++)
        entry.name[at] = name[at];
    if (!has_name) {
        if (!DDN_RESERVE(&dungeon->memory, dungeon->room_names, dungeon->room_names.count + 1))
            return false;
        shift_entries(dungeon, place, 1);
    }
    dungeon->room_names.items[place] = entry;
    return true;
}
