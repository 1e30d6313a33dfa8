/* The landmark options, measured. digdun_verify() holds each sample to the rules. */
#include "support/graph.h"
#include "support/units.h"

TEST(counts_are_met_where_there_is_space_and_reported_where_not) {
    static const char *const kinds[] = {"hollows", "chasms"};
    static const int32_t counts[] = {0, 1, 12, 5000};
    for (int32_t i = 0; i < 2 * DDN_COUNT(counts); i++) {
        int32_t wanted = counts[i / 2];
        short_text option = formatted("landmarks.%s", kinds[i % 2]);
        for (sample s =
                 samples_of(formatted("bare dig.cells=2000 %s=%d", option.text, wanted).text, 3);
             next_sample(&s);) {
            assert_of(&s, wanted < 100 ? s.landmark_count == wanted : s.landmark_count > 12);
            assert_of(&s, s.report.shortfalls == (wanted > 100));
            for (int32_t n = 0; n < s.landmark_count; n++)
                assert_of(&s, s.landmarks[n].kind == i % 2);
            if (wanted > 0)
                assert_string_equal(tally_named(&s, kinds[i % 2]).option, option.text);
        }
    }
}

TEST(sizes_and_spans_follow_the_options) {
    for (int32_t size = 2; size <= DIGDUN_MAX_LANDMARK_SIZE; size++) {
        int32_t headroom = 3 + size % 3;
        short_text recipe = formatted("landmarks.hollow_size=%d landmarks.chasm_size=%d "
                                      "landmarks.chasm_depth=%d dungeon.headroom=%d",
                                      size, 11 - size, 2 * size, headroom);
        uint32_t kinds = 0;
        for (sample s = samples_of(recipe.text, 10); next_sample(&s);) {
            for (const digdun_landmark *it = s.landmarks; it < s.landmarks + s.landmark_count;
                 it++) {
                int32_t floor = s.cells[it->anchor].floor;
                kinds |= 1U << it->kind;
                if (it->kind == DIGDUN_LANDMARK_HOLLOW)
                    assert_of(&s, it->area.width == size && it->floor == floor + headroom - 1 &&
                                      it->ceiling == floor + 2 * headroom - 1);
                else
                    assert_of(&s, it->area.width == 11 - size && it->floor == floor - 2 * size &&
                                      it->ceiling == floor + headroom);
            }
        }
        assert_int_equal(kinds, 3);
    }
}

TEST(hollows_prefer_dead_ends_and_lie_at_any_shift) {
    int32_t hollows = 0;
    int32_t at_dead_ends = 0;
    uint32_t shifts = 0;
    for (sample s = samples_of("bare landmarks.hollows=2", 100); next_sample(&s);) {
        for (const digdun_landmark *it = s.landmarks; it < s.landmarks + s.landmark_count; it++) {
            const digdun_cell *anchor = &s.cells[it->anchor];
            hollows++;
            at_dead_ends += link_count(anchor) == 1;
            shifts |= 1U << (3 * (anchor->z - it->area.z) + anchor->x - it->area.x);
        }
    }
    assert_at_least(at_dead_ends, 0.95 * hollows);
    assert_int_equal(shifts, 511);
}

static double landmarks(const sample *s) {
    return s->landmark_count;
}

TEST(every_method_has_landmarks_even_between_bounds) {
    static const char *const recipes[] = {
        "maze", "prefab", "regions", "tower",
        "flat dungeon.width=30 dungeon.depth=24 dungeon.keep_out=4,4,3,3"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
        assert_at_least(mean_of(recipes[i], 20, landmarks), 2);
}

TEST(only_units_with_dress_get_landmarks_and_dressing) {
    const char *set = "prefab prefab.rooms=30 marker.trap.count=5" SMALL_SET CROOKED_ROOM;
    for (sample s = samples_of(set, 10); next_sample(&s);) {
        assert_of(&s, s.landmark_count == 0);
        for (int32_t i = 0; i < s.marker_count; i++)
            assert_of(&s, strlen(s.markers[i].tag) == 1);
    }
    int32_t made = 0;
    for (sample s = samples_of(formatted("%s unit.cross.dress=on", set).text, 10);
         next_sample(&s);) {
        made += s.landmark_count;
        assert_of(&s, markers_of_kind(&s, DIGDUN_MARKER_LIGHT) > 0);
        for (const digdun_marker *it = s.markers; it < s.markers + s.marker_count; it++)
            assert_string_equal(s.placements[s.cells[it->cell].placement].name,
                                strlen(it->tag) == 1 ? "crooked" : "cross");
    }
    assert_at_least(made, 1);
}

RUN_TESTS(cmocka_unit_test(counts_are_met_where_there_is_space_and_reported_where_not),
          cmocka_unit_test(sizes_and_spans_follow_the_options),
          cmocka_unit_test(hollows_prefer_dead_ends_and_lie_at_any_shift),
          cmocka_unit_test(every_method_has_landmarks_even_between_bounds),
          cmocka_unit_test(only_units_with_dress_get_landmarks_and_dressing))
