/* Markers as a game gets them: in millimetres, on something solid, and told apart. */
#include "support/graph.h"

static const char *const recipes[] = {
    "landmarks.hollows=20 landmarks.chasms=10 dressing.lights_per_100=100 marker.trap.count=9",
    "halls dressing.theme=building dressing.lights_per_100=80 dungeon.cell_mm=1300",
    "halls dressing.theme=street dressing.lights_per_100=80 dungeon.headroom=5",
    "prefab dungeon.step_mm=700",
    "regions",
    "maze landmarks.hollow_size=2"};

static void for_each_marker(void (*check)(const sample *, const digdun_marker *)) {
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
        for (sample s = samples_of(recipes[i], 6); next_sample(&s);)
            for (int32_t marker = 0; marker < s.marker_count; marker++)
                check(&s, &s.markers[marker]);
}

static int32_t column_of(const sample *s, int64_t position_mm) {
    return (int32_t)(position_mm / s->info.cell_mm - (position_mm % s->info.cell_mm < 0));
}

/* The landmark whose air holds a point, or NULL. */
static const digdun_landmark *landmark_at(const sample *s, int32_t x, int32_t z,
                                          int64_t height_mm) {
    for (const digdun_landmark *it = s->landmarks; it < s->landmarks + s->landmark_count; it++)
        if (landmark_covers(it, x, z) && height_mm > (int64_t)it->floor * s->info.step_mm &&
            height_mm < (int64_t)it->ceiling * s->info.step_mm)
            return it;
    return NULL;
}

static void check_position(const sample *s, const digdun_marker *marker) {
    const digdun_cell *cell = &s->cells[marker->cell];
    int32_t x = column_of(s, marker->position_mm[0]);
    int32_t z = column_of(s, marker->position_mm[2]);
    int64_t height = marker->position_mm[1];
    if (marker->mount == DIGDUN_MOUNT_LANDMARK) {
        const digdun_landmark *hollow = landmark_at(s, x, z, height);
        assert_of(s, hollow && hollow->kind == DIGDUN_LANDMARK_HOLLOW &&
                         hollow->anchor == marker->cell);
        return;
    }
    int64_t floor = (int64_t)cell->floor * s->info.step_mm;
    assert_of(s, x == cell->x && z == cell->z);
    assert_of(s, height >= floor && height <= (int64_t)cell->ceiling * s->info.step_mm);
    if (marker->mount != DIGDUN_MOUNT_FLOOR)
        assert_of(s, height >= floor + s->info.step_mm);
    else if ((cell->corners[0] | cell->corners[1] | cell->corners[2] | cell->corners[3]) == 0)
        assert_of(s, height == floor);
}

TEST(a_marker_is_in_its_cell_or_hollow) {
    for_each_marker(check_position);
}

static void check_support(const sample *s, const digdun_marker *marker) {
    const digdun_cell *cell = &s->cells[marker->cell];
    int32_t behind = marker->facing ^ 2;
    if (marker->mount == DIGDUN_MOUNT_WALL)
        assert_of(s, cell->links[behind] == DIGDUN_NONE &&
                         !landmark_at(s, cell->x + step_x[behind], cell->z + step_z[behind],
                                      marker->position_mm[1]));
    if (marker->mount == DIGDUN_MOUNT_CEILING)
        assert_of(s,
                  !landmark_at(s, cell->x, cell->z, (int64_t)cell->ceiling * s->info.step_mm + 1));
}

TEST(no_light_is_fixed_to_rock_that_a_landmark_took_away) {
    for_each_marker(check_support);
}

static void check_fields(const sample *s, const digdun_marker *marker) {
    bool is_light = marker->kind == DIGDUN_MARKER_LIGHT;
    bool is_prop = marker->kind == DIGDUN_MARKER_PILLAR || marker->kind == DIGDUN_MARKER_FOUNTAIN;
    assert_of(s, (marker->color != 0) == is_light && marker->color <= 0xFFFFFF);
    assert_of(s, is_light ? marker->range_mm > s->info.cell_mm : marker->range_mm == 0);
    assert_of(s, (marker->radius_mm > 0) == is_prop && 2 * marker->radius_mm < s->info.cell_mm);
    assert_of(s, (marker->tag[0] != 0) == (marker->kind == DIGDUN_MARKER_CUSTOM) &&
                     marker->padding == 0);
}

TEST(colour_range_radius_and_tag_belong_to_their_kinds) {
    for_each_marker(check_fields);
}

static void check_identity(const sample *s, const digdun_marker *marker) {
    for (const digdun_marker *other = s->markers; other < marker; other++)
        assert_of(s, other->variant != marker->variant &&
                         (other->cell != marker->cell || other->mount != marker->mount));
}

TEST(no_two_markers_share_an_identity_or_a_variant) {
    for_each_marker(check_identity);
}

TEST(each_hollow_is_lit_and_every_mount_is_used_but_a_streets_ceiling) {
    uint32_t mounts[3] = {0};
    for (int32_t theme = 0; theme < 3; theme++) {
        for (sample s = samples_of(recipes[theme], 5); next_sample(&s);) {
            int32_t in_hollows = 0;
            for (const digdun_marker *it = s.markers; it < s.markers + s.marker_count; it++) {
                mounts[theme] |= (uint32_t)(it->kind == DIGDUN_MARKER_LIGHT) << it->mount;
                in_hollows += it->mount == DIGDUN_MOUNT_LANDMARK;
            }
            assert_of(&s, s.info.theme == theme && in_hollows == tally_named(&s, "hollows").made);
        }
    }
    assert_int_equal(mounts[0] | mounts[1] | mounts[2], 31);
    assert_int_equal(mounts[DIGDUN_THEME_STREET] >> DIGDUN_MOUNT_CEILING & 1, 0);
}

TEST(themes_share_no_colour) {
    static const char *const pairs[][2] = {
        {"cave", "building"}, {"building", "street"}, {"street", "cave"}};
    for (int32_t i = 0; i < DDN_COUNT(pairs); i++) {
        sample other = samples_of(formatted("dressing.theme=%s", pairs[i][1]).text, 1);
        for (sample s = samples_of(formatted("dressing.theme=%s", pairs[i][0]).text, 1);
             (void)next_sample(&other), next_sample(&s);)
            for (int32_t n = 0; n < s.marker_count * other.marker_count; n++)
                assert_of(&s, s.markers[n % s.marker_count].color == 0 ||
                                  s.markers[n % s.marker_count].color !=
                                      other.markers[n / s.marker_count].color);
    }
}

RUN_TESTS(cmocka_unit_test(a_marker_is_in_its_cell_or_hollow),
          cmocka_unit_test(no_light_is_fixed_to_rock_that_a_landmark_took_away),
          cmocka_unit_test(colour_range_radius_and_tag_belong_to_their_kinds),
          cmocka_unit_test(no_two_markers_share_an_identity_or_a_variant),
          cmocka_unit_test(each_hollow_is_lit_and_every_mount_is_used_but_a_streets_ceiling),
          cmocka_unit_test(themes_share_no_colour))
