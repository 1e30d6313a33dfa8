/* A run of floors whose stairs line up. A floor that the player leaves is kept as it is. */
#include "game.h"

static void push(level **stack, level *lvl) {
    lvl->beyond = *stack;
    *stack = lvl;
}

static level *pop(level **stack) {
    level *lvl = *stack;
    *stack = lvl->beyond;
    lvl->beyond = NULL;
    return lvl;
}

static void free_stack(level **stack) {
    while (*stack) {
        level_free(pop(stack));
    }
}

void floors_free(game *g) {
    free_stack(&g->above);
    free_stack(&g->below);
    level_free(g->level);
    g->level = NULL;
}

void floors_replace(game *g, level *next) {
    free_stack(&g->below);
    level_free(g->level);
    g->level = next;
}

void floors_add_below(game *g, level *next) {
    push(&g->below, next);
}

void floors_move(game *g, int direction) {
    g->level->left_at = g->cell;
    push(direction > 0 ? &g->below : &g->above, g->level);
    g->level = pop(direction > 0 ? &g->above : &g->below);
    g->cell = g->level->left_at;
    g->depth -= direction;
}

digdun_dungeon *floors_dig_under(game *g, digdun_cell stairs, uint64_t seed, digdun_error *error) {
    digdun_route_config given = {.struct_size = sizeof given};
    digdun_get_route(g->generator, &given);
    digdun_route_config route = given;
    route.pins_start = true;
    route.start_x = stairs.x;
    route.start_z = stairs.z;
    digdun_dungeon *dungeon = NULL;
    if (digdun_set_route(g->generator, &route, error) == DIGDUN_OK) {
        digdun_generate(g->generator, seed, &dungeon, error);
    }
    /* The goal of a saved dungeon may be where these settings can have no start. */
    if (!dungeon) {
        route = given;
        route.pins_start = false;
        digdun_set_route(g->generator, &route, NULL);
        if (digdun_generate(g->generator, seed, &dungeon, error) == DIGDUN_OK) {
            game_say(g, "The stairs wind off to one side.");
        }
    }
    digdun_set_route(g->generator, &given, NULL);
    return dungeon;
}
