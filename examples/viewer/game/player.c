/* Walking, into gates and doors too; lifts; and the sword. */
#include "game.h"

#define WALK_SPEED 5.5F /* sizes a second */
#define RUN_SPEED 9.0F
#define CLIMB_SPEED 3.2F
#define STRIDE 2.2F
#define LIFT_HALF_WIDTH 1.1F

static void begin_ride(game *g, int32_t side) {
    const level *lvl = g->level;
    const digdun_cell here = level_cell(lvl, g->body.cell);
    const vec3s near_end = level_edge(lvl, g->body.cell, side);
    const vec3s far_end = level_edge(lvl, here.links[side], side ^ 2);
    if (hypotf(near_end.x - g->feet.x, near_end.z - g->feet.z) > LIFT_HALF_WIDTH * lvl->size) {
        game_say(g, far_end.y > near_end.y ? "The way up is in the middle of this wall"
                                           : "The way down is in the middle of this edge");
        return;
    }
    /* The lift stands in the lower cell. */
    const float into_shaft = heading_of_side(far_end.y > near_end.y ? side ^ 2 : side);
    const float clearance = 0.8F * lvl->size;
    digdun_take_lift(lvl->chase, &g->body, side, g->open_gates, NULL);
    g->ride = (ride){.way = {g->feet, towards(near_end, into_shaft, clearance),
                             towards(far_end, into_shaft, clearance), point_of(g->body.position)},
                     .next = 1,
                     .via = here.via[side]};
}

static void go_on_riding(game *g) {
    const vec3s target = g->ride.way[g->ride.next];
    const float left = glms_vec3_distance(g->feet, target);
    const float stride = CLIMB_SPEED * g->level->size * TICK;
    g->feet = left > stride ? glms_vec3_lerp(g->feet, target, stride / left) : target;
    if (g->ride.via != DIGDUN_VIA_ELEVATOR) {
        g->walked += 3 * CLIMB_SPEED * TICK;
    } else if (g->ride.next == 1 && left <= stride) {
        game_raise(g, EVENT_LIFT);
    }
    if (left <= stride) {
        g->ride.next = (g->ride.next + 1) % 4;
    }
}

static bool heads_for(vec3s move, int32_t side) {
    return glms_vec3_dot(move, towards(GLMS_VEC3_ZERO, heading_of_side(side), 1)) >
           glms_vec3_norm(move) / 2;
}

static void walk(game *g, const controls *input) {
    const level *lvl = g->level;
    const float speed = (input->run ? RUN_SPEED : WALK_SPEED) * lvl->size * TICK /
                        fmaxf(hypotf(input->forward, input->right), 1);
    vec3s move = towards(GLMS_VEC3_ZERO, g->heading, input->forward * speed);
    move = towards(move, g->heading + GLM_PI_2f, input->right * speed);
    digdun_move_body(lvl->chase, &g->body, move.x, move.z, g->open_gates, NULL);
    g->walked += glms_vec3_distance(g->feet, point_of(g->body.position)) / lvl->size;
    g->feet = point_of(g->body.position);
    if (g->body.gate != DIGDUN_NONE) {
        gate_push(g, g->body.gate);
    }
    /* Brushing past a door does not open it, nor past a lift take it. */
    if (g->body.barrier != DIGDUN_NONE) {
        const int32_t side = lvl->barriers[g->body.barrier].side;
        if (heads_for(move, side) || heads_for(move, side ^ 2)) {
            door_push(g, g->body.barrier);
        }
    }
    if (g->body.lift != DIGDUN_NONE && heads_for(move, g->body.lift)) {
        begin_ride(g, g->body.lift);
    }
}

static void swing(game *g) {
    g->swing = SWING_SECONDS;
    game_raise(g, EVENT_SWING);
    for (int32_t i = 0; i < g->near_count; i++) {
        thing *t = g->near[i];
        if (t->kind == THING_MONSTER && t->health > 0 && distance_to(g, t) < SWORD_REACH &&
            fabsf(turn_towards(g, thing_point(t))) < 0.9F && sees_player(g, t)) {
            monster_struck(g, t);
        }
    }
}

void player_tick(game *g, const controls *input) {
    const int strides = (int)(g->walked / STRIDE);
    g->heading = remainderf(g->heading + input->turn, 2 * GLM_PIf);
    g->pitch = glm_clamp(g->pitch + input->tilt, -1.45F, 1.45F);
    g->swing = fmaxf(g->swing - TICK, 0);
    g->hurt = fmaxf(g->hurt - TICK, 0);
    if (g->ride.next > 0) {
        go_on_riding(g);
    } else {
        walk(g, input);
    }
    g->sunk = glm_lerp(g->sunk, level_wading_depth(g->level, g->body.cell), 6 * TICK);
    if (input->swing && g->swing == 0) {
        swing(g);
    }
    if ((int)(g->walked / STRIDE) != strides) {
        game_raise(g, EVENT_STEP);
    }
}
