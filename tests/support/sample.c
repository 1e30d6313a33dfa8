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
}

bool next_sample(sample *s) {
    digdun_dungeon_destroy(s->dungeon);
    free(s->cells);
    free(s->rooms);
    free(s->starts);
    free(s->goals);
    free(s->placements);
    free(s->doors);
    free(s->markers);
    free(s->regions);
    if (++s->seed == s->seeds) {
        digdun_generator_destroy(s->generator);
        return false;
    }
    s->dungeon = verified_dungeon(s->generator, (uint64_t)s->seed);
    read_dungeon(s);
    return true;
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
