/* The visible shell seals the air in each theme's shape, and takes none of it away. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

static const vector up = {0, 1, 0};

static soup shell_of(const sample *s) {
    return whole_soup(s, DIGDUN_MESH_VISIBLE, 0, DIGDUN_MATERIAL_ROOF);
}

/* From just under a landmark's ceiling, since the ground of a cell may rise into a hollow. */
static void check_landmarks_are_lined(const sample *s, const soup *shell) {
    ddn_random random = {3};
    for (const digdun_landmark *l = s->landmarks; l < s->landmarks + s->landmark_count; l++) {
        for (int32_t i = 0; i < l->area.width * l->area.depth; i++) {
            const int32_t x = l->area.x + i % l->area.width;
            const int32_t z = l->area.z + i / l->area.width;
            if (!landmark_covers(l, x, z) || cell_holding(s, x, l->floor - 1, z) != DIGDUN_NONE)
                continue;
            const vector from = {x + 0.4, l->ceiling - 0.1, z + 0.7};
            const hit floor = cast_ray(shell, from, (vector){0, -1, 0});
            const int32_t material =
                l->kind == DIGDUN_LANDMARK_CHASM ? DIGDUN_MATERIAL_CHASM : DIGDUN_MATERIAL_HOLLOW;
            assert_in(s,
                      floor.front && floor.triangle->material == material &&
                          from.y - floor.distance <= l->floor + shell->tolerance,
                      "the landmark at %g, %g, %g lacks its floor", XYZ(from));
            assert_ray_is_held(s, shell, from, random_direction(&random),
                               s->info.theme == DIGDUN_THEME_STREET);
        }
    }
}

static void check_lining(const sample *s, const soup *shell) {
    assert_air_is_clear(s, shell);
    check_landmarks_are_lined(s, shell);
    assert_floor_is_the_ground(s, shell, 0.9);
    assert_links_are_open(s, shell);
    assert_rays_hit_front_faces(s, shell, s->info.theme == DIGDUN_THEME_STREET);
}

static void check_sealed(const sample *s) {
    soup shell = shell_of(s);
    check_lining(s, &shell);
    assert_closed(s, &shell);
    free_soup(&shell);
}

TEST(a_cave_is_sealed) {
    for_each_mesh_case("cave", 1, check_sealed);
}

TEST(a_building_is_sealed) {
    for_each_mesh_case("building", 1, check_sealed);
}

static bool has_air_above(const sample *s, const digdun_cell *c) {
    const int32_t top = s->info.highest_ceiling + 2 * s->info.headroom;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t x = c->x + i % 3 - 1;
        const int32_t z = c->z + i / 3 - 1;
        int32_t highest[256];
        const int32_t count = digdun_column_cells(s->dungeon, x, z, highest, DDN_COUNT(highest));
        assert_at_most(count, DDN_COUNT(highest));
        if (count > 0 && s->cells[highest[count - 1]].floor >= c->ceiling)
            return true;
        for (int32_t step = c->ceiling; step < top; step++) {
            const int32_t landmark = landmark_holding(s, x, step, z);
            if (landmark != DIGDUN_NONE && s->landmarks[landmark].floor >= c->ceiling)
                return true;
        }
    }
    return false;
}

/* Away from the edges, where roofs overhang and relief rounds the corners. */
static vector inner_place_in(const sample *s, int32_t cell, ddn_random *random) {
    const digdun_cell *c = &s->cells[cell];
    const vector place = random_place_in(s, cell, random);
    return moved(place, minus((vector){c->x + 0.5, c->ceiling - 1, c->z + 0.5}, place), 0.5);
}

static int32_t open_cells, covered_cells;

static void check_street(const sample *s) {
    soup shell = shell_of(s);
    assert_no_fault(s, "street", sliver_in(&shell));
    check_lining(s, &shell);
    ddn_random random = {4};
    for (int32_t cell = 0; cell < s->count; cell++) {
        const vector from = inner_place_in(s, cell, &random);
        const bool open = !cast_ray(&shell, from, up).triangle;
        assert_in(s, open || has_air_above(s, &s->cells[cell]), "no sky above %g, %g, %g",
                  XYZ(from));
        ++*(open ? &open_cells : &covered_cells);
    }
    free_soup(&shell);
}

TEST(a_street_is_open_to_the_sky_and_to_nothing_else) {
    for_each_mesh_case("street", 2, check_street);
    assert_between(covered_cells, 1, open_cells);
}

/* The standard deviation of how far rays from a flat dungeon's corridors go into the rock. */
static double roughness(const char *theme, bool of_ceilings) {
    int32_t rays = 0;
    double sum = 0;
    double squares = 0;
    ddn_random random = {5};
    for (sample s = samples_of(formatted("flat bare dressing.theme=%s", theme).text, 1);
         next_sample(&s);) {
        soup shell = shell_of(&s);
        for (int32_t i = 0; i < 4 * s.count; i++) {
            const digdun_cell *c = &s.cells[i / 4];
            if (c->kind != DIGDUN_CELL_CORRIDOR || c->links[i % 4] != DIGDUN_NONE)
                continue;
            const vector from = inner_place_in(&s, i / 4, &random);
            const vector way = of_ceilings ? up : (vector){step_x[i % 4], 0, step_z[i % 4]};
            const vector met = moved(from, way, cast_ray(&shell, from, way).distance);
            const vector middle = {c->x + 0.5, c->ceiling - 0.5, c->z + 0.5};
            const double depth = dot(minus(met, middle), way) - 0.5;
            sum += depth;
            squares += depth * depth;
            rays++;
        }
        free_soup(&shell);
    }
    return sqrt(fabs(squares - sum * sum / rays) / rays);
}

TEST(cave_walls_and_ceilings_have_relief) {
    assert_between(roughness("cave", false), 0.02, 0.2);
    assert_between(roughness("cave", true), 0.04, 0.4);
}

TEST(a_building_has_plane_walls_and_arched_corridors) {
    assert_between(roughness("building", false), 0, 1e-4);
    for (sample s = samples_of("flat bare dressing.theme=building", 1); next_sample(&s);) {
        soup shell = shell_of(&s);
        int32_t arches = 0;
        for (const digdun_cell *c = s.cells; c < s.cells + s.count; c++) {
            const uint32_t sides = sides_before(c, s.count);
            if (c->kind != DIGDUN_CELL_CORRIDOR || (sides != 5 && sides != 10))
                continue;
            const vector across = {sides == 5, 0, sides == 10};
            const vector middle = {c->x + 0.5, c->ceiling - 1.5, c->z + 0.5};
            double rise[5];
            for (int32_t i = 0; i < 5; i++)
                rise[i] = cast_ray(&shell, moved(middle, across, (i - 2) * 0.24), up).distance;
            assert_of(&s, rise[2] > rise[0] + 0.2);
            assert_of(&s, rise[1] > (rise[0] + rise[2]) / 2 && rise[1] <= rise[2]);
            assert_of(&s, fabs(rise[0] - rise[4]) < 1e-3 && fabs(rise[1] - rise[3]) < 1e-3);
            arches++;
        }
        assert_at_least(arches, 50);
        free_soup(&shell);
    }
}

RUN_TESTS(cmocka_unit_test(a_cave_is_sealed), cmocka_unit_test(a_building_is_sealed),
          cmocka_unit_test(a_street_is_open_to_the_sky_and_to_nothing_else),
          cmocka_unit_test(cave_walls_and_ceilings_have_relief),
          cmocka_unit_test(a_building_has_plane_walls_and_arched_corridors))
