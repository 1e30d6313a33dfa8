/* What markers, keys and lifts become in the game, and picking things up. */
#include "../memory.h"
#include "game.h"

static thing *add(game *g, thing_kind kind, int32_t cell, vec3s point, int32_t number) {
    thing *t = &g->things[g->thing_count++];
    *t = (thing){kind, body_at(g->level, cell, point), .number = number, .health = 2};
    t->body.position[1] = point.y;
    return t;
}

static void add_marker(game *g, int32_t number) {
    static const thing_kind kinds[] = {
        [DIGDUN_MARKER_CUSTOM] = THING_SIGN,       [DIGDUN_MARKER_LIGHT] = THING_LIGHT,
        [DIGDUN_MARKER_MONSTER] = THING_MONSTER,   [DIGDUN_MARKER_ITEM] = THING_ITEM,
        [DIGDUN_MARKER_TREASURE] = THING_TREASURE, [DIGDUN_MARKER_QUEST] = THING_QUEST};
    const digdun_marker *marker = &g->level->markers[number];
    /* Solid props are part of the mesh, and so is what gives a pool its glow. */
    if (marker->radius_mm > 0 || marker->mount == DIGDUN_MOUNT_POOL ||
        marker->kind >= COUNT(kinds)) {
        return;
    }
    thing *t = add(g, kinds[marker->kind], marker->cell, marker_point(marker), number);
    t->heading = heading_of_side(marker->facing);
    if (t->kind == THING_QUEST) {
        g->needs_quest = true;
        g->quest_cell = marker->cell;
    }
}

void things_create(game *g) {
    const level *lvl = g->level;
    const int32_t goals = digdun_goal_count(lvl->dungeon);
    g->things =
        new_array(goals + lvl->marker_count + lvl->gate_count + lvl->lift_count, sizeof(thing));
    g->thing_count = 0;
    digdun_goal goal;
    for (int32_t i = 0; digdun_copy_goals(lvl->dungeon, i, 1, &goal, sizeof goal); i++) {
        if (goal.team == lvl->start.team) {
            add(g, THING_PORTAL, goal.cell, level_middle(lvl, goal.cell), i);
        }
    }
    for (int32_t i = 0; i < lvl->marker_count; i++) {
        add_marker(g, i);
    }
    for (int32_t i = 0; i < lvl->gate_count; i++) {
        if (level_key_of(lvl, i) == i) {
            add(g, THING_KEY, lvl->gates[i].key, level_middle(lvl, lvl->gates[i].key), i);
        }
    }
    for (int32_t i = 0; i < lvl->lift_count; i++) {
        const digdun_piece *lift = &lvl->lifts[i];
        add(g, THING_LIFT, lift->cell, point_of(lift->position), i)->heading =
            heading_of_side(lift->facing);
    }
    g->near = new_array(g->thing_count, sizeof(thing *));
}

static void pick_up(game *g, thing *t) {
    t->health = 0;
    game_raise(g, EVENT_PICKUP);
    if (t->kind == THING_ITEM) {
        g->health = g->health + 4 < FULL_HEALTH ? g->health + 4 : FULL_HEALTH;
        game_say(g, "A healing draught");
    } else if (t->kind == THING_TREASURE) {
        g->gold += 100;
        game_say(g, "Treasure");
    } else if (t->kind == THING_QUEST) {
        g->needs_quest = false;
        game_say(g, "You have the idol. Now find the portal");
    } else {
        gates_take_key(g, t->number);
    }
}

static void touch(game *g, thing *t) {
    if (t->kind <= THING_KEY) {
        pick_up(g, t);
    } else if (t->kind == THING_SIGN) {
        game_say(g, "%s", g->level->markers[t->number].tag);
    } else if (t->kind == THING_PORTAL && g->needs_quest) {
        game_say(g, "The portal stays shut without the idol");
    } else if (t->kind == THING_PORTAL && !g->arrived) {
        g->arrived = true;
        game_raise(g, EVENT_ARRIVE);
    }
}

/* It keeps level with a player who is close, so it is always there to step on. */
static void move_platform(const game *g, thing *platform) {
    const digdun_piece *lift = &g->level->lifts[platform->number];
    const vec3s at = thing_point(platform);
    const float away = hypotf(at.x - g->feet.x, at.z - g->feet.z);
    if (lift->material == DIGDUN_MATERIAL_ELEVATOR && away < 1.5F * g->level->column) {
        const float bottom = (float)lift->position[1];
        const float wanted = glm_clamp(g->feet.y, bottom, bottom + (float)lift->height);
        const float most = 12 * g->level->size * TICK;
        platform->body.position[1] += glm_clamp(wanted - at.y, -most, most);
    }
}

void things_tick(game *g) {
    for (int32_t i = 0; i < g->near_count; i++) {
        thing *t = g->near[i];
        if (t->health <= 0) {
            continue;
        }
        if (t->kind == THING_MONSTER) {
            monster_tick(g, t);
        } else if (t->kind == THING_LIFT) {
            move_platform(g, t);
        } else if (t->body.cell == g->body.cell && distance_to(g, t) < 1.5F) {
            touch(g, t);
        }
    }
}
