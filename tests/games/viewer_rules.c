/* The viewer's rules and controls, with nothing drawn. */
#include "support/recipe.h"

#include "fort.h"
#include "game/autoplay.h"
#include "input.h"
#include "tangles.h"
#include "temple.h"

#define FURNISHED                                                                                  \
    "doors.percent=80 doors.secret_percent=40 pools.count=8 pools.kinds=water,deep,lava"

static game *game_of(const char *recipe, uint64_t seed) {
    digdun_generator *generator = generator_with(recipe);
    level *lvl = level_generate(generator, seed, NULL);
    digdun_generator_destroy(generator);
    assert_that(lvl, "[%s] seed %d gave no level", recipe, (int)seed);
    return game_begin(lvl);
}

static void hold(game *g, controls input, float seconds) {
    for (int tick = 0; (float)tick * TICK < seconds; tick++)
        game_tick(g, &input);
}

static thing *first_thing(game *g, thing_kind kind) {
    for (thing *t = g->things; t < g->things + g->thing_count; t++)
        if (t->kind == kind)
            return t;
    fail_at(__FILE__, __LINE__, "there is no thing of kind %d", kind);
}

static long seeds_wanted(void) {
    const char *wanted = getenv("DIGDUN_SEEDS");
    return wanted ? strtol(wanted, NULL, 10) : 10;
}

/* The library sets a body clear of a one-way barrier as soon as it is through. */
static float longest_stride(const game *g, int32_t from) {
    for (const digdun_barrier *b = g->level->barriers;
         b < g->level->barriers + g->level->barrier_count; b++)
        if (b->kind == DIGDUN_BARRIER_ONE_WAY && b->from == from && b->to == g->body.cell)
            return 0.5F + (float)g->body.radius;
    return 0.5F;
}

/* Returns the events on the way. */
static uint32_t play_through(const char *recipe, uint64_t seed) {
    game *g = game_of(recipe, seed);
    for (autoplayer player = {0}; !g->arrived;) {
        const vec3s before = g->feet;
        const int32_t from = g->body.cell;
        const int health = g->health;
        const controls input = autoplay_decide(&player, g);
        game_tick(g, &input);
        assert_that(!autoplay_is_stuck(&player, g), "[%s] seed %d: stuck in cell %d", recipe,
                    (int)seed, g->body.cell);
        assert_that(glms_vec3_distance(before, g->feet) < longest_stride(g, from) ||
                        g->health > health,
                    "[%s] seed %d: a jump to cell %d", recipe, (int)seed, g->body.cell);
    }
    const uint32_t gates = (1U << g->level->gate_count) - 1;
    assert_that(g->open_gates == gates, "[%s] seed %d: it opened only %x", recipe, (int)seed,
                g->open_gates);
    const uint32_t events = g->events;
    game_free(g);
    return events;
}

TEST(the_autoplayer_arrives_without_a_jump) {
    static const char *const extras[] = {"",
                                         "leveling.terrace=off leveling.lift=elevator",
                                         "dressing.props_percent=100",
                                         "dungeon.cell_mm=1500 dressing.props_percent=100",
                                         "dungeon.cell_mm=500 dungeon.step_mm=200",
                                         FURNISHED,
                                         (FURNISHED " dungeon.cell_mm=2000")};
    const long seeds = seeds_wanted();
    uint32_t events = 0;
    for (int32_t preset = 0; preset < digdun_preset_count(); preset++) {
        const char *name = digdun_preset_name(preset);
        for (long seed = 0; seed < seeds; seed++)
            events |= play_through(formatted("%s gates.count=%d %s", name,
                                             strcmp(name, "versus") != 0 ? (int)(seed % 3) : 0,
                                             extras[seed % DDN_COUNT(extras)])
                                       .text,
                                   (uint64_t)seed);
    }
    assert_int_equal(events | 1U << EVENT_DIG, (1U << EVENT_COUNT) - 1);
}

TEST(the_autoplayer_finishes_the_librarys_missions) {
    static const char *const extras[] = {"", "graph.max_rise=0",
                                         "graph.rooms=40 gates.count=8 loops.count=6", FURNISHED};
    for (long seed = 0; seed < 4 * seeds_wanted(); seed++)
        play_through(formatted("quest %s", extras[seed % DDN_COUNT(extras)]).text, (uint64_t)seed);
}

TEST(a_gate_needs_its_key) {
    game *g = game_of("bare gates.count=1", 1);
    const digdun_gate gate = g->level->gates[0];
    game_place(g, gate.from, level_middle(g->level, gate.from), heading_of_side(gate.side));
    hold(g, (controls){.forward = 1}, 2);
    assert_int_equal(g->body.cell, gate.from);
    game_place(g, gate.key, level_middle(g->level, gate.key), 0);
    hold(g, (controls){0}, 0.1F);
    game_place(g, gate.from, level_middle(g->level, gate.from), heading_of_side(gate.side));
    hold(g, (controls){.forward = 1}, 0.8F);
    assert_int_equal(g->body.cell, gate.to);
    game_free(g);
}

/* Leaves the player at the far end of a barrier of that kind, facing it. */
static digdun_barrier stand_before(game *g, int32_t kind) {
    for (int32_t i = 0; i < g->level->barrier_count; i++) {
        const digdun_barrier b = g->level->barriers[i];
        if (b.kind == kind) {
            game_place(g, b.to, level_middle(g->level, b.to), heading_of_side(b.side ^ 2));
            return b;
        }
    }
    fail_at(__FILE__, __LINE__, "there is no barrier of kind %d", kind);
}

TEST(doors_and_secrets_open_when_walked_into) {
    for (int32_t kind = DIGDUN_BARRIER_DOOR; kind <= DIGDUN_BARRIER_SECRET; kind++) {
        game *g = game_of("halls dressing.enabled=off " FURNISHED, 1);
        const digdun_barrier b = stand_before(g, kind);
        hold(g, (controls){0}, 2);
        assert_int_equal(g->seen[b.from], kind == DIGDUN_BARRIER_DOOR);
        assert_int_equal(strstr(g->message, "draught") != NULL, kind == DIGDUN_BARRIER_SECRET);
        hold(g, (controls){.forward = 1}, 0.6F);
        assert_int_equal(g->body.cell, b.to);
        hold(g, (controls){0}, 2);
        hold(g, (controls){.forward = 1}, 0.4F);
        assert_int_equal(g->body.cell, b.from);
        game_free(g);
    }
}

TEST(the_goal_needs_the_idol) {
    game *g = game_of("dressing.monsters_per_100=0", 1);
    const int32_t goal = level_route_end(g->level);
    const int32_t cells[] = {goal, g->level->info.hub, goal};
    for (int visit = 0; visit < 3; visit++) {
        assert_false(g->arrived);
        game_place(g, cells[visit], level_middle(g->level, cells[visit]), 0);
        hold(g, (controls){0}, 0.1F);
    }
    assert_true(g->arrived);
    game_free(g);
}

TEST(a_monster_notices_chases_bites_and_can_be_slain) {
    game *g = game_of("flat dressing.monsters_per_100=1", 1);
    thing *monster = first_thing(g, THING_MONSTER);
    hold(g, (controls){0}, 1);
    assert_false(monster->awake);
    const digdun_cell lair = level_cell(g->level, monster->body.cell);
    int side = 0;
    while (lair.links[side] == DIGDUN_NONE)
        side++;
    game_place(g, lair.links[side], level_middle(g->level, lair.links[side]),
               heading_of_side(side));
    hold(g, (controls){.swing = true}, 3);
    assert_between(g->health, 1, FULL_HEALTH - 1);
    assert_int_equal(monster->health, 2); /* it is behind the player */
    g->heading += GLM_PIf;
    hold(g, (controls){.swing = true}, 2);
    assert_int_equal(monster->health, 0);
    game_free(g);
}

TEST(any_goal_of_the_players_team_will_do) {
    game *g = game_of("bare route.teams=2 route.goals=3", 3);
    digdun_goal goal;
    for (int32_t i = 0; digdun_copy_goals(g->level->dungeon, i, 1, &goal, sizeof goal); i++) {
        g->arrived = false;
        game_place(g, goal.cell, level_middle(g->level, goal.cell), 0);
        hold(g, (controls){0}, 0.1F);
        assert_int_equal(g->arrived, goal.team == 0);
    }
    game_free(g);
}

TEST(the_sword_does_not_reach_through_a_gate) {
    game *g = game_of("flat gates.count=1", 1);
    const digdun_gate gate = g->level->gates[0];
    const vec3s edge = level_edge(g->level, gate.from, gate.side);
    const float ahead = heading_of_side(gate.side);
    thing *monster = first_thing(g, THING_MONSTER);
    monster->body = body_at(g->level, gate.to, towards(edge, ahead, 0.6F));
    game_place(g, gate.from, towards(edge, ahead, -0.6F), ahead);
    hold(g, (controls){.swing = true}, 1);
    assert_int_equal(monster->health, 2);
    g->open_gates = 1;
    hold(g, (controls){.swing = true}, 0.5F);
    assert_at_most(monster->health, 1);
    game_free(g);
}

static game *game_in_fort(void) {
    digdun_dungeon *fort = fort_import();
    assert_non_null(fort);
    return game_begin(level_of(fort, NULL));
}

static int32_t cell_in(const game *g, int32_t x, int32_t z) {
    int32_t cell = DIGDUN_NONE;
    digdun_column_cells(g->level->dungeon, x, z, &cell, 1);
    return cell;
}

static void stand(game *g, int32_t x, int32_t z, int32_t side) {
    const int32_t cell = cell_in(g, x, z);
    game_place(g, cell, level_middle(g->level, cell), heading_of_side(side));
    hold(g, (controls){0}, 0.1F);
}

static bool can_leave(game *g, int32_t x, int32_t z, int32_t side) {
    stand(g, x, z, side);
    hold(g, (controls){.forward = 1}, 0.9F);
    return g->body.cell != cell_in(g, x, z);
}

static int count_of(const game *g, thing_kind kind) {
    int count = 0;
    for (const thing *t = g->things; t < g->things + g->thing_count; t++)
        count += t->kind == kind && t->health > 0;
    return count;
}

static bool dig(game *g) {
    level *earlier = game_dig(g);
    const bool was_dug = earlier != NULL;
    level_free(earlier);
    return was_dug;
}

TEST(a_shortcut_opens_only_from_its_bar) {
    game *g = game_in_fort();
    assert_false(can_leave(g, 1, 2, DIGDUN_SOUTH));
    assert_string_equal(g->message, "back: Barred from the other side");
    stand(g, 1, 3, DIGDUN_EAST);
    assert_int_equal(g->open_gates, 1U << FORT_BACK);
    assert_true(can_leave(g, 1, 2, DIGDUN_SOUTH));
    game_free(g);
}

TEST(one_key_opens_the_named_gates_that_share_it) {
    game *g = game_in_fort();
    assert_int_equal(count_of(g, THING_KEY), 2);
    assert_false(can_leave(g, 4, 1, DIGDUN_EAST));
    assert_contains(g->message, "outer: Locked");
    stand(g, 3, 1, DIGDUN_EAST);
    assert_contains(g->message, "gates of its colour: inner, outer");
    assert_true(can_leave(g, 4, 1, DIGDUN_EAST));
    assert_true(can_leave(g, 7, 4, DIGDUN_SOUTH));
    assert_false(can_leave(g, 3, 5, DIGDUN_WEST));
    game_free(g);
}

TEST(a_one_way_barrier_is_seen_through_and_passed_one_way) {
    game *g = game_in_fort();
    stand(g, 5, 5, DIGDUN_WEST);
    assert_int_equal(digdun_field_distance(g->level->near, cell_in(g, 4, 5)), 1);
    assert_true(can_leave(g, 5, 5, DIGDUN_WEST));
    assert_false(can_leave(g, 4, 5, DIGDUN_EAST));
    assert_contains(g->message, "no way back");
    game_free(g);
}

/* The first key in the list lies beyond a one-way barrier, and the idol before it. */
TEST(the_autoplayer_leaves_nothing_behind_a_one_way_barrier) {
    game *g = game_in_fort();
    for (autoplayer player = {0}; !g->arrived;) {
        const controls input = autoplay_decide(&player, g);
        game_tick(g, &input);
        assert_that(!autoplay_is_stuck(&player, g), "stuck in cell %d", g->body.cell);
    }
    game_free(g);
}

TEST(the_autoplayer_finishes_every_mission_that_can_be) {
    int finishable = 0;
    for (uint64_t seed = 0; seed < 100 * (uint64_t)seeds_wanted(); seed++) {
        digdun_dungeon *dungeon = tangle_import(seed);
        if (!dungeon)
            continue;
        const sample s = sample_of(dungeon);
        if (tangle_can_be_finished(&s)) {
            game *g = game_begin(level_of(tangle_import(seed), NULL));
            for (autoplayer player = {0}; !g->arrived;) {
                const controls input = autoplay_decide(&player, g);
                game_tick(g, &input);
                assert_that(!autoplay_is_stuck(&player, g), "seed %d: stuck in cell %d", (int)seed,
                            g->body.cell);
            }
            game_free(g);
            finishable++;
        }
        free_sample(&s);
    }
    print_message("%d missions were finished\n", finishable);
    assert_at_least(finishable, 10 * (double)seeds_wanted());
}

TEST(rooms_and_keys_are_named_once) {
    game *g = game_begin(level_of(temple_import(), NULL));
    assert_string_equal(digdun_room_name(g->level->dungeon, g->room), "porch");
    stand(g, 2, 1, DIGDUN_EAST);
    assert_string_equal(g->message, "A key. It opens the gates of its colour: iron");
    assert_between(g->room_time, 0, 0);
    while (g->body.cell != cell_in(g, 7, 1) && g->time < 10)
        hold(g, (controls){.forward = 1}, TICK);
    assert_string_equal(digdun_room_name(g->level->dungeon, g->room), "100%s nave");
    assert_between(g->room_time, 1, g->time);
    game_free(g);
}

TEST(a_refused_dig_gives_the_reason_and_changes_nothing) {
    game *g = game_in_fort();
    const level *before = g->level;
    stand(g, 1, 1, DIGDUN_EAST);
    assert_false(dig(g));
    assert_contains(g->message, "x 2, z 1, floor 0: there is no rock here to dig");
    assert_ptr_equal(g->level, before);
    stand(g, 2, 1, DIGDUN_NORTH);
    assert_false(dig(g));
    assert_contains(g->message, "found a secret");
    game_free(g);
}

TEST(a_dug_wall_can_be_walked_through) {
    game *g = game_in_fort();
    for (int32_t x = 1; x > -3; x--) {
        assert_false(can_leave(g, x, 1, DIGDUN_WEST));
        assert_true(dig(g));
        assert_true(g->seen[cell_in(g, x - 1, 1)]);
        assert_true(can_leave(g, x, 1, DIGDUN_WEST));
    }
    game_free(g);
}

/* What a dig must not change, in a form that does not depend on how markers are numbered. */
static uint64_t digest_of(const game *g) {
    uint64_t digest = digdun_seed_derive(g->keys, g->open_gates);
    digest = digdun_seed_derive(digest, (uint64_t)g->gold << 1 | g->needs_quest);
    for (const thing *t = g->things; t < g->things + g->thing_count; t++) {
        if (t->kind <= THING_MONSTER) {
            digest = digdun_seed_derive(digest, (uint64_t)t->body.cell);
            digest = digdun_seed_derive(digest, (uint64_t)t->health << 1 | t->awake);
        }
    }
    for (int32_t i = 0; i < g->level->barrier_count; i++)
        digest = digdun_seed_derive(digest, (uint64_t)digdun_barrier_is_open(g->level->chase, i));
    return digest;
}

static int32_t count_seen(const game *g, int32_t cells) {
    int32_t count = 0;
    for (int32_t cell = 0; cell < cells; cell++)
        count += g->seen[cell];
    return count;
}

static bool dig_to_one_side(game *g, int32_t side) {
    const game before = *g;
    const int32_t cells = digdun_cell_count(g->level->dungeon);
    const int32_t seen = count_seen(g, cells);
    const uint64_t digest = digest_of(g);
    g->heading = heading_of_side(side);
    const bool was_dug = dig(g);
    g->heading = before.heading;
    assert_int_equal(digdun_cell_count(g->level->dungeon), cells + was_dug);
    assert_int_equal(digest_of(g), digest);
    assert_at_least(count_seen(g, cells), seen);
    assert_int_equal(g->body.cell, before.body.cell);
    assert_at_most(hypotf(g->feet.x - before.feet.x, g->feet.z - before.feet.z), 0);
    return was_dug;
}

TEST(the_autoplayer_arrives_while_digging_and_loses_nothing) {
    static const char *const presets[] = {"halls", "tower", "regions", "descent"};
    int digs = 0;
    int markers_lost = 0;
    for (int seed = 0; seed < 8; seed++) {
        game *g = game_of(formatted("%s gates.count=2 " FURNISHED, presets[seed % 4]).text,
                          (uint64_t)seed);
        markers_lost += g->level->marker_count;
        autoplayer player = {0};
        for (int tick = 1; !g->arrived; tick++) {
            const controls input = autoplay_decide(&player, g);
            game_tick(g, &input);
            digs += tick % 50 == 0 && dig_to_one_side(g, tick / 50 % 4);
            assert_that(!autoplay_is_stuck(&player, g), "seed %d: stuck in cell %d", seed,
                        g->body.cell);
        }
        markers_lost -= g->level->marker_count;
        game_free(g);
    }
    assert_at_least(digs, 100);
    assert_at_least(markers_lost, 1); /* so the others were numbered anew */
}

static SDL_Joystick *plug_in(void) {
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

static bool walks_with(devices *in, SDL_Joystick *pad) {
    input_next_command(in);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
    input_next_command(in);
    const bool walks = input_controls(in).forward > 0.99;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    return walks;
}

TEST(a_controller_works_while_others_come_and_go) {
    devices in = {0};
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *first = plug_in();
    assert_true(walks_with(&in, first));
    plug_in();
    assert_true(walks_with(&in, first));
    SDL_JoystickDetachVirtual(1);
    assert_true(walks_with(&in, first));
    SDL_Joystick *spare = plug_in();
    SDL_JoystickDetachVirtual(0);
    assert_true(walks_with(&in, spare));
    SDL_Quit();
}

TEST(a_game_controller_works_the_controls) {
    devices in = {0};
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *pad = plug_in();
    assert_int_equal(input_next_command(&in), COMMAND_NONE);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 3000); /* drift */
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, 1);
    assert_int_equal(input_next_command(&in), COMMAND_OVERVIEW);
    assert_int_equal(input_next_command(&in), COMMAND_NONE);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(input_next_command(&in), COMMAND_DIG);
    const controls now = input_controls(&in);
    assert_between(now.forward, 0.99, 1.01);
    assert_between(now.right, 0, 0);
    assert_between(now.turn, 0.01, 0.1);
    assert_true(now.swing);
    SDL_Quit();
}

RUN_TESTS(cmocka_unit_test(the_autoplayer_arrives_without_a_jump),
          cmocka_unit_test(the_autoplayer_finishes_the_librarys_missions),
          cmocka_unit_test(a_gate_needs_its_key), cmocka_unit_test(the_goal_needs_the_idol),
          cmocka_unit_test(doors_and_secrets_open_when_walked_into),
          cmocka_unit_test(a_monster_notices_chases_bites_and_can_be_slain),
          cmocka_unit_test(any_goal_of_the_players_team_will_do),
          cmocka_unit_test(the_sword_does_not_reach_through_a_gate),
          cmocka_unit_test(a_shortcut_opens_only_from_its_bar),
          cmocka_unit_test(one_key_opens_the_named_gates_that_share_it),
          cmocka_unit_test(a_one_way_barrier_is_seen_through_and_passed_one_way),
          cmocka_unit_test(the_autoplayer_leaves_nothing_behind_a_one_way_barrier),
          cmocka_unit_test(the_autoplayer_finishes_every_mission_that_can_be),
          cmocka_unit_test(rooms_and_keys_are_named_once),
          cmocka_unit_test(a_refused_dig_gives_the_reason_and_changes_nothing),
          cmocka_unit_test(a_dug_wall_can_be_walked_through),
          cmocka_unit_test(the_autoplayer_arrives_while_digging_and_loses_nothing),
          cmocka_unit_test(a_controller_works_while_others_come_and_go),
          cmocka_unit_test(a_game_controller_works_the_controls))
