/* Digging. An edit gives a new dungeon, so the game's state moves to a new level. */
#include "game.h"

/* On a slope, the new floor is level with the lower end of the wall. */
static digdun_spot spot_behind(const digdun_cell *cell, int32_t side) {
    const int32_t left = cell->corners[side];
    const int32_t right = cell->corners[(side + 1) % 4];
    return (digdun_spot){cell->x + (side == DIGDUN_EAST) - (side == DIGDUN_WEST),
                         cell->z + (side == DIGDUN_SOUTH) - (side == DIGDUN_NORTH),
                         cell->floor + (left < right ? left : right)};
}

/* Digging keeps the numbers of cells, gates and barriers, but not those of markers. */
static void carry_over(level *next, const level *earlier) {
    for (int32_t cell = 0; cell < digdun_cell_count(earlier->dungeon); cell++) {
        const place *was = &earlier->places[cell];
        place *at = &next->places[cell];
        at->monster = was->monster;
        at->known = was->known;
        if (was->thing == THING_NONE) {
            at->thing = THING_NONE;
        }
    }
    for (int32_t i = 0; i < earlier->known_count; i++) {
        next->known[next->known_count++] = earlier->known[i];
    }
    for (int32_t i = 0; i < digdun_barrier_count(earlier->dungeon); i++) {
        if (digdun_barrier_is_open(earlier->navigator, i)) {
            digdun_open_barrier(next->navigator, i, true, NULL);
        }
    }
    next->keys = earlier->keys;
    next->open_gates = earlier->open_gates;
    next->idol_taken = earlier->idol_taken;
}

bool dig_ahead(game *g) {
    const digdun_cell here = level_cell(g->level, g->cell);
    const digdun_change dig = {.action = DIGDUN_DIG, .at = spot_behind(&here, g->facing)};
    digdun_dungeon *edited = NULL;
    digdun_error error;
    digdun_edit(g->level->dungeon, &dig, 1, sizeof dig, &edited, NULL, &error);
    level *next = edited ? level_of(edited, &error) : NULL;
    if (!next) {
        game_say(g, "You cannot dig: %s.", error.message);
        return false;
    }
    carry_over(next, g->level);
    level_free(g->level);
    g->level = next;
    game_say(g, "You dig through the rock.");
    /* Monsters wake by what is lit, and they move next. */
    sight_update(g);
    return true;
}
