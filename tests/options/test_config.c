/* Config structs: the same settings as the names, for programs built against any version. */
#include "support/option_table.h"
#include "support/recipe.h"

/* Any config struct with room to spare: its size, then fields of 32 bits. */
typedef struct config {
    uint32_t struct_size;
    int32_t fields[19];
} config;

typedef struct section {
    const char *prefix;
    digdun_status (*get)(const digdun_generator *, void *);
    digdun_status (*set)(digdun_generator *, const void *, digdun_error *);
    uint32_t size;
    const char *keys[15]; /* in the order of the fields */
} section;

#define UNTYPED(name, getter, setter)                                                              \
    static digdun_status get_##name(const digdun_generator *generator, void *values) {             \
        return getter;                                                                             \
    }                                                                                              \
    static digdun_status set_##name(digdun_generator *generator, const void *values,               \
                                    digdun_error *error) {                                         \
        return setter;                                                                             \
    }
#define UNTYPED_SECTION(name)                                                                      \
    UNTYPED(name, digdun_get_##name(generator, values), digdun_set_##name(generator, values, error))
#define UNTYPED_EXCAVATOR(n)                                                                       \
    UNTYPED(excavator_##n, digdun_get_excavator(generator, n, values),                             \
            digdun_set_excavator(generator, n, values, error))

UNTYPED_SECTION(world)
UNTYPED_SECTION(bounds)
UNTYPED_SECTION(leveling)
UNTYPED_SECTION(dig)
UNTYPED_SECTION(hub)
UNTYPED_SECTION(branch)
UNTYPED_SECTION(rooms)
UNTYPED_SECTION(loops)
UNTYPED_SECTION(route)
UNTYPED_SECTION(pools)
UNTYPED_SECTION(doors)
UNTYPED_SECTION(maze)
UNTYPED_SECTION(prefab)
UNTYPED_SECTION(regions)
UNTYPED_SECTION(chambers)
UNTYPED_SECTION(graph)
UNTYPED_SECTION(carve)
UNTYPED_SECTION(landmarks)
UNTYPED_SECTION(gates)
UNTYPED_SECTION(dressing)
UNTYPED_EXCAVATOR(0)
UNTYPED_EXCAVATOR(1)
UNTYPED_EXCAVATOR(2)
UNTYPED_EXCAVATOR(3)

#define SECTION(prefix, name, type, ...)                                                           \
    {                                                                                              \
        prefix, get_##name, set_##name, sizeof(digdun_##type##_config), {                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }
#define EXCAVATOR(n)                                                                               \
    SECTION("excavator." #n, excavator_##n, excavator, "side", "start_rise", "east", "west",       \
            "north", "south", "up", "down", "share", "max_distance")

static const section sections[] = {
    SECTION("dungeon", world, world, "method", "cell_mm", "step_mm", "headroom", "overpasses",
            "attempts"),
    SECTION("dungeon", bounds, bounds, "width", "depth", "height"),
    SECTION("leveling", leveling, leveling, "max_slope_rise", "slope", "lift", "terrace",
            "straight"),
    SECTION("dig", dig, dig, "cells", "excavators", "order", "straightness", "max_rise",
            "cross_links", "extra_rock"),
    SECTION("hub", hub, hub, "size", "extra_height"),
    SECTION("branch", branch, branch, "rule", "back", "max_back", "max_run", "min_back"),
    SECTION("rooms", rooms, room, "ratio_percent", "min_size", "max_size", "extra_height",
            "min_count", "shapes", "drawn_percent"),
    SECTION("loops", loops, loop, "count", "min_count", "attempts", "origins", "min_length",
            "max_length", "min_detour"),
    SECTION("route", route, route, "teams", "start_zone", "starts", "goals", "min_distance",
            "dead_ends", "min_length", "ends", "party", "start_at"),
    SECTION("maze", maze, maze, "width", "depth", "walks", "braid_percent", "goal"),
    SECTION("prefab", prefab, prefab, "rooms", "selection_percent", "room_door_factor_percent",
            "join_distance", "prune", "max_units"),
    SECTION("regions", regions, regions, "count", "min_size", "max_size", "grow_percent",
            "max_ordinal_gap", "loop_percent", "special_percent", "special_first", "special_last",
            "special_max", "special_spacing", "special_pity", "pity_overrides", "goal"),
    SECTION("chambers", chambers, chambers, "rooms", "passage_percent", "max_rise"),
    SECTION("graph", graph, graph, "max_rise", "rooms", "patterns"),
    SECTION("carve", carve, carve, "trim_percent", "width", "erode_percent"),
    SECTION("landmarks", landmarks, landmark, "hollows", "chasms", "hollow_size", "chasm_size",
            "chasm_depth"),
    SECTION("gates", gates, gate, "count"),
    SECTION("pools", pools, pool, "count", "kinds", "min_size", "max_size", "bridges"),
    SECTION("doors", doors, door, "percent", "secret_percent"),
    SECTION("dressing", dressing, dressing, "enabled", "theme", "props_percent", "lights_per_100",
            "monsters_per_100", "safe_distance", "items_per_100", "treasures", "quest"),
    EXCAVATOR(0),
    EXCAVATOR(1),
    EXCAVATOR(2),
    EXCAVATOR(3),
};

static const section *const sections_end = sections + DDN_COUNT(sections);

static int32_t field_count(const section *part) {
    return (int32_t)(part->size / sizeof(int32_t)) - 1;
}

/* Leaves out the x and z that follow a column's switch. They are tested with the ends. */
static int32_t key_count(const section *part) {
    int32_t count = 0;
    while (count < field_count(part) && part->keys[count])
        count++;
    return count;
}

static digdun_option_info option_of(const section *part, int32_t field) {
    return option_at(option_named(formatted("%s.%s", part->prefix, part->keys[field]).text));
}

static int32_t unusual_value(digdun_option_info option) {
    return option.default_value == option.maximum ? option.minimum : option.maximum;
}

/* Bytes beyond `size` are left as 0x55. */
static config read_config(const digdun_generator *generator, const section *part, uint32_t size) {
    config values;
    memset(&values, 0x55, sizeof values);
    values.struct_size = size;
    assert_ok(part->get(generator, &values));
    assert_int_equal(values.struct_size, size);
    return values;
}

static void assert_field_is_option(const section *part, int32_t field) {
    digdun_option_info option = option_of(part, field);
    short_text recipe =
        option.type == DIGDUN_OPTION_COLUMN
            ? formatted("%s=0,0", option.name)
            : formatted("%s=%s", option.name, value_text(&option, unusual_value(option)).text);
    digdun_generator *by_struct = generator_with("");
    digdun_generator *by_name = generator_with(recipe.text);

    config values = read_config(by_struct, part, part->size);
    assert_int_equal(values.fields[field], option.default_value);
    values.fields[field] = unusual_value(option);
    assert_ok(part->set(by_struct, &values, NULL));
    assert_string_equal(recipe_of(by_struct), recipe.text);
    config named = read_config(by_name, part, part->size);
    assert_memory_equal(&named, &values, sizeof values);

    digdun_generator_destroy(by_struct);
    digdun_generator_destroy(by_name);
}

TEST(every_field_is_the_option_of_its_name) {
    int32_t options = 2; /* dungeon.keep_out and graph.ways */
    for (const section *part = sections; part < sections_end; part++)
        for (int32_t field = 0; field < key_count(part); field++, options++)
            assert_field_is_option(part, field);
    assert_int_equal(options, digdun_option_count());
}

static config unusual_config(const section *part, uint32_t size) {
    config values = {.struct_size = size};
    for (int32_t field = 0; field < key_count(part); field++)
        values.fields[field] = unusual_value(option_of(part, field));
    return values;
}

TEST(one_field_out_of_range_is_named_and_nothing_changes) {
    digdun_generator *generator = generator_with("");
    for (const section *part = sections; part < sections_end; part++) {
        for (int32_t wrong = 0; wrong < 2 * key_count(part); wrong++) {
            digdun_option_info option = option_of(part, wrong / 2);
            config values = unusual_config(part, part->size);
            /* In a struct, shapes of 0 mean boxes. */
            const int32_t below =
                strcmp(option.name, "rooms.shapes") == 0 ? -1 : option.minimum - 1;
            values.fields[wrong / 2] = wrong % 2 ? option.maximum + 1 : below;
            digdun_error error;
            assert_int_equal(part->set(generator, &values, &error), DIGDUN_ERROR_OPTION);
            assert_string_equal(error.subject, option.name);
        }
    }
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

TEST(an_older_struct_reads_and_changes_only_its_own_fields) {
    for (const section *part = sections; part < sections_end; part++) {
        int32_t last = field_count(part) - 1;
        digdun_generator *generator = generator_with("");
        config values = unusual_config(part, part->size - 4);
        assert_ok(part->set(generator, &values, NULL));

        config older = read_config(generator, part, part->size - 4);
        assert_memory_equal(&older, &values, part->size - 4);
        assert_int_equal(older.fields[last], 0x55555555);
        assert_int_equal(read_config(generator, part, part->size).fields[last],
                         last < key_count(part) ? option_of(part, last).default_value : 0);
        digdun_generator_destroy(generator);
    }
}

TEST(a_newer_struct_is_taken_only_while_its_new_fields_are_zero) {
    for (const section *part = sections; part < sections_end; part++) {
        uint32_t size = part->size + 8;
        digdun_generator *generator = generator_with("");
        config values = unusual_config(part, size);
        values.fields[field_count(part) + 1] = 1;
        assert_int_equal(part->set(generator, &values, NULL), DIGDUN_ERROR_UNSUPPORTED);
        assert_string_equal(recipe_of(generator), "");

        values.fields[field_count(part) + 1] = 0;
        assert_ok(part->set(generator, &values, NULL));
        config newer = read_config(generator, part, size);
        assert_memory_equal(&newer, &values, size);
        digdun_generator_destroy(generator);
    }
}

TEST(a_bad_size_pointer_or_excavator_is_refused) {
    digdun_generator *generator = generator_with("");
    for (const section *part = sections; part < sections_end; part++) {
        const uint32_t bad_sizes[] = {0, 3, part->size - 1, UINT32_MAX - 3};
        for (int32_t i = 0; i < DDN_COUNT(bad_sizes); i++) {
            config values = unusual_config(part, bad_sizes[i]);
            assert_int_equal(part->set(generator, &values, NULL), DIGDUN_ERROR_ARGUMENT);
            assert_int_equal(part->get(generator, &values), DIGDUN_ERROR_ARGUMENT);
        }
        config values = unusual_config(part, part->size);
        assert_int_equal(part->set(NULL, &values, NULL), DIGDUN_ERROR_ARGUMENT);
        assert_int_equal(part->get(NULL, &values), DIGDUN_ERROR_ARGUMENT);
        assert_int_equal(part->set(generator, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
        assert_int_equal(part->get(generator, NULL), DIGDUN_ERROR_ARGUMENT);
    }
    digdun_excavator_config excavator = {.struct_size = sizeof excavator, .share = 1};
    for (int32_t index = -1; index <= DIGDUN_MAX_EXCAVATORS; index += DIGDUN_MAX_EXCAVATORS + 1) {
        assert_int_equal(digdun_set_excavator(generator, index, &excavator, NULL),
                         DIGDUN_ERROR_ARGUMENT);
        assert_int_equal(digdun_get_excavator(generator, index, &excavator), DIGDUN_ERROR_ARGUMENT);
    }
    assert_string_equal(recipe_of(generator), "");
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_field_is_the_option_of_its_name),
          cmocka_unit_test(one_field_out_of_range_is_named_and_nothing_changes),
          cmocka_unit_test(an_older_struct_reads_and_changes_only_its_own_fields),
          cmocka_unit_test(a_newer_struct_is_taken_only_while_its_new_fields_are_zero),
          cmocka_unit_test(a_bad_size_pointer_or_excavator_is_refused))
