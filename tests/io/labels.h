/* A dungeon of one storey with a shared key, a shortcut and names that could be taken for code. */
#ifndef TESTS_IO_LABELS_H
#define TESTS_IO_LABELS_H

#include "capture.h"

#include <dungeon/dungeon.h>
#include <stdio.h>

#define GATE_NAME "\"},%n%s <\xC3\xA9> $col\\"
#define SHORTCUT_NAME "back door"
#define ROOM_NAME "%s\" \xF0\x9F\x92\x80 & crypt-colonly"

/* The gates, and the one room that has a name. The last gate is there because a key may lie where a
 * shortcut's would. */
enum {
    FIRST_SHARER,
    SHORTCUT,
    SECOND_SHARER,
    KEY_AT_ITS_GATE,
    NAMED_ROOM = 2
};

static inline digdun_dungeon *labelled_dungeon(void) {
    digdun_dungeon *made = dungeon_from(
        BARE "dungeon.overpasses=off\ndig.cells=400\nrooms.ratio_percent=50\ngates.count=4\n", 3);
    digdun_gate *gates = made->gates.items;
    snprintf(gates[SECOND_SHARER].name, sizeof gates->name, "%s", GATE_NAME);
    snprintf(gates[SHORTCUT].name, sizeof gates->name, "%s", SHORTCUT_NAME);
    gates[SHORTCUT].kind = DIGDUN_GATE_SHORTCUT;
    gates[SHORTCUT].key = gates[SHORTCUT].from;
    gates[SECOND_SHARER].key = gates[FIRST_SHARER].key;
    gates[KEY_AT_ITS_GATE].key = gates[KEY_AT_ITS_GATE].from;
    assert_true(ddn_name_room(made, NAMED_ROOM, ROOM_NAME));
    return made;
}

#endif
