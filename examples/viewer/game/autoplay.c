#include "autoplay.h"

#include "errands.h"

#define TURN_SPEED 6.0F /* radians a second */
#define PATIENCE 300.0F /* seconds */

/* Choosing takes many searches, so it is done only when an errand is. A player who falls wakes at
 * the start, from which the target can still be reached. */
static void plan(autoplayer *player, const game *g) {
    if (player->nearest > 0 && player->planned_keys == g->keys &&
        player->planned_for_quest == g->needs_quest) {
        return;
    }
    const int32_t target = next_target(g);
    if (target != player->target) {
        *player = (autoplayer){.target = target, .progress_time = g->time};
    }
    player->planned_keys = g->keys;
    player->planned_for_quest = g->needs_quest;
}

static const thing *attacker(const game *g) {
    for (int32_t i = 0; i < g->near_count; i++) {
        const thing *t = g->near[i];
        if (t->kind == THING_MONSTER && t->health > 0 && t->awake &&
            distance_to(g, t) < SWORD_REACH && sees_player(g, t)) {
            return t;
        }
    }
    return NULL;
}

/* Just past the middle of the edge towards the next cell, which is also where a lift stands. */
static vec3s waypoint(autoplayer *player, const game *g) {
    const level *lvl = g->level;
    plan(player, g);
    const int32_t target = player->target;
    const digdun_travel with_keys = {
        .struct_size = sizeof with_keys, .open_gates = g->keys, .lift_cost = 2};
    int32_t path[2];
    int32_t length = 0;
    digdun_find_path(lvl->chase, g->body.cell, target, &with_keys, path, 2, &length, NULL);
    if (length == 0) {
        /* The idol or a key may lie behind a secret. */
        digdun_find_path(lvl->planner, g->body.cell, target, &with_keys, path, 2, &length, NULL);
    }
    if (length > 0 && (length < player->nearest || player->nearest == 0)) {
        player->nearest = length;
        player->progress_time = g->time;
    }
    if (length < 2) {
        return level_middle(lvl, g->body.cell);
    }
    const digdun_cell here = level_cell(lvl, g->body.cell);
    int side = 0;
    while (here.links[side] != path[1]) {
        side++;
    }
    return towards(level_edge(lvl, g->body.cell, side), heading_of_side(side), 0.2F * lvl->size);
}

controls autoplay_decide(autoplayer *player, const game *g) {
    if (g->ride.next > 0) {
        return (controls){0};
    }
    const thing *enemy = attacker(g);
    const float turn = turn_towards(g, enemy ? thing_point(enemy) : waypoint(player, g));
    const bool facing = fabsf(turn) < 0.5F;
    return (controls){.forward = facing && !enemy ? 1 : 0,
                      .turn = glm_clamp(turn, -TURN_SPEED * TICK, TURN_SPEED * TICK),
                      .run = true,
                      .swing = facing && enemy};
}

bool autoplay_is_stuck(const autoplayer *player, const game *g) {
    return g->time - player->progress_time > PATIENCE;
}
