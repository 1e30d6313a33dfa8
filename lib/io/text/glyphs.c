#include "glyphs.h"

#include <stdio.h>
#include <string.h>

#define MARKER_COLOR "0;1;32"
#define GATE_COLOR "0;1;7;36"

static const ddio_look fixed_looks[DDIO_GLYPH_COUNT] = {
    [DDIO_GLYPH_ROCK] = {"0", ' ', ""},
    [DDIO_GLYPH_WALL] = {"0;90", '#', "wall"},
    [DDIO_GLYPH_HOLLOW] = {"0;90", '%', "rock under a hollow"},
    [DDIO_GLYPH_CHASM] = {"0;34", '~', "chasm"},
    [DDIO_GLYPH_CORRIDOR] = {"0", '.', "corridor"},
    [DDIO_GLYPH_ROOM] = {"0;33", ':', "room"},
    [DDIO_GLYPH_HUB_FLOOR] = {"0;35", 'h', "hub floor"},
    [DDIO_GLYPH_SPECIAL] = {"0;35", '$', "special room"},
    [DDIO_GLYPH_LIT_CORRIDOR] = {"0;93", ',', "light in a corridor"},
    [DDIO_GLYPH_LIT_ROOM] = {"0;93", ';', "light in a room"},
    [DDIO_GLYPH_WATER] = {"0;97;46", '\'', "shallow water"},
    [DDIO_GLYPH_DEEP] = {"0;97;44", '"', "deep water"},
    [DDIO_GLYPH_LAVA] = {"0;93;41", '}', "lava"},
    [DDIO_GLYPH_BRIDGE] = {"0;30;43", '-', "bridge"},
    [DDIO_GLYPH_ROUTE] = {"0;1;31", '*', "route"},
    [DDIO_GLYPH_DOOR] = {"0;1", '+', "door"},
    [DDIO_GLYPH_UPHILL_NORTH] = {"0;36", '^', "up to north"},
    [DDIO_GLYPH_UPHILL_EAST] = {"0;36", '>', "up to east"},
    [DDIO_GLYPH_UPHILL_SOUTH] = {"0;36", 'v', "up to south"},
    [DDIO_GLYPH_UPHILL_WEST] = {"0;36", '<', "up to west"},
    [DDIO_GLYPH_PILLAR] = {"0;1", 'o', "pillar"},
    [DDIO_GLYPH_FOUNTAIN] = {"0;1;36", 'f', "fountain"},
    [DDIO_GLYPH_ITEM] = {"0;32", 'i', "item"},
    [DDIO_GLYPH_MONSTER] = {"0;1;35", 'm', "monster"},
    [DDIO_GLYPH_OTHER_RULES] = {MARKER_COLOR, '?', "other markers"},
    [DDIO_GLYPH_SHUT_DOOR] = {"0;1;33", '/', "shut door"},
    [DDIO_GLYPH_SECRET] = {"0;1;95", '[', "secret door"},
    [DDIO_GLYPH_ONE_WAY] = {"0;1;96", '\\', "one-way barrier"},
    [DDIO_GLYPH_LIFT] = {"0;1;33", 'L', "lift"},
    [DDIO_GLYPH_WAY_UP] = {"0;1;34", 'U', "to a storey above"},
    [DDIO_GLYPH_WAY_DOWN] = {"0;1;34", 'D', "to a storey below"},
    [DDIO_GLYPH_WAY_UP_AND_DOWN] = {"0;1;34", 'X', "to storeys above and below"},
    [DDIO_GLYPH_TREASURE] = {"0;1;7;33", 't', "treasure"},
    [DDIO_GLYPH_SHORTCUT] = {GATE_COLOR, '_', "shortcut"},
    [DDIO_GLYPH_GATE_ACROSS_Z] = {GATE_COLOR, '=', "gate"},
    [DDIO_GLYPH_GATE_ACROSS_X] = {GATE_COLOR, '|', "gate"},
    [DDIO_GLYPH_LATER_KEY] = {GATE_COLOR, 'k', "key of a gate after 9"},
    [DDIO_GLYPH_QUEST] = {"0;1;7;35", 'q', "quest"},
    [DDIO_GLYPH_HUB] = {"0;1;7;35", 'H', "hub"},
    [DDIO_GLYPH_HUB_WITH_QUEST] = {"0;1;7;35", 'H', "hub and quest"},
    [DDIO_GLYPH_GOAL] = {"0;1;7;31", 'G', "goal"},
    [DDIO_GLYPH_START] = {"0;1;7;32", 'S', "start"},
};

static ddio_look letter_look(int letter) {
    ddio_look look = {MARKER_COLOR, (char)letter, ""};
    snprintf(look.meaning, sizeof look.meaning, "marker %c", letter);
    /* These capitals are taken. So is H, but a dungeon of units has no hub. */
    if (strchr("SGLUDX", letter)) {
        look.character = (char)(letter - 'A' + 'a');
    }
    return look;
}

/* A rule has its own initial if that is free, and otherwise the first that is left. */
static void choose_rule_looks(const ddio_tags *rules, ddio_look *looks) {
    char spare[] = "!&@abcejnprwyz";
    _Static_assert(sizeof spare > DDIO_MAX_TAGS, "every rule gets a character");
    for (int32_t i = 0; i < rules->count; i++) {
        char *taken = strchr(spare, ddio_initial(rules->names[i]));
        taken = taken && *taken ? taken : spare;
        looks[i] = (ddio_look){MARKER_COLOR, *taken, ""};
        snprintf(looks[i].meaning, sizeof looks[i].meaning, "marker %s", rules->names[i]);
        memmove(taken, taken + 1, strlen(taken));
    }
}

void ddio_choose_looks(const ddio_tags *rules, ddio_look looks[DDIO_GLYPH_COUNT]) {
    memcpy(looks, fixed_looks, sizeof fixed_looks);
    choose_rule_looks(rules, looks + DDIO_GLYPH_FIRST_RULE);
    for (int i = 0; i <= DDIO_GLYPH_MARKER_Z - DDIO_GLYPH_MARKER_A; i++) {
        looks[DDIO_GLYPH_MARKER_A + i] = letter_look('A' + i);
    }
    for (int i = 0; i <= DDIO_GLYPH_NUMBER_9 - DDIO_GLYPH_NUMBER_1; i++) {
        ddio_look *look = &looks[DDIO_GLYPH_NUMBER_1 + i];
        *look = (ddio_look){GATE_COLOR, (char)('1' + i), ""};
        snprintf(look->meaning, sizeof look->meaning, "gate %d or its key", i + 1);
    }
}

ddio_glyph ddio_mirrored_in_run(ddio_glyph glyph) {
    static const ddio_glyph runs[][2] = {{DDIO_GLYPH_FIRST_RULE, DDIO_GLYPH_OTHER_RULES},
                                         {DDIO_GLYPH_MARKER_A, DDIO_GLYPH_MARKER_Z},
                                         {DDIO_GLYPH_NUMBER_1, DDIO_GLYPH_LATER_KEY}};
    for (int32_t i = 0; i < DDIO_COUNT(runs); i++) {
        if (glyph >= runs[i][0] && glyph <= runs[i][1]) {
            return (ddio_glyph)(runs[i][0] + runs[i][1] - glyph);
        }
    }
    return glyph;
}
