#include "sample.h"

sample samples_of(const char *recipe, int32_t seeds) {
    return (sample){.generator = generator_with(recipe), .seed = -1, .seeds = seeds};
}

#define COPY_OUT(s, list, count)                                                                   \
    ((s)->list = new_array(count, sizeof *(s)->list),                                              \
     assert_int_equal(digdun_copy_##list((s)->dungeon, 0, count, (s)->list, sizeof *(s)->list),    \
                      count))

static void read_dungeon(sample *s) {
    s->info.struct_size = sizeof s->info;
    s->stats.struct_size = sizeof s->stats;
    s->report.struct_size = sizeof s->report;
    assert_ok(digdun_get_info(s->dungeon, &s->info));
    assert_ok(digdun_get_stats(s->dungeon, &s->stats));
    assert_ok(digdun_get_report(s->dungeon, &s->report));
    s->count = digdun_cell_count(s->dungeon);
    COPY_OUT(s, cells, s->count);
    COPY_OUT(s, rooms, digdun_room_count(s->dungeon));
    COPY_OUT(s, starts, digdun_start_count(s->dungeon));
    COPY_OUT(s, goals, digdun_goal_count(s->dungeon));
    s->placement_count = digdun_placement_count(s->dungeon);
    COPY_OUT(s, placements, s->placement_count);
    s->door_count = digdun_door_count(s->dungeon);
    COPY_OUT(s, doors, s->door_count);
    s->marker_count = digdun_marker_count(s->dungeon);
    COPY_OUT(s, markers, s->marker_count);
    s->region_count = digdun_region_count(s->dungeon);
    COPY_OUT(s, regions, s->region_count);
    s->landmark_count = digdun_landmark_count(s->dungeon);
    COPY_OUT(s, landmarks, s->landmark_count);
    s->gate_count = digdun_gate_count(s->dungeon);
    COPY_OUT(s, gates, s->gate_count);
    s->barrier_count = digdun_barrier_count(s->dungeon);
    COPY_OUT(s, barriers, s->barrier_count);
}

sample sample_of(digdun_dungeon *dungeon) {
    sample s = {.dungeon = dungeon};
    read_dungeon(&s);
    return s;
}

void free_sample(const sample *s) {
    digdun_dungeon_destroy(s->dungeon);
    free(s->cells);
    free(s->rooms);
    free(s->starts);
    free(s->goals);
    free(s->placements);
    free(s->doors);
    free(s->markers);
    free(s->regions);
    free(s->landmarks);
    free(s->gates);
    free(s->barriers);
}

bool next_sample(sample *s) {
    free_sample(s);
    if (++s->seed == s->seeds) {
        digdun_generator_destroy(s->generator);
        return false;
    }
    s->dungeon = verified_dungeon(s->generator, (uint64_t)s->seed);
    read_dungeon(s);
    return true;
}

digdun_tally tally_named(const sample *s, const char *name) {
    digdun_tally tally;
    for (int32_t i = 0; digdun_copy_tallies(s->dungeon, i, 1, &tally, sizeof tally) == 1; i++)
        if (strcmp(tally.name, name) == 0)
            return tally;
    fail_at(__FILE__, __LINE__, "[%s] has no tally %s", recipe_of(s->generator), name);
}

int32_t markers_of_kind(const sample *s, int32_t kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < s->marker_count; i++)
        count += s->markers[i].kind == kind;
    return count;
}

bool landmark_covers(const digdun_landmark *landmark, int32_t x, int32_t z) {
    int64_t column = (int64_t)x - landmark->area.x;
    int64_t row = (int64_t)z - landmark->area.z;
    return column >= 0 && column < landmark->area.width && row >= 0 && row < landmark->area.depth &&
           (landmark->rows[row] >> column & 1);
}

double mean_of(const char *recipe, int32_t seeds, double (*measure)(const sample *)) {
    double sum = 0;
    for (sample s = samples_of(recipe, seeds); next_sample(&s);)
        sum += measure(&s);
    return sum / seeds;
}

double mean_stat_at(const char *recipe, int32_t seeds, size_t offset) {
    double sum = 0;
    for (sample s = samples_of(recipe, seeds); next_sample(&s);) {
        int32_t figure;
        memcpy(&figure, (const char *)&s.stats + offset, sizeof figure);
        sum += figure;
    }
    return sum / seeds;
}
