/* Verified dungeons with their records copied out, for tests that measure them:
 *
 *     for (sample s = samples_of("flat", 50); next_sample(&s);)
 *         assert_of(&s, s.stats.height == 1);
 */
#ifndef TESTS_SUPPORT_SAMPLE_H
#define TESTS_SUPPORT_SAMPLE_H

#include "recipe.h"

typedef struct sample {
    digdun_generator *generator;
    int32_t seed, seeds;

    digdun_dungeon *dungeon;
    digdun_info info;
    digdun_stats stats;
    digdun_report report;
    int32_t count;
    digdun_cell *cells;
    digdun_room *rooms;
    digdun_start *starts;
    digdun_goal *goals;
    int32_t placement_count, door_count, marker_count, region_count;
    digdun_placement *placements;
    digdun_door *doors;
    digdun_marker *markers;
    digdun_region *regions;
    int32_t landmark_count, gate_count;
    digdun_landmark *landmarks;
    digdun_gate *gates;
    int32_t barrier_count;
    digdun_barrier *barriers;
} sample;

/* Seeds count from 0. The call of next_sample() that returns false frees everything. */
sample samples_of(const char *recipe, int32_t seeds);
bool next_sample(sample *s);

/* One that has no generator, and owns the dungeon. */
sample sample_of(digdun_dungeon *dungeon);
void free_sample(const sample *s);

/* Says on failure how to make that dungeon again. */
#define assert_of(s, condition)                                                                    \
    assert_that(condition, "[%s] seed %d: %s", recipe_of((s)->generator), (s)->seed, #condition)

/* The tally must be there. */
digdun_tally tally_named(const sample *s, const char *name);

int32_t markers_of_kind(const sample *s, int32_t kind);

/* Whether a column is part of a landmark. */
bool landmark_covers(const digdun_landmark *landmark, int32_t x, int32_t z);

double mean_of(const char *recipe, int32_t seeds, double (*measure)(const sample *));

double mean_stat_at(const char *recipe, int32_t seeds, size_t offset);
#define MEAN_STAT(recipe, seeds, field) mean_stat_at(recipe, seeds, offsetof(digdun_stats, field))

#endif
