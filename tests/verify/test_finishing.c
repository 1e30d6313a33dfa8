/* digdun_verify() against damaged landmarks, gates and markers, one rule at a time. */
#include "support/damage.h"
#include "support/units.h"

static digdun_dungeon *furnished(void) {
    return dungeon_from("halls gates.count=2 dressing.theme=building dressing.props_percent=100 "
                        "dressing.lights_per_100=50",
                        1);
}

static ddn_marker *marker_of(digdun_dungeon *dungeon, int32_t kind, int32_t mount) {
    for (int32_t i = 0; i < dungeon->markers.count; i++)
        if (dungeon->markers.items[i].kind == kind && dungeon->markers.items[i].mount == mount)
            return &dungeon->markers.items[i];
    fail_at(__FILE__, __LINE__, "no marker of kind %d has mount %d", kind, mount);
}

static digdun_landmark *landmark_of(digdun_dungeon *dungeon, int32_t kind) {
    for (int32_t i = 0; i < dungeon->landmarks.count; i++)
        if (dungeon->landmarks.items[i].record.kind == kind)
            return &dungeon->landmarks.items[i].record;
    fail_at(__FILE__, __LINE__, "there is no landmark of kind %d", kind);
}

/* In `damage`, `d` is a sound dungeon. */
#define ASSERT_FOUND(damage, rule, words) assert_breaks((d = furnished(), (damage), d), rule, words)
#define STANDING(kind) marker_of(d, DIGDUN_MARKER_##kind, DIGDUN_MOUNT_FLOOR)
#define LIGHT_ON(mount) marker_of(d, DIGDUN_MARKER_LIGHT, DIGDUN_MOUNT_##mount)
#define LANDMARK(kind) landmark_of(d, DIGDUN_LANDMARK_##kind)

/* Some damage needs the right place. Every `choice` is tried on a sound dungeon, and one at least
 * must break this rule. */
static void assert_some_choice_breaks(const char *recipe,
                                      void (*damage)(digdun_dungeon *, int32_t choice),
                                      const char *rule, const char *words) {
    digdun_generator *generator = generator_with(recipe);
    bool found = false;
    for (int32_t choice = 0; choice < 300 && !found; choice++) {
        digdun_dungeon *dungeon = verified_dungeon(generator, 1);
        damage(dungeon, choice);
        digdun_error error;
        found = digdun_verify(dungeon, &error) == DIGDUN_ERROR_RULE &&
                strcmp(error.subject, rule) == 0 && strstr(error.message, words);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_generator_destroy(generator);
    assert_that(found, "[%s] never broke \"%s: ... %s\"", recipe, rule, words);
}

TEST(what_cannot_be_followed_breaks_records) {
    digdun_dungeon *d = NULL;
    ASSERT_FOUND(STANDING(ITEM)->cell = -1, "records", "marker");
    ASSERT_FOUND(STANDING(ITEM)->tag = DDN_FIRST_RULE_TAG, "records", "marker");
    ASSERT_FOUND(LIGHT_ON(WALL)->glow = DDN_GLOWS, "records", "marker");
    ASSERT_FOUND(d->gates.items[1].key = d->cells.count, "records", "gate 1");
    ASSERT_FOUND(LANDMARK(CHASM)->area.depth = 10, "records", "landmark");
    ASSERT_FOUND(d->landmarks.items[1].next = 1, "records", "landmark 1");
    ASSERT_FOUND(d->landmark_chains.items[0] = 99, "records", "landmark chain 0");
    ASSERT_FOUND(d->landmark_chains.count = 0, "records", "chains");
}

TEST(a_misshapen_landmark_is_found) {
    digdun_dungeon *d = NULL;
    ASSERT_FOUND(LANDMARK(HOLLOW)->area.depth++, "landmarks", "no square");
    ASSERT_FOUND(LANDMARK(HOLLOW)->area.x += 3, "landmarks", "does not cover");
    ASSERT_FOUND(LANDMARK(HOLLOW)->floor--, "landmarks", "floor or ceiling");
    ASSERT_FOUND(LANDMARK(HOLLOW)->rows[1] = 5, "landmarks", "wrong columns");
    ASSERT_FOUND(LANDMARK(HOLLOW)->rows[8] = 1, "landmarks", "wrong columns");
    ASSERT_FOUND(
        memcpy(LANDMARK(CHASM)->rows, LANDMARK(HOLLOW)->rows, sizeof LANDMARK(CHASM)->rows),
        "landmarks", "wrong columns");
}

static void move_first_hollow(digdun_dungeon *dungeon, int32_t cell) {
    digdun_landmark *hollow = landmark_of(dungeon, DIGDUN_LANDMARK_HOLLOW);
    const ddn_cell *anchor = &dungeon->cells.items[cell];
    for (int32_t i = 0; i < dungeon->markers.count; i++)
        if (dungeon->markers.items[i].mount == DIGDUN_MOUNT_LANDMARK &&
            dungeon->markers.items[i].cell == hollow->anchor)
            dungeon->markers.items[i].cell = cell;
    hollow->anchor = cell;
    hollow->area.x = anchor->x;
    hollow->area.z = anchor->z;
    hollow->floor = anchor->floor + 2;
    hollow->ceiling = anchor->floor + 5;
}

/* Deeper or shallower chasms, which some slope beside one passes through. */
static void change_chasm_depth(digdun_dungeon *dungeon, int32_t choice) {
    dungeon->settings.landmarks.chasm_depth = 1 + choice % 8;
    digdun_landmark *chasm = landmark_of(dungeon, DIGDUN_LANDMARK_CHASM);
    chasm->floor = dungeon->cells.items[chasm->anchor].floor - 1 - choice % 8;
}

TEST(a_landmark_in_the_wrong_place_is_found) {
    assert_some_choice_breaks("tower dungeon.headroom=8 leveling.max_slope_rise=6 "
                              "dig.max_rise=6 landmarks.chasms=1",
                              change_chasm_depth, "chasms", "slopes through");
    assert_some_choice_breaks("flat", move_first_hollow, "landmarks", "another kind of cell");
    assert_some_choice_breaks("flat", move_first_hollow, "windows", "over 6 cells away");
    assert_some_choice_breaks("descent", move_first_hollow, "hollows", "not 2 steps below");
    assert_some_choice_breaks("flat landmarks.hollows=99", move_first_hollow, "apart",
                              "meets that of");
    assert_some_choice_breaks("tower", move_first_hollow, "bounds", "anchors a hollow");
    assert_some_choice_breaks("prefab prefab.rooms=40" SMALL_SET " unit.cross.dress=on",
                              move_first_hollow, "dress", "meets unit");
}

static void move_gate_along_route(digdun_dungeon *dungeon, int32_t choice) {
    const int32_t *step = &dungeon->route.items[choice % (dungeon->route.count - 1)];
    digdun_gate *gate = &dungeon->gates.items[0];
    *gate = (digdun_gate){.from = step[0],
                          .to = step[1],
                          .side = ddn_side_to(&dungeon->cells.items[step[0]], step[1]),
                          .key = gate->key};
}

static void move_key(digdun_dungeon *dungeon, int32_t cell) {
    dungeon->gates.items[0].key = cell;
}

static digdun_gate turned_round(digdun_gate gate) {
    return (digdun_gate){
        .from = gate.to, .to = gate.from, .side = ddn_opposite(gate.side), .key = gate.key};
}

static void swap_first_gates(digdun_dungeon *dungeon) {
    const digdun_gate first = dungeon->gates.items[0];
    dungeon->gates.items[0] = dungeon->gates.items[1];
    dungeon->gates.items[1] = first;
}

TEST(a_gate_that_does_not_bar_the_way_is_found) {
    digdun_dungeon *d = NULL;
    ASSERT_FOUND(d->gates.count--, "gates", "not gates.count 2");
    ASSERT_FOUND(d->gates.items[0].side ^= 1, "gates", "no flat link");
    ASSERT_FOUND(d->gates.items[0] = turned_round(d->gates.items[0]), "gates", "along the route");
    ASSERT_FOUND(d->gates.items[1] = d->gates.items[0], "gates", "on one link");
    ASSERT_FOUND(swap_first_gates(d), "gates", "out of order");
    assert_some_choice_breaks("descent gates.count=1", move_gate_along_route, "gates",
                              "no flat link");
    assert_some_choice_breaks("flat labyrinth gates.count=1", move_gate_along_route, "gates",
                              "a loop leads round");
    assert_some_choice_breaks("flat route.starts=4 gates.count=1", move_gate_along_route, "gates",
                              "a start beyond");
    assert_some_choice_breaks("flat route.goals=4 gates.count=1", move_gate_along_route, "gates",
                              "a goal before");
}

TEST(a_key_in_the_wrong_place_is_found) {
    digdun_dungeon *d = NULL;
    ASSERT_FOUND(move_key(d, d->starts.items[0].cell), "keys", "is taken");
    ASSERT_FOUND(move_key(d, d->hub), "keys", "is taken");
    ASSERT_FOUND(d->gates.items[1].key = d->gates.items[0].key, "keys", "is taken");
    ASSERT_FOUND(move_key(d, d->route.items[d->route.count - 2]), "keys", "beyond its gate");
    ASSERT_FOUND(STANDING(ITEM)->cell = d->gates.items[0].key, "markers", "two things");
}

TEST(a_marker_off_its_mount_or_on_anothers_is_found) {
    digdun_dungeon *d = NULL;
    ASSERT_FOUND(STANDING(ITEM)->tag = DDN_FIRST_LETTER_TAG, "markers", "does not suit its kind");
    ASSERT_FOUND(STANDING(ITEM)->mount = DIGDUN_MOUNT_WALL, "markers", "does not suit its kind");
    ASSERT_FOUND(*STANDING(ITEM) = *STANDING(MONSTER), "markers", "two things");
    ASSERT_FOUND(*LIGHT_ON(LANDMARK) = *LIGHT_ON(WALL), "markers", "two things");
    ASSERT_FOUND(STANDING(MONSTER)->cell = d->goals.items[0].cell, "markers", "a start or a goal");
    ASSERT_FOUND(STANDING(MONSTER)->offset[1]++, "mounts", "mount 0");
    ASSERT_FOUND(STANDING(MONSTER)->offset[0] = DDN_MARKER_PARTS, "mounts", "mount 0");
    ASSERT_FOUND(LIGHT_ON(WALL)->facing ^= 2, "mounts", "mount 1");
    ASSERT_FOUND(LIGHT_ON(CEILING)->offset[1] = 0, "mounts", "mount 2");
    ASSERT_FOUND(LIGHT_ON(WALL)->mount = DIGDUN_MOUNT_PILLAR, "mounts", "mount 3");
    ASSERT_FOUND(LIGHT_ON(LANDMARK)->cell = d->hub, "mounts", "mount 4");
}

static void move_a_prop(digdun_dungeon *dungeon, int32_t cell) {
    marker_of(dungeon, DIGDUN_MARKER_PILLAR, DIGDUN_MOUNT_FLOOR)->cell = cell;
}

TEST(dressing_of_a_kind_that_does_not_belong_there_is_found) {
    digdun_dungeon *d = NULL;
    ASSERT_FOUND(STANDING(QUEST)->kind = DIGDUN_MARKER_PILLAR, "props", "flat, dry room cell");
    ASSERT_FOUND(STANDING(QUEST)->kind = DIGDUN_MARKER_MONSTER, "monsters", "no flat corner");
    ASSERT_FOUND(STANDING(QUEST)->kind = DIGDUN_MARKER_ITEM, "items", "no room or dead end");
    ASSERT_FOUND(STANDING(QUEST)->kind = DIGDUN_MARKER_TREASURE, "quest", "there are 0");
    ASSERT_FOUND(STANDING(ITEM)->kind = DIGDUN_MARKER_QUEST, "quest", "not the hub");
    ASSERT_FOUND(LIGHT_ON(WALL)->glow = 0, "lights", "colour");
    ASSERT_FOUND(d->markers.count--, "tallies", "the report does not say");
    assert_some_choice_breaks("flat halls dressing.theme=building dressing.lights_per_100=0",
                              move_a_prop, "props", "no way round");
}

TEST(options_are_held_against_landmarks_and_markers) {
    static const char traps[] = "marker.trap.count=60";
    static const false_claim claims[] = {
        {"", "landmarks.hollow_size=4", "landmarks", "size"},
        {"", "landmarks.chasm_size=2", "landmarks", "size"},
        {"", "landmarks.chasm_depth=4", "landmarks", "floor or ceiling"},
        {"", "landmarks.hollows=3", "tallies", "too many"},
        {"", "landmarks.chasms=3", "tallies", "chasms has 2 of 3"},
        {"", "gates.count=1", "gates", "there are 0"},
        {"", "dressing.enabled=off", "dress", "dressing.enabled"},
        {"", "dressing.quest=off", "quest", "there are 1"},
        {"", "dressing.safe_distance=500", "monsters", "safe_distance 500"},
        {"", "dressing.treasures=1", "tallies", "treasures"},
        {"", "dressing.monsters_per_100=5", "tallies", "monsters"},
        {"", "dressing.items_per_100=2", "tallies", "items"},
        {"", "dressing.lights_per_100=13", "tallies", "lights"},
        {"", "dressing.theme=building", "lights", "colour"},
        {"halls dressing.lights_per_100=90", "dressing.theme=street", "mounts", "mount 2"},
        {"halls", "dressing.props_percent=0", "props", "rules out"},
        {"halls", "dungeon.cell_mm=999", "props", "rules out"},
        {"prefab landmarks.hollows=0" SMALL_SET " unit.cross.dress=on", "unit.cross.dress=off",
         "dress", "its unit"},
        {traps, "marker.trap.count=59", "tallies", "marker.trap"},
        {traps, "marker.trap.where=room", "custom", "marker.trap.where"},
        {traps, "marker.trap.from_percent=50", "custom", "of the way"},
        {traps, "marker.trap.to_percent=50", "custom", "of the way"},
        {"marker.trap.count=99 marker.trap.min_spacing=4", "marker.trap.min_spacing=5", "custom",
         "min_spacing 5"},
        {"marker.trap.count=99 marker.trap.min_spacing=5", "marker.trap.min_spacing=6", "custom",
         "min_spacing 6"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

RUN_TESTS(cmocka_unit_test(what_cannot_be_followed_breaks_records),
          cmocka_unit_test(a_misshapen_landmark_is_found),
          cmocka_unit_test(a_landmark_in_the_wrong_place_is_found),
          cmocka_unit_test(a_gate_that_does_not_bar_the_way_is_found),
          cmocka_unit_test(a_key_in_the_wrong_place_is_found),
          cmocka_unit_test(a_marker_off_its_mount_or_on_anothers_is_found),
          cmocka_unit_test(dressing_of_a_kind_that_does_not_belong_there_is_found),
          cmocka_unit_test(options_are_held_against_landmarks_and_markers))
