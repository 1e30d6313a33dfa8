/* Keys, locked gates and shortcuts. */
#include "game.h"

#include <stdio.h>
#include <string.h>

#define LIFTING_SPEED 1.5F /* heights a second */

static void tell_of(game *g, int32_t gate, const char *news) {
    const char *name = g->level->gates[gate].name;
    game_say(g, "%s%s%s", name, name[0] ? ": " : "", news);
}

static void open_gate(game *g, int32_t gate, const char *news) {
    g->keys |= 1U << gate;
    g->open_gates |= 1U << gate;
    g->surveyed = DIGDUN_NONE;
    game_raise(g, EVENT_GATE);
    tell_of(g, gate, news);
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
    const level *lvl = g->level;
    char names[160] = "";
    int count = 0;
    for (int32_t gate = key; gate < lvl->gate_count; gate++) {
        if (level_key_of(lvl, gate) != key) {
            continue;
        }
        g->keys |= 1U << gate;
        count++;
        const size_t used = strlen(names);
        if (has_name_of_its_own(lvl, gate)) {
            snprintf(names + used, sizeof names - used, "%s %s", used ? "," : ":",
                     lvl->gates[gate].name);
        }
    }
    game_say(g, "A key. It opens the %s of its colour%s", count > 1 ? "gates" : "gate", names);
}

void gate_push(game *g, int32_t gate) {
    if (g->level->gates[gate].kind == DIGDUN_GATE_SHORTCUT) {
        tell_of(g, gate, "Barred from the other side");
    } else if (g->keys >> gate & 1) {
        open_gate(g, gate, "Unlocked");
    } else {
        tell_of(g, gate, "Locked. Find the key of its colour");
    }
}

void gates_tick(game *g) {
    for (int32_t gate = 0; gate < g->level->gate_count; gate++) {
        const digdun_gate *record = &g->level->gates[gate];
        if (g->open_gates >> gate & 1) {
            g->gate_lifted[gate] = fminf(g->gate_lifted[gate] + LIFTING_SPEED * TICK, 1);
        } else if (record->kind == DIGDUN_GATE_SHORTCUT && record->from == g->body.cell) {
            open_gate(g, gate, "You lift the bar of a shortcut");
        }
    }
}
