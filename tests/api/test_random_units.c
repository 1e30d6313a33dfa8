/* Random sets of prefab units, sound and spoiled: each verifies, or is refused with its cause. */
#include "support/graph.h"
#include "support/random_options.h"
#include "support/units.h"

enum {
    RUNS = 1500,
    SIZE = 13
};

/* Each row ends in a slash, so that the whole is a drawing. */
typedef struct canvas {
    int32_t width, depth;
    char text[SIZE * (SIZE + 1) + 1];
} canvas;

static char *spot(canvas *c, int32_t x, int32_t z) {
    return &c->text[z * (c->width + 1) + x];
}

static char at(canvas *c, int32_t x, int32_t z) {
    if (x < 0 || x >= c->width || z < 0 || z >= c->depth)
        return '_';
    return *spot(c, x, z);
}

static bool is_floor(char character) {
    return !strchr("_#+", character);
}

static int32_t level_of(char floor) {
    return floor >= '1' && floor <= '9' ? floor - '0' : 0;
}

/* Long strides enclose holes. Heights rise eastwards, in steps or in cliffs. */
static void draw_floor(ddn_random *random, canvas *c) {
    int32_t rise = ddn_random_below(random, 3) ? 0 : ddn_random_between(random, 1, 4);
    int32_t x = ddn_random_between(random, 1, c->width - 2);
    int32_t z = ddn_random_between(random, 1, c->depth - 2);
    for (int32_t strides = ddn_random_between(random, 1, 12); strides > 0; strides--) {
        int32_t side = ddn_random_below(random, 4);
        for (int32_t steps = ddn_random_between(random, 1, SIZE); steps > 0; steps--) {
            int32_t level = ddn_min(x / 3 * rise, 9);
            bool lettered = level == 0 && ddn_random_below(random, 12) == 0;
            *spot(c, x, z) =
                (char)(lettered ? 'A' + ddn_random_below(random, 26) : ".123456789"[level]);
            x = ddn_clamp(x + step_x[side], 1, c->width - 2);
            z = ddn_clamp(z + step_z[side], 1, c->depth - 2);
        }
    }
}

static void draw_walls(canvas *c) {
    for (int32_t i = 0; i < 9 * c->width * c->depth; i++) {
        int32_t x = i / 9 % c->width;
        int32_t z = i / 9 / c->width;
        if (at(c, x, z) == '_' && is_floor(at(c, x + i % 3 - 1, z + i % 9 / 3 - 1)))
            *spot(c, x, z) = '#';
    }
}

static bool try_door(ddn_random *random, canvas *c) {
    int32_t x = ddn_random_below(random, c->width);
    int32_t z = ddn_random_below(random, c->depth);
    int32_t facing = ddn_random_below(random, 4);
    int32_t width = ddn_random_below(random, 5) ? 1 : ddn_random_between(random, 2, 3);
    int32_t dx = step_x[facing];
    int32_t dz = step_z[facing];
    for (int32_t i = -1; i <= width; i++) {
        int32_t door_x = x + i * dz;
        int32_t door_z = z + i * dx;
        char behind = at(c, door_x - dx, door_z - dz);
        bool passable = at(c, door_x + dx, door_z + dz) == '_' && is_floor(behind) &&
                        level_of(behind) == level_of(at(c, x - dx, z - dz));
        if (at(c, door_x, door_z) != '#' || (i >= 0 && i < width && !passable))
            return false;
    }
    for (int32_t i = 0; i < width; i++)
        *spot(c, x + i * dz, z + i * dx) = '+';
    return true;
}

static canvas sound_drawing(ddn_random *random) {
    canvas c = {0};
    int32_t largest = ddn_random_below(random, 2) ? 6 : SIZE;
    c.width = ddn_random_between(random, 3, largest);
    c.depth = ddn_random_between(random, 3, largest);
    for (int32_t z = 0; z < c.depth; z++) {
        memset(spot(&c, 0, z), '_', (size_t)c.width);
        *spot(&c, c.width, z) = '/';
    }
    draw_floor(random, &c);
    draw_walls(&c);
    int32_t wanted = ddn_random_between(random, 1, 6);
    for (int32_t doors = 0, tries = 0; doors == 0 || (doors < wanted && tries < 1500); tries++)
        doors += try_door(random, &c);
    return c;
}

static void draw_keys(ddn_random *random, digdun_generator *generator, int32_t index) {
    static const struct {
        int32_t percent;
        const char *value;
    } keys[] = {{30, "weight=9"},  {8, "min_uses=1"}, {3, "min_uses=3"}, {12, "max_uses=3"},
                {4, "role=start"}, {4, "role=goal"},  {10, "height=12"}, {15, "turn=off"},
                {50, "mirror=on"}, {20, "dress=on"}},
      door_keys[] = {{8, "socket=arch"},
                     {5, "socket=ARCH"},
                     {6, "selection_percent=0"},
                     {6, "selection_percent=100"}};
    if (index % 2 == 1)
        apply_recipe(generator, formatted("unit.%d.group=passage", index).text);
    for (int32_t i = 0; i < DDN_COUNT(keys); i++)
        if (ddn_random_below(random, 100) < keys[i].percent)
            apply_recipe(generator, formatted("unit.%d.%s", index, keys[i].value).text);
    for (int32_t door = 0; door < unit_at(generator, index).door_count; door++)
        for (int32_t i = 0; i < DDN_COUNT(door_keys); i++)
            if (ddn_random_below(random, 100) < door_keys[i].percent)
                apply_recipe(generator,
                             formatted("unit.%d.door.%d.%s", index, door, door_keys[i].value).text);
}

TEST(each_set_of_sound_units_verifies_or_names_its_cause) {
    digdun_generator *generator = generator_with("");
    int32_t succeeded = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        ddn_random random = {(uint64_t)run};
        digdun_reset_settings(generator);
        apply_recipe(generator, "prefab");
        if (run % 2 == 1)
            draw_options(&random, generator, DIGDUN_METHOD_PREFAB);
        int32_t count = ddn_random_between(&random, 1, 8);
        for (int32_t index = 0; index < count; index++) {
            apply_recipe(generator,
                         formatted("unit.%d=%s", index, sound_drawing(&random).text).text);
            draw_keys(&random, generator, index);
        }
        succeeded += verifies_or_names_its_cause(generator, run);
    }
    digdun_generator_destroy(generator);
    print_message("%d of %d random sets gave a dungeon\n", succeeded, RUNS);
    assert_between(succeeded, 0.3 * RUNS, 0.95 * RUNS);
}

/* Scatters doors and pools over a sound drawing's floor, and leaves the rest to `mend`. */
static canvas furnished_drawing(ddn_random *random) {
    static const char fittings[] = "++ss~~dl=";
    canvas c = sound_drawing(random);
    const int32_t percent = ddn_random_below(random, 3) * 15;
    for (char *column = c.text; *column; column++) {
        if (*column != '/' && is_floor(*column) && ddn_random_below(random, 100) < percent)
            *column = fittings[ddn_random_below(random, DDN_COUNT(fittings) - 1)];
    }
    return c;
}

TEST(each_set_with_doors_pools_and_roles_verifies_or_names_its_cause) {
    static const char *const extras[] = {"", "route.starts=3 route.goals=3", "gates.count=1",
                                         RICH_WORLD, ("route.goals=2 gates.count=1" RICH_WORLD)};
    digdun_generator *generator = generator_with("");
    int32_t succeeded = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        ddn_random random = {(uint64_t)run};
        digdun_reset_settings(generator);
        apply_recipe(generator, "prefab" SMALL_SET);
        if (run % 4 == 1)
            draw_options(&random, generator, DIGDUN_METHOD_PREFAB);
        apply_recipe(generator, extras[run % DDN_COUNT(extras)]);
        for (int32_t index = 0; index < 4; index++) {
            const short_text name = formatted("%d", index);
            if (add_mended_unit(generator, name.text, furnished_drawing(&random).text, NULL))
                apply_recipe(generator, formatted("unit.%d=" SPRING_DRAWING, index).text);
            draw_keys(&random, generator, index);
            if (index % 2 == 0 && ddn_random_below(&random, 3) == 0)
                apply_recipe(generator,
                             formatted("unit.%d.role=%s", index, index ? "side" : "hub").text);
            if (ddn_random_below(&random, 2) == 0)
                apply_recipe(generator, formatted("unit.%d.dress=on", index).text);
        }
        succeeded += verifies_or_names_its_cause(generator, run);
    }
    digdun_generator_destroy(generator);
    print_message("%d of %d random sets gave a dungeon\n", succeeded, RUNS);
    assert_at_least(succeeded, 0.3 * RUNS);
}

static bool names_a_place_in(const canvas *c, const char *message) {
    for (int32_t row = 1; row <= c->depth + 2; row++)
        for (int32_t column = 1; column <= 2 * c->width + 2; column++)
            if (strstr(message,
                       formatted("unit.odd: row %d, column %d (here): ", row, column).text))
                return true;
    return false;
}

TEST(a_spoiled_drawing_is_refused_with_a_place_or_is_laid_as_drawn) {
    static const char characters[] = "__##..++129Z/xs~l";
    int32_t refused = 0;
    int32_t laid = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        ddn_random random = {(uint64_t)run};
        canvas c = sound_drawing(&random);
        for (int32_t slips = ddn_random_between(&random, 1, 2); slips > 0; slips--) {
            int32_t place = ddn_random_below(&random, c.depth * (c.width + 1));
            c.text[place] = characters[ddn_random_below(&random, DDN_COUNT(characters) - 1)];
        }
        digdun_generator *generator = generator_with("prefab prefab.rooms=6" SMALL_SET);
        digdun_error error;
        digdun_status status = add_drawn_unit(generator, "odd", c.text, "here", &error);
        if (status == DIGDUN_OK) {
            apply_recipe(generator, "unit.odd.min_uses=1 unit.odd.mirror=on");
            laid += verifies_or_names_its_cause(generator, run);
        } else {
            assert_that(status == DIGDUN_ERROR_OPTION && names_a_place_in(&c, error.message),
                        "%s: %s", c.text, error.message);
            refused++;
        }
        digdun_generator_destroy(generator);
    }
    assert_between(refused, 0.4 * RUNS, 0.9 * RUNS);
    assert_at_least(laid, 0.5 * (RUNS - refused));
}

RUN_TESTS(cmocka_unit_test(each_set_of_sound_units_verifies_or_names_its_cause),
          cmocka_unit_test(each_set_with_doors_pools_and_roles_verifies_or_names_its_cause),
          cmocka_unit_test(a_spoiled_drawing_is_refused_with_a_place_or_is_laid_as_drawn))
