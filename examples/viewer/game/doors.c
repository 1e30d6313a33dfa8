/* Doors and secret doors, which open when they are walked into and then stay open. */
#include "game.h"

#define DOOR_SECONDS 0.6F
#define SECRET_SECONDS 1.6F
#define PASSABLE 0.6F /* how far one has opened when it lets things through */

void door_push(game *g, int32_t number) {
    const digdun_barrier *barrier = &g->level->barriers[number];
    if (barrier->kind == DIGDUN_BARRIER_ONE_WAY) {
        game_say(g, "There is no way back");
    } else if (g->doors[number].push == 0) {
        g->doors[number].push = g->body.cell == barrier->to ? -1 : 1;
        game_raise(g, barrier->kind == DIGDUN_BARRIER_DOOR ? EVENT_DOOR : EVENT_GATE);
        if (barrier->kind == DIGDUN_BARRIER_SECRET) {
            game_say(g, "You have found a secret door");
        }
    }
}

void doors_tick(game *g) {
    const level *lvl = g->level;
    for (int32_t i = 0; i < lvl->barrier_count; i++) {
        door *d = &g->doors[i];
        if (d->push == 0) {
            continue;
        }
        const bool secret = lvl->barriers[i].kind == DIGDUN_BARRIER_SECRET;
        d->opened = fminf(d->opened + TICK / (secret ? SECRET_SECONDS : DOOR_SECONDS), 1);
        if (d->opened >= PASSABLE && !digdun_barrier_is_open(lvl->chase, i)) {
            digdun_open_barrier(lvl->chase, i, 1, NULL);
            g->surveyed = DIGDUN_NONE;
        }
    }
}

int32_t hidden_secret(const game *g, int32_t cell, int32_t side) {
    for (int32_t i = 0; i < g->level->barrier_count; i++) {
        const digdun_barrier *b = &g->level->barriers[i];
        if (b->kind == DIGDUN_BARRIER_SECRET && g->doors[i].push == 0 &&
            ((b->from == cell && b->side == side) || (b->to == cell && b->side == (side ^ 2)))) {
            return i;
        }
    }
    return DIGDUN_NONE;
}
