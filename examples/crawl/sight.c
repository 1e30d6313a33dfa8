/* What the player sees and remembers. */
#include "game.h"

enum {
    MOST_IN_VIEW = 1024,
    NEAR_CELLS = 60
};

static void remember(level *lvl, int32_t cell) {
    if (cell != DIGDUN_NONE && !lvl->places[cell].known) {
        lvl->places[cell].known = true;
        lvl->known[lvl->known_count++] = cell;
    }
}

/* The cells beside it are remembered too, so that gates and the mouths of side passages show. */
static void light(level *lvl, int32_t cell) {
    lvl->places[cell].lit = true;
    remember(lvl, cell);
    for (int side = 0; side < 4; side++) {
        /* A shut door shows the cell that it is drawn in, but not the one beyond. */
        const int32_t door = level_shut_barrier(lvl, cell, side, DIGDUN_BARRIER_DOOR);
        remember(lvl,
                 door == DIGDUN_NONE ? level_way(lvl, cell, side) : level_barrier(lvl, door).from);
    }
}

void sight_update(game *g) {
    level *lvl = g->level;
    for (int32_t i = 0; i < lvl->known_count; i++) {
        lvl->places[lvl->known[i]].lit = false;
    }
    int32_t cells[MOST_IN_VIEW];
    int32_t count = 0;
    const double eye_height = lvl->info.step_mm / 1000.0;
    digdun_field_of_view(lvl->navigator, g->cell, VIEW_RADIUS, eye_height, lvl->open_gates, cells,
                         MOST_IN_VIEW, &count, NULL);
    for (int32_t i = 0; i < count && i < MOST_IN_VIEW; i++) {
        light(lvl, cells[i]);
    }
    /* The other end of a lift is out of the line of sight, but only one step away. */
    const digdun_cell here = level_cell(lvl, g->cell);
    for (int side = 0; side < 4; side++) {
        if (here.links[side] != DIGDUN_NONE && is_lift(here.via[side])) {
            light(lvl, here.links[side]);
        }
    }
    const digdun_travel anywhere = {.struct_size = sizeof anywhere,
                                    .open_gates = DIGDUN_ALL_GATES,
                                    .liquids = DIGDUN_LIQUID_DEEP | DIGDUN_LIQUID_LAVA};
    /* A field holds ways to its sources, so it would lack what lies just beyond a one-way barrier.
     */
    int32_t sources[5] = {g->cell};
    int32_t source_count = 1;
    for (int side = 0; side < 4; side++) {
        if (level_is_one_way(lvl, g->cell, side)) {
            sources[source_count++] = here.links[side];
        }
    }
    digdun_compute_field(lvl->navigator, sources, source_count, NEAR_CELLS, &anywhere, NULL);
}
