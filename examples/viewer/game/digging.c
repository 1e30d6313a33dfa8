/* Digging. An edit gives a new dungeon, so the game's state moves to a new level. */
#include "../memory.h"
#include "game.h"

#include <string.h>

/* On a slope, the new floor is level with the lower end of the wall. */
static digdun_spot spot_behind(digdun_cell cell, int32_t side) {
    const int32_t left = cell.corners[side];
    const int32_t right = cell.corners[(side + 1) % 4];
    return (digdun_spot){cell.x + (side == DIGDUN_EAST) - (side == DIGDUN_WEST),
                         cell.z + (side == DIGDUN_SOUTH) - (side == DIGDUN_NORTH),
                         cell.floor + (left < right ? left : right)};
}

/* Digging keeps the numbers of cells, goals, gates and barriers, but not of markers or lifts. */
static bool is_same_thing(const level *lvl, const thing *t, const level *earlier,
                          const thing *was) {
    if (t->kind != was->kind) {
        return false;
    }
    if (t->kind == THING_KEY || t->kind == THING_PORTAL) {
        return t->number == was->number;
    }
    if (t->kind == THING_LIFT) {
        return t->body.cell == was->body.cell &&
               lvl->lifts[t->number].facing == earlier->lifts[was->number].facing;
    }
    const digdun_marker *a = &lvl->markers[t->number];
    const digdun_marker *b = &earlier->markers[was->number];
    return a->cell == b->cell && a->mount == b->mount && strcmp(a->tag, b->tag) == 0;
}

static void take_state(const level *lvl, thing *t, const thing *was) {
    t->health = was->health;
    if (t->kind == THING_MONSTER) {
        const int32_t number = t->number;
        *t = *was;
        t->number = number;
        t->body = body_at(lvl, was->body.cell, thing_point(was));
    } else if (t->kind == THING_LIFT) {
        t->body.position[1] = fmax(t->body.position[1], was->body.position[1]);
    }
}

/* Most things keep their order, so each search begins where the last ended. */
static void carry_things(game *g, const game *earlier) {
    int32_t from = 0;
    for (thing *t = g->things; t < g->things + g->thing_count; t++) {
        for (int32_t tried = 0; tried < earlier->thing_count; tried++) {
            const int32_t at = (from + tried) % earlier->thing_count;
            if (is_same_thing(g->level, t, earlier->level, &earlier->things[at])) {
                take_state(g->level, t, &earlier->things[at]);
                from = at + 1;
                break;
            }
        }
    }
}

static void move_into(game *g, level *next) {
    const game earlier = *g;
    g->level = next;
    g->seen = new_array(digdun_cell_count(next->dungeon), sizeof *g->seen);
    memcpy(g->seen, earlier.seen,
           (size_t)digdun_cell_count(earlier.level->dungeon) * sizeof *g->seen);
    for (int32_t i = 0; i < next->barrier_count; i++) {
        if (digdun_barrier_is_open(earlier.level->chase, i)) {
            digdun_open_barrier(next->chase, i, 1, NULL);
        }
    }
    things_create(g);
    carry_things(g, &earlier);
    g->needs_quest = earlier.needs_quest;
    /* The ground may have become a slope. */
    g->body = body_at(next, earlier.body.cell, point_of(earlier.body.position));
    g->feet = point_of(g->body.position);
    game_survey(g);
    free(earlier.things);
    free(earlier.near);
    free(earlier.seen);
}

level *game_dig(game *g) {
    level *earlier = g->level;
    const int32_t side = side_of_heading(g->heading);
    const int32_t secret = hidden_secret(g, g->body.cell, side);
    if (g->ride.next > 0) {
        return NULL;
    }
    /* A secret looks like rock, and the library's refusal would give it away unopened. */
    if (secret != DIGDUN_NONE) {
        door_push(g, secret);
        return NULL;
    }
    const digdun_change dig = {.action = DIGDUN_DIG,
                               .at = spot_behind(level_cell(earlier, g->body.cell), side)};
    digdun_dungeon *edited = NULL;
    digdun_error error;
    digdun_edit(earlier->dungeon, &dig, 1, sizeof dig, &edited, NULL, &error);
    level *next = edited ? level_of(edited, &error) : NULL;
    if (!next) {
        game_say(g, "You cannot dig: %s", error.message);
        return NULL;
    }
    game_say(g, "You dig through the rock");
    game_raise(g, EVENT_DIG);
    move_into(g, next);
    return earlier;
}
