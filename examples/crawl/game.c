/* The player's turn. */
#include "game.h"

#include "outcome.h"
#include "saved.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAUGHT_HEALTH = 4,
    TREASURE_GOLD = 100
};

void game_say(game *g, const char *format, ...) {
    char sentence[sizeof g->message];
    va_list values;
    va_start(values, format);
    vsnprintf(sentence, sizeof sentence, format, values);
    va_end(values);
    const size_t used = strlen(g->message);
    snprintf(g->message + used, sizeof g->message - used, "%.400s ", sentence);
}

static void read_sign(game *g, int32_t number) {
    digdun_marker marker = {0};
    digdun_copy_markers(g->level->dungeon, number, 1, &marker, sizeof marker);
    game_say(g, "A sign reads \"%s\".", marker.tag);
}

static void tell_of_room(game *g, int32_t cell) {
    const char *name = digdun_room_name(g->level->dungeon, level_cell(g->level, cell).room);
    if (*name) {
        game_say(g, "You are in \"%s\".", name);
    }
}

static void arrive_at(game *g, int32_t cell) {
    level *lvl = g->level;
    place *at = &lvl->places[cell];
    g->cell = cell;
    gates_lift_bars(g);
    switch (at->thing) {
    case THING_DRAUGHT:
        g->draughts++;
        game_say(g, "A healing draught: e drinks it.");
        break;
    case THING_TREASURE:
        g->gold += TREASURE_GOLD;
        game_say(g, "Treasure! %d gold.", TREASURE_GOLD);
        break;
    case THING_IDOL:
        lvl->idol_taken = true;
        game_say(g, "You have the idol. Now find the stairs.");
        break;
    case THING_KEY:
        gates_take_key(g, at->number);
        break;
    case THING_FOUNTAIN:
        g->health = FULL_HEALTH;
        game_say(g, "The fountain heals you.");
        return;
    case THING_PILLAR: /* It fills only part of its cell, and monsters' paths lead past it too. */
        game_say(g, "You edge round a pillar.");
        return;
    case THING_SIGN:
        read_sign(g, at->number);
        return;
    default:
        return;
    }
    at->thing = THING_NONE;
}

static void go_to_start(game *g) {
    g->health = FULL_HEALTH;
    g->level->places[g->level->start].monster.health = 0;
    tell_of_room(g, g->level->start);
    arrive_at(g, g->level->start);
}

static void begin_floor(game *g) {
    game_say(g, g->level->has_idol ? "Find the idol & and carry it to the stairs >>."
                                   : "Find the stairs >>.");
    char shortfalls[128];
    describe_shortfalls(g->level->dungeon, shortfalls, sizeof shortfalls);
    if (shortfalls[0]) {
        game_say(g, "%s", shortfalls);
    }
    go_to_start(g);
    sight_update(g);
}

/* The level of the next seed, under a cell of `above` unless that is NULL. Says why if there is
 * none. */
static level *next_level(game *g, const level *above, int32_t stairs, digdun_error *error) {
    const uint64_t seed = g->next_seed++;
    digdun_dungeon *dungeon = NULL;
    if (above) {
        dungeon = floors_dig_under(g, level_cell(above, stairs), seed, error);
    } else {
        digdun_generate(g->generator, seed, &dungeon, error);
    }
    level *next = dungeon ? level_of(dungeon, error) : NULL;
    if (!next) {
        game_say(g, "Seed %" PRIu64 " failed; N tries the next. %s", seed, error->message);
    }
    return next;
}

static bool enter(game *g, level *next) {
    if (next) {
        floors_replace(g, next);
        begin_floor(g);
    }
    return next != NULL;
}

bool game_enter_next(game *g, digdun_error *error) {
    return enter(g, next_level(g, g->above, g->above ? g->above->left_at : DIGDUN_NONE, error));
}

bool game_enter_saved(game *g, const char *path, digdun_error *error) {
    g->next_seed++;
    digdun_dungeon *dungeon = saved_read(path, error);
    return enter(g, dungeon ? level_of(dungeon, error) : NULL);
}

static void end_turn(game *g) {
    g->turn++;
    monsters_take_turn(g);
    if (g->health <= 0) {
        g->message[0] = '\0';
        game_say(g, "You fall, and wake where you began, with half your gold.");
        g->gold /= 2;
        go_to_start(g);
    }
    sight_update(g);
}

static void strike(game *g, monster *foe) {
    foe->health--;
    foe->awake = true;
    game_say(g, "You %s the %s.", foe->health > 0 ? "hit" : "kill", foe->species->name);
}

static void describe_crossing(game *g, int32_t via, int32_t rise) {
    static const char *const verbs[] = {[DIGDUN_VIA_LADDER] = "climb the ladder",
                                        [DIGDUN_VIA_ROPE] = "climb the rope",
                                        [DIGDUN_VIA_ELEVATOR] = "ride the elevator"};
    if (is_lift(via)) {
        game_say(g, "You %s %s %d.", verbs[via], rise > 0 ? "up" : "down", abs(rise));
    }
}

static void go_back(game *g, int direction) {
    floors_move(g, direction);
    game_say(g, "You go back %s the stairs.", direction > 0 ? "up" : "down");
    /* Monsters wake by what is lit, and they move next. */
    sight_update(g);
}

static void go_down(game *g) {
    if (g->level->has_idol && !g->level->idol_taken) {
        game_say(g, "The way down stays shut without the idol.");
        return;
    }
    g->message[0] = '\0';
    if (g->below) {
        go_back(g, -1);
        return;
    }
    digdun_error error;
    level *next = next_level(g, g->level, g->cell, &error);
    if (next) {
        floors_add_below(g, next);
        floors_move(g, -1);
        game_say(g, "You go down; < leads back up.");
        begin_floor(g);
    }
}

static bool find_secret(game *g, int32_t cell, int32_t side) {
    const int32_t secret = level_shut_barrier(g->level, cell, side, DIGDUN_BARRIER_SECRET);
    if (secret != DIGDUN_NONE) {
        digdun_open_barrier(g->level->navigator, secret, true, NULL);
        game_say(g, "You find a secret door!");
    }
    return secret != DIGDUN_NONE;
}

/* A door is on a link, but is drawn in a cell, so it also opens to a step into that cell. */
static bool open_door(game *g, int32_t side, int32_t to) {
    const level *lvl = g->level;
    int32_t door = level_shut_barrier(lvl, g->cell, side, DIGDUN_BARRIER_DOOR);
    if (door == DIGDUN_NONE && lvl->places[to].monster.health == 0) {
        door = level_door_in(lvl, to);
    }
    if (door == DIGDUN_NONE || digdun_barrier_is_open(lvl->navigator, door)) {
        return false;
    }
    digdun_open_barrier(lvl->navigator, door, true, NULL);
    game_say(g, "You open the door.");
    return true;
}

void game_step(game *g, int32_t side) {
    level *lvl = g->level;
    const digdun_cell here = level_cell(lvl, g->cell);
    const int32_t to = here.links[side];
    g->facing = side;
    if (to == DIGDUN_NONE) {
        game_say(g, "No way leads there. x digs one.");
        return;
    }
    if (level_is_one_way(lvl, to, (side + 2) % 4)) {
        game_say(g, "There is no way back.");
        return;
    }
    const int32_t gate = level_shut_gate(lvl, g->cell, side);
    if (gate != DIGDUN_NONE) {
        if (gates_unlock(g, gate)) {
            end_turn(g);
        }
        return;
    }
    if (find_secret(g, g->cell, side) || open_door(g, side, to)) {
        end_turn(g);
        return;
    }
    const int32_t ground = level_cell(lvl, to).ground;
    if (ground == DIGDUN_GROUND_DEEP || ground == DIGDUN_GROUND_LAVA) {
        game_say(g, ground == DIGDUN_GROUND_DEEP ? "The water is too deep."
                                                 : "The lava would burn you.");
        return;
    }
    if (lvl->places[to].monster.health > 0) {
        strike(g, &lvl->places[to].monster);
    } else {
        describe_crossing(g, here.via[side], level_cell(lvl, to).floor - here.floor);
        if (level_cell(lvl, to).room != here.room) {
            tell_of_room(g, to);
        }
        arrive_at(g, to);
        if (lvl->places[to].is_goal) {
            go_down(g);
        }
    }
    end_turn(g);
}

void game_climb(game *g, int direction) {
    const int32_t side = level_lift_side(g->level, g->cell, direction);
    if (direction > 0 && g->above && g->cell == g->level->start) {
        go_back(g, 1);
        end_turn(g);
    } else if (direction < 0 && g->level->places[g->cell].is_goal) {
        go_down(g);
        end_turn(g);
    } else if (side == DIGDUN_NONE) {
        game_say(g, "No lift or stairs lead %s from here.", direction > 0 ? "up" : "down");
    } else {
        game_step(g, side);
    }
}

void game_dig(game *g) {
    /* A secret looks like rock, and the library's refusal would give it away unopened. */
    if (find_secret(g, g->cell, g->facing) || dig_ahead(g)) {
        end_turn(g);
    }
}

void game_drink(game *g) {
    if (g->draughts == 0 || g->health == FULL_HEALTH) {
        game_say(g, g->draughts == 0 ? "You have no draught." : "You are not hurt.");
        return;
    }
    g->draughts--;
    g->health = g->health + DRAUGHT_HEALTH < FULL_HEALTH ? g->health + DRAUGHT_HEALTH : FULL_HEALTH;
    game_say(g, "You feel better.");
    end_turn(g);
}

/* Searches the walls of the player's cell, and of those a step away. */
void game_wait(game *g) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t cell = level_way(g->level, g->cell, side);
        const bool in_sight = cell != DIGDUN_NONE && g->level->places[cell].lit;
        for (int32_t wall = 0; in_sight && wall < 4; wall++) {
            find_secret(g, cell, wall);
        }
        find_secret(g, g->cell, side);
    }
    end_turn(g);
}
