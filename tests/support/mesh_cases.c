#include "mesh_cases.h"

#include "caves.h"
#include "random_options.h"
#include "units.h"

#define STEEP " dungeon.headroom=8 leveling.max_slope_rise=6"
#define CROWDED " landmarks.hollows=100 landmarks.chasms=100 dressing.lights_per_100=60"
#define FURNISHED                                                                                  \
    " doors.percent=80 doors.secret_percent=40 pools.count=12 pools.kinds=water,deep,lava"

static const char *const awkward[] = {
    "leveling.slope=stairs leveling.lift=rope leveling.terrace=off dressing.lights_per_100=100",
    "tower leveling.lift=elevator leveling.terrace=off" CROWDED,
    "leveling.slope=stairs leveling.terrace=off dig.max_rise=8" STEEP CROWDED,
    "tower dig.max_rise=6 rooms.extra_height=5" STEEP CROWDED,
    "leveling.max_slope_rise=0 leveling.lift=elevator landmarks.hollow_size=2" CROWDED,
    "labyrinth landmarks.hollow_size=9 landmarks.chasm_size=9 landmarks.chasm_depth=32" CROWDED,
    "flat landmarks.chasm_size=2 landmarks.chasm_depth=1" CROWDED,
    "halls dig.cells=300 rooms.extra_height=32 hub.size=5 hub.extra_height=32 "
    "dressing.props_percent=100",
    "dungeon.cell_mm=1501 dungeon.step_mm=333 leveling.slope=stairs dressing.props_percent=100",
    "dungeon.cell_mm=777 dungeon.step_mm=9001 leveling.lift=rope leveling.terrace=off",
};

static const char *const furnished[] = {
    "halls dig.cells=500" FURNISHED,
    "flat rooms.ratio_percent=60 loops.count=8" FURNISHED,
    "tower leveling.lift=elevator leveling.slope=stairs dressing.props_percent=100" CROWDED
        FURNISHED,
};

enum {
    RANDOM_OPTION_CASES = 4,
    RANDOM_UNIT_CASES = 3,
    MOST_RANDOM_CELLS = 1600
};

/* Rough ground strewn with rock, with a door on two sides. It has what digging never makes:
 * saddles, pits, and cells that touch only at an edge. */
static short_text rough_drawing(ddn_random *random) {
    const int32_t size = ddn_random_between(random, 5, 8);
    const int32_t highest = ddn_random_below(random, 2) ? 1 : ddn_random_below(random, 10);
    short_text drawing = {""};
    char *next = drawing.text;
    for (int32_t z = 0; z < size; z++) {
        for (int32_t x = 0; x < size; x++) {
            if (x == 0 || z == 0 || x == size - 1 || z == size - 1)
                *next++ = x == 2 ? '+' : '#';
            else if (ddn_random_percent(random, 20))
                *next++ = '#';
            else
                *next++ = ".123456789"[ddn_random_between(random, 0, highest)];
        }
        *next++ = '/';
    }
    return drawing;
}

static void draw_units(ddn_random *random, digdun_generator *generator) {
    apply_recipe(generator, "prefab prefab.rooms=8" CROWDED STRAIGHT_PASSAGE BEND_PASSAGE);
    const int32_t headroom = ddn_random_between(random, 3, 8);
    const int32_t rise = ddn_random_between(random, 0, headroom - 2);
    apply_recipe(generator,
                 formatted("dungeon.headroom=%d leveling.max_slope_rise=%d", headroom, rise).text);
    if (ddn_random_below(random, 2))
        apply_recipe(generator, "leveling.slope=stairs leveling.lift=elevator");
    for (int32_t added = 0; added < 3;) {
        const short_text name = formatted("rough%d", added);
        if (add_drawn_unit(generator, name.text, rough_drawing(random).text, NULL, NULL) !=
            DIGDUN_OK)
            continue;
        apply_recipe(generator, formatted("unit.%s.dress=on", name.text).text);
        added++;
    }
}

static bool is_affordable(digdun_generator *generator, int32_t seed) {
    digdun_dungeon *dungeon = verified_dungeon(generator, (uint64_t)seed);
    const int32_t cells = digdun_cell_count(dungeon);
    digdun_dungeon_destroy(dungeon);
    return cells <= MOST_RANDOM_CELLS;
}

/* Random settings are drawn again until they give a dungeon. */
static digdun_generator *generator_of_case(int32_t index, int32_t seed, const char *theme) {
    const short_text themed = formatted("dressing.theme=%s", theme);
    const int32_t presets = digdun_preset_count();
    const int32_t drawn = index - presets - DDN_COUNT(awkward) - DDN_COUNT(furnished);
    if (drawn < 0)
        return generator_with(formatted("%s %s",
                                        index < presets                  ? digdun_preset_name(index)
                                        : -drawn <= DDN_COUNT(furnished) ? furnished[-drawn - 1]
                                                                         : awkward[index - presets],
                                        themed.text)
                                  .text);
    ddn_random random = {ddn_absorb((uint64_t)seed, (uint64_t)index << 32 | (uint8_t)theme[0])};
    for (;;) {
        digdun_generator *generator = generator_with("");
        if (drawn < RANDOM_OPTION_CASES)
            draw_options(&random, generator, drawn);
        else
            draw_units(&random, generator);
        apply_recipe(generator, themed.text);
        if (verifies_or_names_its_cause(generator, seed) && is_affordable(generator, seed))
            return generator;
        digdun_generator_destroy(generator);
    }
}

static const char *const themes[] = {"cave", "building", "street"};

static int32_t rounds_wanted(int32_t rounds) {
    const char *wanted = getenv("DIGDUN_MESH_ROUNDS");
    if (wanted)
        rounds = (int32_t)strtol(wanted, NULL, 10);
    assert_that(rounds > 0, "DIGDUN_MESH_ROUNDS must be a number above 0");
    return rounds;
}

void for_each_furnished_case(int32_t rounds, void (*check)(const sample *)) {
    for (int32_t i = 0; i < 3 * DDN_COUNT(furnished); i++)
        for (sample s =
                 samples_of(formatted("%s dressing.theme=%s", furnished[i / 3], themes[i % 3]).text,
                            rounds_wanted(rounds));
             next_sample(&s);)
            check(&s);
}

void for_each_mesh_case(const char *theme, int32_t rounds, void (*check)(const sample *)) {
    rounds = rounds_wanted(rounds);
    const int32_t cases = digdun_preset_count() + DDN_COUNT(awkward) + DDN_COUNT(furnished) +
                          RANDOM_OPTION_CASES + RANDOM_UNIT_CASES;
    int64_t cells = 0;
    for (int32_t seed = 0; seed < rounds; seed++) {
        for (int32_t index = 0; index < cases; index++) {
            sample s = {.seed = seed - 1, .seeds = seed + 1};
            s.generator =
                generator_of_case(index, seed, theme ? theme : themes[(seed + index) % 3]);
            while (next_sample(&s)) {
                check(&s);
                cells += s.count;
            }
        }
        const sample cave = ragged_cave(
            formatted(
                "dressing.theme=%s dressing.lights_per_100=30 landmarks.chasms=3 pools.count=2",
                theme ? theme : themes[seed % 3])
                .text,
            seed, true);
        check(&cave);
        cells += cave.count;
        free_cave(&cave);
    }
    print_message("%d dungeons, %lld cells\n", rounds * (cases + 1), (long long)cells);
}

void for_each_mesh_case_in_turn(int32_t rounds, void (*check)(const sample *)) {
    for_each_mesh_case(NULL, rounds, check);
}
