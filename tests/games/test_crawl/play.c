/* Plays to the goal by key presses. It plans on its own copy of the dungeon, learns where it is
 * only from the screen, and compares the map round the player with the dungeon at every step.
 */
#include "console.h"

#include <digdun/digdun.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEED = 7,
    PLAYER_ROW = 11,
    PLAYER_COLUMN = 40,
    FIRST_MAP_ROW = 2, /* clear of a message that runs on */
    MAP_ROWS = 20,
    SCREEN_COLUMNS = 80,
    FLOORS = 4,
    MOST_TURNS = 5000
};

#define DOORS "doors.percent=80 doors.secret_percent=30"
#define POOLS "pools.count=12 pools.kinds=water,deep,lava"
#define ALONE " dressing.monsters_per_100=0"

typedef struct player {
    digdun_generator *generator;
    digdun_dungeon *dungeon;
    digdun_navigator *navigator;
    int32_t cell;
    int32_t avoided; /* a cell in open floor to walk round, or DIGDUN_NONE */
    uint32_t locked; /* a bit for each gate that it must plan round */
    int turn, depth;
    bool escaped;
} player;

/* What some game must have shown, lest the dungeons be too easy to prove anything. */
static struct {
    const char *text;
    bool seen;
} sights[] = {{.text = "You unlock gate"},
              {.text = "the ladder up"},
              {.text = "the ladder down"},
              {.text = "the rope"},
              {.text = "the elevator"},
              {.text = "notices you"},
              {.text = "hits you"},
              {.text = "You kill"},
              {.text = "You feel better"},
              {.text = "You open the door"},
              {.text = "You lift the bar"},
              {.text = "You are in \"boss\""},
              {.text = "[]"},
              {.text = "~ "},
              {.text = "~~"},
              {.text = "^^"},
              {.text = "::"},
              {.text = "/ "}};
static int crossings_seen;

static digdun_cell cell_of(const player *p, int32_t index) {
    digdun_cell cell = {0};
    assert_int_equal(digdun_copy_cells(p->dungeon, index, 1, &cell, sizeof cell), 1);
    return cell;
}

static int32_t number_after(const char *label) {
    const char *text = shown(label);
    if (!text) {
        fputs(shown(""), stderr);
        fail_msg("The screen above lacks '%s'", label);
        return 0;
    }
    return (int32_t)strtol(text + strlen(label), NULL, 10);
}

static void locate(player *p) {
    const int32_t x = number_after("  At ");
    const int32_t z = (int32_t)strtol(strchr(shown("  At "), ',') + 1, NULL, 10);
    const int32_t floor = number_after("  Floor ");
    digdun_copy_tiles(p->dungeon, &(digdun_rect){x, z, 1, 1}, floor, NULL, &p->cell, NULL);
    assert_int_equal(cell_of(p, p->cell).floor, floor);
}

static bool is_lift(const digdun_cell *cell, int side) {
    return cell->links[side] != DIGDUN_NONE && cell->via[side] >= DIGDUN_VIA_LADDER;
}

static bool is_unsafe(const digdun_cell *cell) {
    return cell->ground == DIGDUN_GROUND_DEEP || cell->ground == DIGDUN_GROUND_LAVA;
}

/* The cell on that side of the player, unless a secret that was not found hides it. */
static int32_t way_to(const player *p, int side) {
    const int32_t to = cell_of(p, p->cell).links[side];
    digdun_barrier b;
    for (int32_t i = 0; digdun_copy_barriers(p->dungeon, i, 1, &b, sizeof b); i++) {
        if (b.kind == DIGDUN_BARRIER_SECRET && !digdun_barrier_is_open(p->navigator, i) &&
            ((b.from == p->cell && b.to == to) || (b.to == p->cell && b.from == to))) {
            return DIGDUN_NONE;
        }
    }
    return to;
}

static char beside_player(int side, int half) {
    return character_at(PLAYER_ROW + (side == DIGDUN_SOUTH) - (side == DIGDUN_NORTH),
                        PLAYER_COLUMN + 2 * ((side == DIGDUN_EAST) - (side == DIGDUN_WEST)) + half);
}

/* A side looks open exactly if it is, whatever passes over or under it. */
static void check_map(const player *p) {
    const digdun_cell here = cell_of(p, p->cell);
    assert_int_equal(character_at(PLAYER_ROW, PLAYER_COLUMN), '@');
    bool has_lift = false;
    for (int side = 0; side < 4; side++) {
        const char look = beside_player(side, 0);
        const bool linked = way_to(p, side) != DIGDUN_NONE;
        assert_int_not_equal(look, ' ');
        assert_int_equal(look != '#' && look != ':', linked);
        if (linked && strchr(".,'", look)) {
            const int32_t rise = cell_of(p, here.links[side]).floor - here.floor;
            assert_int_equal(look, rise == 0 ? '.' : rise > 0 ? '\'' : ',');
        }
        const digdun_cell beside = linked ? cell_of(p, here.links[side]) : here;
        if (is_unsafe(&beside)) { /* so no monster is in it, nor the player */
            assert_int_equal(beside_player(side, 1),
                             beside.ground == DIGDUN_GROUND_DEEP ? '~' : '^');
        }
        has_lift |= is_lift(&here, side);
    }
    assert_int_equal(strchr("<>", character_at(PLAYER_ROW, PLAYER_COLUMN + 1)) != NULL, has_lift);
    crossings_seen += digdun_column_cells(p->dungeon, here.x, here.z, NULL, 0) > 1;
}

static void await_turn(player *p) {
    assert_true(p->turn < MOST_TURNS);
    await_text("Turn %d.", ++p->turn);
    const char *screen = shown("");
    for (int i = 0; i < COUNT(sights); i++) {
        sights[i].seen |= strstr(screen, sights[i].text) != NULL;
    }
    p->escaped = number_after("  Depth ") != p->depth;
    if (!p->escaped) {
        locate(p);
        check_map(p);
    }
}

/* Takes turns with every set of keys. */
static void press_side(const player *p, int side) {
    static const VTermKey arrows[] = {VTERM_KEY_UP, VTERM_KEY_RIGHT, VTERM_KEY_DOWN,
                                      VTERM_KEY_LEFT};
    const digdun_cell here = cell_of(p, p->cell);
    int lifts = 0;
    for (int other = 0; other < 4; other++) {
        lifts += is_lift(&here, other);
    }
    if (is_lift(&here, side) && lifts == 1 && p->turn % 2) {
        type(cell_of(p, here.links[side]).floor > here.floor ? "<" : ">");
    } else if (p->turn % 3 == 0) {
        press(arrows[side]);
    } else {
        type((char[]){(p->turn % 3 == 1 ? "kljh" : "wdsa")[side], '\0'});
    }
}

static bool is_barred(const player *p, int side) {
    const int32_t to = cell_of(p, p->cell).links[side];
    bool found = false;
    digdun_barrier b;
    for (int32_t i = 0; digdun_copy_barriers(p->dungeon, i, 1, &b, sizeof b); i++) {
        found |= b.kind == DIGDUN_BARRIER_ONE_WAY && b.to == p->cell && b.from == to;
    }
    digdun_gate g;
    for (int32_t i = 0; digdun_copy_gates(p->dungeon, i, 1, &g, sizeof g); i++) {
        found |= (p->locked >> i & 1) &&
                 ((g.from == p->cell && g.to == to) || (g.to == p->cell && g.from == to));
    }
    return found;
}

static int best_side(const player *p, int32_t behind) {
    int best = 0;
    int32_t least = INT32_MAX;
    for (int side = 0; side < 4; side++) {
        const int32_t to = is_barred(p, side) ? DIGDUN_NONE : way_to(p, side);
        const int32_t distance = digdun_field_distance(p->navigator, to);
        if (distance != DIGDUN_NONE && to != behind && to != p->avoided && distance < least) {
            best = side;
            least = distance;
        }
    }
    return best;
}

static void walk_to(player *p, int32_t target) {
    const digdun_travel travel = {.struct_size = sizeof travel, .open_gates = ~p->locked};
    digdun_compute_field(p->navigator, &target, 1, DIGDUN_NONE, &travel, NULL);
    int32_t behind = DIGDUN_NONE;
    while (p->cell != target && !p->escaped) {
        const int32_t from = p->cell;
        if (number_after("Health ") < 10 && number_after("Draughts ") > 0) {
            type("e");
        } else {
            press_side(p, best_side(p, behind));
        }
        await_turn(p);
        behind = p->avoided != DIGDUN_NONE && p->cell != from ? from : behind;
    }
}

/* `more` has further options, as NAME=VALUE with spaces between. */
static player begin(const char *preset, const char *gates, const char *more) {
    digdun_generator *generator = digdun_generator_create(NULL);
    player p = {.generator = generator, .avoided = DIGDUN_NONE, .depth = 1};
    assert_int_equal(digdun_apply_preset(generator, preset, NULL), DIGDUN_OK);
    assert_int_equal(digdun_set_option(generator, "gates.count", gates, NULL), DIGDUN_OK);
    char flags[200] = "";
    char name[40];
    char value[40];
    for (int used = 0; sscanf(more, " %39[^=]=%39s%n", name, value, &used) == 2; more += used) {
        assert_int_equal(digdun_set_option(generator, name, value, NULL), DIGDUN_OK);
        snprintf(flags + strlen(flags), sizeof flags - strlen(flags), " --set %s=%s", name, value);
    }
    assert_int_equal(digdun_generate(generator, SEED, &p.dungeon, NULL), DIGDUN_OK);
    assert_int_equal(digdun_navigator_create(p.dungeon, &p.navigator, NULL), DIGDUN_OK);
    command("digdun-crawl --seed %d --preset %s --set gates.count=%s%s", SEED, preset, gates,
            flags);
    await_text("Turn 0.");
    locate(&p);
    return p;
}

static void finish(player *p) {
    type("Q");
    await_prompt(0);
    assert_restored();
    digdun_navigator_destroy(p->navigator);
    digdun_dungeon_destroy(p->dungeon);
    digdun_generator_destroy(p->generator);
}

static int32_t goal_of(const player *p) {
    int32_t goal = DIGDUN_NONE;
    digdun_copy_route(p->dungeon, digdun_route_count(p->dungeon) - 1, 1, &goal);
    return goal;
}

static int32_t idol_of(const player *p) {
    digdun_marker marker;
    for (int32_t i = 0; digdun_copy_markers(p->dungeon, i, 1, &marker, sizeof marker); i++) {
        if (marker.kind == DIGDUN_MARKER_QUEST) {
            return marker.cell;
        }
    }
    return DIGDUN_NONE;
}

static void win(player *p) {
    digdun_gate gate;
    p->locked = DIGDUN_ALL_GATES;
    for (int32_t i = 0; digdun_copy_gates(p->dungeon, i, 1, &gate, sizeof gate); i++) {
        walk_to(p, gate.key);
        p->locked &= ~(1U << i);
    }
    if (idol_of(p) != DIGDUN_NONE) {
        walk_to(p, idol_of(p));
        assert_non_null(shown("  Idol"));
    }
    assert_false(p->escaped);
    walk_to(p, goal_of(p));
    assert_true(p->escaped);
    assert_int_equal(number_after("  Seed "), SEED + p->depth);
}

static void every_kind_of_dungeon_can_be_won(void **state) {
    (void)state;
    static const char *const games[][3] = {
        {"flat", "3", "dressing.monsters_per_100=12"},
        {"tower", "2", "leveling.lift=ladder"},
        {"descent", "2", "leveling.lift=rope"},
        {"tower", "0", "leveling.lift=elevator"},
        {"halls", "1", "dressing.props_percent=100"},
        {"labyrinth", "0", "landmarks.chasms=6"},
        {"crossroads", "1", "leveling.max_slope_rise=0"},
        {"versus", "0", "leveling.slope=stairs"},
        {"bare", "0", "dig.cells=1000"},
        {"maze", "4", "dressing.quest=on"},
        {"prefab", "1", "dressing.quest=on"},
        {"regions", "2", "dressing.quest=on"},
        {"quest", "3", "graph.max_rise=0"},
        {"quest", "6", "graph.rooms=30 loops.count=6"},
        {"quest", "3", "graph.patterns=two_keys,shortcut,no_retreat"},
        {"halls", "1", DOORS " " POOLS},
        {"regions", "1", DOORS " " POOLS}};
    for (int i = 0; i < COUNT(games); i++) {
        player p = begin(games[i][0], games[i][1], games[i][2]);
        win(&p);
        print_message("%s: arrived after %d turns\n", games[i][0], p.turn);
        finish(&p);
    }
    for (int i = 0; i < COUNT(sights); i++) {
        if (!sights[i].seen) {
            fail_msg("No game showed '%s'", sights[i].text);
        }
    }
    assert_true(crossings_seen > 0);
}

static void a_gate_needs_its_key(void **state) {
    (void)state;
    player p = begin("maze", "1", "dressing.monsters_per_100=0");
    digdun_gate gate;
    assert_int_equal(digdun_copy_gates(p.dungeon, 0, 1, &gate, sizeof gate), 1);
    walk_to(&p, gate.from);
    assert_int_equal(beside_player(gate.side, 0), '+');
    assert_int_equal(beside_player(gate.side, 1), '1');
    press_side(&p, gate.side);
    await_text("Gate 1 is locked");
    type(".");
    await_turn(&p);
    assert_int_equal(p.cell, gate.from);
    finish(&p);
}

/* Walks to the room's side of a barrier of that kind, without passing it, and returns its number.
 * With `outside`, its ends are swapped first. */
static int32_t approach(player *p, int32_t kind, bool outside, digdun_barrier *barrier) {
    digdun_compute_field(p->navigator, &p->cell, 1, DIGDUN_NONE, NULL, NULL);
    for (int32_t i = 0; digdun_copy_barriers(p->dungeon, i, 1, barrier, sizeof *barrier); i++) {
        if (outside) {
            *barrier =
                (digdun_barrier){barrier->to, barrier->from, barrier->side ^ 2, barrier->kind};
        }
        const int32_t near = digdun_field_distance(p->navigator, barrier->to);
        const int32_t far = digdun_field_distance(p->navigator, barrier->from);
        if (barrier->kind == kind && near != DIGDUN_NONE && (far == DIGDUN_NONE || near < far)) {
            walk_to(p, barrier->to);
            return i;
        }
    }
    fail_msg("No such barrier can be reached");
    return DIGDUN_NONE;
}

static void a_door_opens_to_one_step_and_is_passed_with_the_next(void **state) {
    (void)state;
    player p = begin("halls", "0", DOORS ALONE);
    digdun_barrier door;
    approach(&p, DIGDUN_BARRIER_DOOR, false, &door);
    assert_int_equal(beside_player(door.side ^ 2, 0), '[');
    press_side(&p, door.side ^ 2);
    await_turn(&p);
    assert_int_equal(p.cell, door.to);
    assert_int_equal(beside_player(door.side ^ 2, 0), '_');
    press_side(&p, door.side ^ 2);
    await_turn(&p);
    assert_int_equal(p.cell, door.from);
    finish(&p);
}

static void a_secret_is_wall_until_it_is_pushed_or_searched_for(void **state) {
    (void)state;
    for (int round = 0; round < 4; round++) {
        player p = begin("halls", "0", "doors.percent=100 doors.secret_percent=100" ALONE);
        digdun_barrier secret;
        const int32_t number = approach(&p, DIGDUN_BARRIER_SECRET, round >= 2, &secret);
        assert_int_equal(beside_player(secret.side ^ 2, 0), '#');
        if (round % 2) {
            type(".");
        } else {
            press_side(&p, secret.side ^ 2);
        }
        digdun_open_barrier(p.navigator, number, true, NULL);
        await_turn(&p);
        assert_non_null(shown("You find a secret door"));
        walk_to(&p, secret.from);
        finish(&p);
    }
}

/* Walks to the first shore of that ground, and returns the side on which it lies. */
static int walk_to_shore(player *p, int32_t ground) {
    for (int32_t i = 0; i < 4 * digdun_cell_count(p->dungeon); i++) {
        const digdun_cell shore = cell_of(p, i / 4);
        const int32_t to = shore.links[i % 4];
        if (!is_unsafe(&shore) && to != DIGDUN_NONE && cell_of(p, to).ground == ground) {
            walk_to(p, i / 4);
            return i % 4;
        }
    }
    fail_msg("There is no such pool");
    return 0;
}

static void deep_water_and_lava_are_not_entered(void **state) {
    (void)state;
    player p = begin("halls", "0", POOLS ALONE);
    for (int32_t ground = DIGDUN_GROUND_DEEP; ground <= DIGDUN_GROUND_LAVA; ground++) {
        press_side(&p, walk_to_shore(&p, ground));
        const int32_t shore = p.cell;
        await_text(ground == DIGDUN_GROUND_DEEP ? "too deep" : "would burn");
        type(".");
        await_turn(&p);
        assert_int_equal(p.cell, shore);
    }
    finish(&p);
}

static void the_stairs_need_the_idol(void **state) {
    (void)state;
    player p = begin("crossroads", "0", "hub.size=7");
    p.avoided = idol_of(&p);
    walk_to(&p, goal_of(&p));
    assert_false(p.escaped);
    assert_non_null(shown("stays shut"));
    type("N");
    await_text("Seed %d  Depth 1", SEED + 1);
    finish(&p);
}

/* The test's own copy of the floor of that seed, under the goal of another. */
static digdun_dungeon *floor_under(const player *p, uint64_t seed) {
    const digdun_cell stairs = cell_of(p, goal_of(p));
    char column[32];
    snprintf(column, sizeof column, "%d,%d", stairs.x, stairs.z);
    assert_int_equal(digdun_set_option(p->generator, "route.start_at", column, NULL), DIGDUN_OK);
    digdun_dungeon *dungeon = NULL;
    assert_int_equal(digdun_generate(p->generator, seed, &dungeon, NULL), DIGDUN_OK);
    return dungeon;
}

static int32_t start_of(const player *p) {
    int32_t start = DIGDUN_NONE;
    digdun_copy_route(p->dungeon, 0, 1, &start);
    return start;
}

/* The game must have come to that floor, in the column of the stairs that were taken. */
static void follow(player *p, digdun_dungeon *floor, int depth) {
    const digdun_cell stairs = cell_of(p, depth > p->depth ? goal_of(p) : start_of(p));
    digdun_navigator_destroy(p->navigator);
    assert_int_equal(digdun_navigator_create(floor, &p->navigator, NULL), DIGDUN_OK);
    p->dungeon = floor;
    p->depth = depth;
    p->escaped = false;
    assert_int_equal(number_after("  Depth "), depth);
    locate(p);
    check_map(p);
    assert_int_equal(cell_of(p, p->cell).x, stairs.x);
    assert_int_equal(cell_of(p, p->cell).z, stairs.z);
}

typedef struct picture {
    char rows[MAP_ROWS][SCREEN_COLUMNS];
} picture;

static picture map_shown(void) {
    picture map;
    for (int at = 0; at < MAP_ROWS * SCREEN_COLUMNS; at++) {
        map.rows[at / SCREEN_COLUMNS][at % SCREEN_COLUMNS] =
            character_at(FIRST_MAP_ROW + at / SCREEN_COLUMNS, at % SCREEN_COLUMNS);
    }
    return map;
}

static void take_stairs(player *p, digdun_dungeon *floor, int depth) {
    type(depth < p->depth ? "<" : ">");
    await_turn(p);
    follow(p, floor, depth);
    assert_int_equal(number_after("  Seed "), SEED + depth - 1);
}

static void a_run_leads_down_and_back_up_through_floors_as_they_were_left(void **state) {
    (void)state;
    player p = begin("halls", "1", "doors.percent=80" ALONE);
    digdun_dungeon *floors[FLOORS + 1] = {[1] = p.dungeon};
    for (int depth = 2; depth <= FLOORS; depth++) {
        floors[depth] = floor_under(&p, (uint64_t)(SEED + depth - 1));
        win(&p);
        follow(&p, floors[depth], depth);
    }
    /* The way back needs the gate to be open still, and the way down again the idol. */
    picture left[FLOORS + 1];
    for (int depth = FLOORS - 1; depth >= 1; depth--) {
        left[depth + 1] = map_shown();
        take_stairs(&p, floors[depth], depth);
        assert_int_equal(p.cell, goal_of(&p));
        assert_non_null(shown("  Idol"));
        walk_to(&p, start_of(&p));
    }
    type("<");
    await_text("No lift or stairs lead up");
    for (int depth = 2; depth <= FLOORS; depth++) {
        walk_to(&p, goal_of(&p));
        follow(&p, floors[depth], depth);
        const picture found = map_shown();
        assert_memory_equal(&found, &left[depth], sizeof found);
    }
    for (int depth = 1; depth < FLOORS; depth++) {
        digdun_dungeon_destroy(floors[depth]);
    }
    finish(&p);
}

static void skipping_a_floor_keeps_it_under_the_stairs(void **state) {
    (void)state;
    player p = begin("flat", "0", ALONE);
    digdun_dungeon *first = p.dungeon;
    digdun_dungeon *second = floor_under(&p, SEED + 2);
    win(&p);
    type("N");
    await_text("Seed %d  Depth 2", SEED + 2);
    follow(&p, second, 2);
    take_stairs(&p, first, 1);
    type(">");
    await_turn(&p);
    follow(&p, second, 2);
    assert_int_equal(number_after("  Seed "), SEED + 2);
    digdun_start start;
    assert_int_equal(digdun_copy_starts(second, 0, 1, &start, sizeof start), 1);
    press_side(&p, start.facing);
    await_turn(&p);
    assert_non_null(shown("<<"));
    digdun_dungeon_destroy(first);
    finish(&p);
}

static void standing_idle_among_monsters_is_fatal(void **state) {
    (void)state;
    player p = begin("flat", "0", "dressing.monsters_per_100=20");
    const int32_t start = p.cell;
    const int32_t goal = goal_of(&p);
    digdun_compute_field(p.navigator, &goal, 1, DIGDUN_NONE, NULL, NULL);
    while (!shown("notices you")) {
        press_side(&p, best_side(&p, DIGDUN_NONE));
        await_turn(&p);
    }
    assert_int_not_equal(p.cell, start);
    while (!shown("You fall")) {
        type(" ");
        await_turn(&p);
    }
    assert_int_equal(p.cell, start);
    assert_int_equal(number_after("Health "), 12);
    finish(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONSOLE_TEST(every_kind_of_dungeon_can_be_won),
        CONSOLE_TEST(a_gate_needs_its_key),
        CONSOLE_TEST(a_door_opens_to_one_step_and_is_passed_with_the_next),
        CONSOLE_TEST(a_secret_is_wall_until_it_is_pushed_or_searched_for),
        CONSOLE_TEST(deep_water_and_lava_are_not_entered),
        CONSOLE_TEST(standing_idle_among_monsters_is_fatal),
        CONSOLE_TEST(the_stairs_need_the_idol),
        CONSOLE_TEST(a_run_leads_down_and_back_up_through_floors_as_they_were_left),
        CONSOLE_TEST(skipping_a_floor_keeps_it_under_the_stairs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
