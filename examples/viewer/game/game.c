#include "game.h"

#include "../memory.h"

#include <stdarg.h>
#include <string.h>

enum {
    CHASE_CELLS = 9,
    MOST_IN_VIEW = 2048
};

void game_raise(game *g, game_event event) {
    g->events |= 1U << event;
}

void game_say(game *g, const char *format, ...) {
    va_list values;
    va_start(values, format);
    /* The analyzer misses va_start in a file that two targets build. */
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized) */
    vsnprintf(g->message, sizeof g->message, format, values);
    va_end(values);
    g->message_time = g->time;
}

digdun_body body_at(const level *lvl, int32_t cell, vec3s point) {
    digdun_body body = {.struct_size = sizeof body,
                        .cell = cell,
                        .position = {point.x, point.y, point.z},
                        .radius = 0.4 * lvl->size};
    digdun_ground_height(lvl->dungeon, cell, point.x, point.z, &body.position[1]);
    return body;
}

void game_survey(game *g) {
    const level *lvl = g->level;
    const int32_t cell = g->body.cell;
    const digdun_travel monsters = {.struct_size = sizeof monsters,
                                    .open_gates = g->open_gates,
                                    .lift_cost = DIGDUN_NO_LIFTS,
                                    .cannot_open_doors = 1};
    const digdun_travel anywhere = travel_anywhere();
    digdun_compute_field(lvl->chase, &cell, 1, CHASE_CELLS, &monsters, NULL);
    digdun_compute_field(lvl->near, &cell, 1, NEAR_CELLS, &anywhere, NULL);
    g->surveyed = cell;
    g->near_count = 0;
    for (thing *t = g->things; t < g->things + g->thing_count; t++) {
        if (digdun_field_distance(lvl->near, t->body.cell) != DIGDUN_NONE) {
            g->near[g->near_count++] = t;
        }
    }

    int32_t in_view[MOST_IN_VIEW];
    int32_t count = 0;
    digdun_field_of_view(lvl->chase, cell, VIEW_COLUMNS, EYE_HEIGHT * lvl->size, DIGDUN_ALL_GATES,
                         in_view, MOST_IN_VIEW, &count, NULL);
    for (int32_t i = 0; i < count && i < MOST_IN_VIEW; i++) {
        g->seen[in_view[i]] = true;
    }
    g->seen[cell] = true;
    /* So that the map shows the mouths of side passages. */
    const digdun_cell here = level_cell(lvl, cell);
    for (int side = 0; side < 4; side++) {
        if (hidden_secret(g, cell, side) != DIGDUN_NONE) {
            game_say(g, "A draught comes from the wall");
        } else if (here.links[side] != DIGDUN_NONE) {
            g->seen[here.links[side]] = true;
        }
    }
    if (here.room != g->room) {
        g->room = here.room;
        g->room_time = g->time;
    }
}

void game_place(game *g, int32_t cell, vec3s point, float heading) {
    g->body = body_at(g->level, cell, point);
    g->feet = point_of(g->body.position);
    g->heading = heading;
    g->pitch = 0;
    g->ride.next = 0;
    game_survey(g);
}

static void go_to_start(game *g) {
    const digdun_start *start = &g->level->start;
    g->health = FULL_HEALTH;
    game_place(g, start->cell, level_middle(g->level, start->cell), heading_of_side(start->facing));
}

game *game_begin(level *lvl) {
    game *g = new_array(1, sizeof *g);
    g->level = lvl;
    g->seen = new_array(digdun_cell_count(lvl->dungeon), sizeof *g->seen);
    g->doors = new_array(lvl->barrier_count, sizeof *g->doors);
    things_create(g);
    go_to_start(g);
    game_say(g, g->needs_quest ? "Find the golden idol, and carry it to the portal"
                               : "Find the portal");
    return g;
}

void game_free(game *g) {
    if (g) {
        level_free(g->level);
        free(g->things);
        free(g->near);
        free(g->seen);
        free(g->doors);
        free(g);
    }
}

void game_resume(game *g, const game *earlier) {
    g->keys = earlier->keys;
    g->open_gates = earlier->open_gates;
    memcpy(g->seen, earlier->seen, (size_t)digdun_cell_count(g->level->dungeon) * sizeof *g->seen);
    /* The scale may have changed. */
    const float growth = g->level->column / earlier->level->column;
    const int32_t ground = level_cell(g->level, earlier->body.cell).ground;
    if (ground == DIGDUN_GROUND_DEEP || ground == DIGDUN_GROUND_LAVA) {
        return; /* A pool now lies there. */
    }
    game_place(g, earlier->body.cell, glms_vec3_scale(point_of(earlier->body.position), growth),
               earlier->heading);
    g->pitch = earlier->pitch;
}

void game_tick(game *g, const controls *input) {
    g->time += TICK;
    player_tick(g, input);
    doors_tick(g);
    gates_tick(g);
    if (g->body.cell != g->surveyed) {
        game_survey(g);
    }
    things_tick(g);
    if (g->health <= 0) {
        go_to_start(g);
        game_say(g, "You fell, and wake where you began");
    }
}
