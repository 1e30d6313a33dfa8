/* Generators and dungeons from one line of text. A recipe lists presets and options, applied in
 * order: "flat dig.cells=500". A word such as "unit.cell=#+#/#.#/###" adds a unit. Whatever goes
 * wrong here fails the test. */
#ifndef TESTS_SUPPORT_RECIPE_H
#define TESTS_SUPPORT_RECIPE_H

#include "testing.h"

/* Part of a recipe, with some of each barrier and ground. */
#define RICH_WORLD                                                                                 \
    " doors.percent=80 doors.secret_percent=30 pools.count=5 pools.kinds=water,deep,lava"

void apply_recipe(digdun_generator *generator, const char *recipe);
digdun_generator *generator_with(const char *recipe);

/* These verify what they generate. */
digdun_dungeon *verified_dungeon(digdun_generator *generator, uint64_t seed);
digdun_dungeon *dungeon_from(const char *recipe, uint64_t seed);
uint64_t hash_of_next(digdun_generator *generator, uint64_t seed);
uint64_t hash_from(const char *recipe, uint64_t seed);

/* Every seed from 0 up to `seeds` gives a dungeon that verifies. */
void assert_always_succeeds(const char *recipe, int32_t seeds);

/* The error of a generation that must fail. */
digdun_error refusal_of(const char *recipe, uint64_t seed);

/* The recipe of the units, of the marker rules, and of the options that are not at their defaults.
 * It lasts until the next call. */
const char *recipe_of(const digdun_generator *generator);

#endif
