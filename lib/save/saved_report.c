/* How generation went: attempts, loops, the excavators' limits and the tallies. */
#include "../dungeon/tallies.h"
#include "parts.h"

#include <string.h>

void ddn_put_report(ddn_writer *writer, const digdun_dungeon *dungeon) {
    ddn_put_number(writer, dungeon->attempts);
    ddn_put_number(writer, dungeon->loops);
    for (int32_t zone = 0; zone < DDN_MAX_ZONES; zone++)
        ddn_put_number(writer, dungeon->max_distance[zone]);
    ddn_put_number(writer, dungeon->tallies.count);
    for (int32_t index = 0; index < dungeon->tallies.count; index++) {
        ddn_put_text(writer, dungeon->tallies.items[index].name);
        ddn_put_number(writer, dungeon->tallies.items[index].wanted);
        ddn_put_number(writer, dungeon->tallies.items[index].made);
    }
}

/* Its name is NULL if there is no such tally, or the dungeon has it already. */
static digdun_tally new_tally(const digdun_dungeon *dungeon, const char *name) {
    for (int32_t index = 0; index < dungeon->tallies.count; index++) {
        if (strcmp(dungeon->tallies.items[index].name, name) == 0)
            return (digdun_tally){0};
    }
    return ddn_blank_tally(dungeon, ddn_tally_named(dungeon, name));
}

void ddn_take_report(ddn_reader *reader, digdun_dungeon *dungeon) {
    const int32_t allowed = dungeon->settings.world.attempts;
    dungeon->attempts = ddn_take_number(reader, 1, allowed > 0 ? allowed : INT32_MAX, "attempts");
    dungeon->loops = ddn_take_number(reader, 0, INT32_MAX, "loops");
    for (int32_t zone = 0; zone < DDN_MAX_ZONES; zone++)
        dungeon->max_distance[zone] = ddn_take_number(reader, 0, INT32_MAX, "max_distance");
    const int32_t count =
        ddn_take_count(reader, DDN_FIRST_RULE_TALLY + DIGDUN_MAX_MARKER_RULES, 4, "tallies");
    while (dungeon->tallies.count < count && ddn_reading(reader)) {
        const char *name = ddn_take_text(reader, "the name of a tally");
        digdun_tally tally = new_tally(dungeon, name);
        if (!tally.name)
            ddn_refuse(reader, "the tally '%s' is unknown or repeated",
                       ddn_quote(ddn_text_of(name)).text);
        tally.wanted = ddn_take_number(reader, 0, INT32_MAX, "what a tally wanted");
        tally.made = ddn_take_number(reader, 0, tally.wanted, "what a tally made");
        if (ddn_reading(reader))
            ddn_got_memory(reader, DDN_PUSH(reader->memory, dungeon->tallies, tally));
    }
}
