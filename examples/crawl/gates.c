/* Keys, locked gates and shortcuts. */
#include "game.h"

#include <stdio.h>
#include <string.h>

typedef struct title {
    char text[64];
} title;

/* Such as "1", "1 (boss)", or for a shortcut "(back)" or nothing, after a space. */
static title title_of(const level *lvl, int32_t gate) {
    const digdun_gate *record = &lvl->gates[gate];
    const char label[] = {' ', gate_label(level_key_of(lvl, gate)), '\0'};
    const bool is_named = record->name[0] != '\0';
    title made;
    snprintf(made.text, sizeof made.text, "%s%s%s%s", record->kind == DIGDUN_GATE_KEY ? label : "",
             is_named ? " (" : "", record->name, is_named ? ")" : "");
    return made;
}

/* Gates that share a key often share their name too. */
static bool has_name_of_its_own(const level *lvl, int32_t gate) {
    for (int32_t earlier = 0; earlier < gate; earlier++) {
        if (level_key_of(lvl, earlier) == level_key_of(lvl, gate) &&
            strcmp(lvl->gates[earlier].name, lvl->gates[gate].name) == 0) {
            return false;
        }
    }
    return lvl->gates[gate].name[0] != '\0';
}

void gates_take_key(game *g, int32_t key) {
    level *lvl = g->level;
    int count = 0;
    for (int32_t gate = key; gate < lvl->gate_count; gate++) {
        if (level_key_of(lvl, gate) != key) {
            continue;
        }
        lvl->keys |= 1U << gate;
        if (count++ == 0) {
            game_say(g, "You find the key to gate%s.", title_of(lvl, gate).text);
        } else if (has_name_of_its_own(lvl, gate)) {
            game_say(g, "It also fits gate%s.", title_of(lvl, gate).text);
        }
    }
}

void gates_lift_bars(game *g) {
    level *lvl = g->level;
    for (int32_t gate = 0; gate < lvl->gate_count; gate++) {
        const digdun_gate *record = &lvl->gates[gate];
        if (record->kind == DIGDUN_GATE_SHORTCUT && record->from == g->cell &&
            !(lvl->open_gates >> gate & 1)) {
            lvl->open_gates |= 1U << gate;
            game_say(g, "You lift the bar of the shortcut%s.", title_of(lvl, gate).text);
        }
    }
}

bool gates_unlock(game *g, int32_t gate) {
    level *lvl = g->level;
    if (lvl->gates[gate].kind == DIGDUN_GATE_SHORTCUT) {
        game_say(g, "The shortcut%s is barred from the other side.", title_of(lvl, gate).text);
        return false;
    }
    if (!(lvl->keys >> gate & 1)) {
        game_say(g, "Gate%s is locked. Find its key.", title_of(lvl, gate).text);
        return false;
    }
    lvl->open_gates |= 1U << gate;
    game_say(g, "You unlock gate%s.", title_of(lvl, gate).text);
    return true;
}
