/* The monsters' turn. One distance field from the player steers them all. */
#include "game.h"

enum {
    CHASE_CELLS = 12
};

static void act(game *g, int32_t cell) {
    place *places = g->level->places;
    monster *foe = &places[cell].monster;
    const int32_t next = digdun_field_next(g->level->navigator, cell);
    if (!foe->awake) {
        /* Sight is mutual: a monster on a lit cell sees the player. */
        foe->awake = places[cell].lit;
        if (foe->awake) {
            game_say(g, "A %s notices you.", foe->species->name);
        }
    } else if (next == g->cell) {
        g->health -= foe->species->damage;
        game_say(g, "The %s hits you.", foe->species->name);
    } else if (places[next].monster.health == 0) {
        places[next].monster = *foe;
        foe->health = 0;
    }
}

void monsters_take_turn(game *g) {
    const level *lvl = g->level;
    const digdun_travel travel = {.struct_size = sizeof travel,
                                  .open_gates = lvl->open_gates,
                                  .lift_cost = DIGDUN_NO_LIFTS,
                                  .cannot_open_doors = true};
    digdun_compute_field(lvl->navigator, &g->cell, 1, CHASE_CELLS, &travel, NULL);
    /* Nearest first, so that each makes room for the one behind, and none moves twice. */
    int32_t cell = DIGDUN_NONE;
    for (int32_t i = 1; digdun_copy_field(lvl->navigator, i, 1, &cell, NULL); i++) {
        if (lvl->places[cell].monster.health > 0) {
            act(g, cell);
        }
    }
}
