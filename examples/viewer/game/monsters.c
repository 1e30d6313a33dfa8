/* Monsters sleep until they see the player, then follow the distance field. */
#include "game.h"

#define SPEED 3.6F /* sizes a second */
#define BITE_REACH 1.5F

enum {
    NOTICE_CELLS = 5
};

bool sees_player(const game *g, const thing *monster) {
    const double height = EYE_HEIGHT * g->level->size;
    const double *from = monster->body.position;
    return digdun_line_of_sight(g->level->chase, (double[]){from[0], from[1] + height, from[2]},
                                (double[]){g->feet.x, g->feet.y + height, g->feet.z},
                                g->open_gates);
}

static void advance(game *g, thing *monster, float metres) {
    const vec3s move = towards(GLMS_VEC3_ZERO, monster->heading, metres);
    digdun_move_body(g->level->chase, &monster->body, move.x, move.z, g->open_gates, NULL);
}

void monster_tick(game *g, thing *monster) {
    const level *lvl = g->level;
    const int32_t cells = digdun_field_distance(lvl->chase, monster->body.cell);
    monster->recovery = fmaxf(monster->recovery - TICK, 0);
    if (cells == DIGDUN_NONE) {
        monster->awake = false;
    } else if (!monster->awake && cells <= NOTICE_CELLS && sees_player(g, monster)) {
        monster->awake = true;
        monster->recovery = 0.4F;
        game_raise(g, EVENT_GROWL);
    }
    if (!monster->awake || monster->recovery > 0) {
        return;
    }
    const vec3s target =
        cells <= 1 ? g->feet : level_middle(lvl, digdun_field_next(lvl->chase, monster->body.cell));
    monster->heading = heading_between(thing_point(monster), target);
    if (distance_to(g, monster) > BITE_REACH || (cells > 1 && !sees_player(g, monster))) {
        advance(g, monster, SPEED * lvl->size * TICK);
        return;
    }
    monster->recovery = 1.1F;
    g->health--;
    g->hurt = 0.4F;
    game_raise(g, EVENT_HURT);
}

void monster_struck(game *g, thing *monster) {
    monster->heading = heading_between(thing_point(monster), g->feet);
    monster->recovery = 0.45F;
    advance(g, monster, -0.7F * g->level->size);
    if (--monster->health == 0) {
        g->gold += 10;
    }
    game_raise(g, EVENT_HIT);
}
