/* The collision mesh is closed, and holds exactly the air that can be entered. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

static int by_position(const void *left, const void *right) {
    const float *a = left;
    const float *b = right;
    for (int32_t axis = 0; axis < 3; axis++)
        if (a[axis] != b[axis])
            return a[axis] < b[axis] ? -1 : 1;
    return 0;
}

static void check_welded(const sample *s, const digdun_mesh *mesh) {
    assert_of(s, !mesh->normals && !mesh->uvs && !mesh->surfaces && mesh->surface_count == 0);
    assert_of(s, mesh->index_count % 3 == 0);
    bool *used = new_array(mesh->vertex_count, sizeof *used);
    for (int32_t i = 0; i < mesh->index_count; i++) {
        assert_of(s, mesh->indices[i] < (uint32_t)mesh->vertex_count);
        used[mesh->indices[i]] = true;
    }
    float(*sorted)[3] = new_array(mesh->vertex_count, sizeof *sorted);
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        assert_of(s, used[i]);
        memcpy(sorted[i], mesh->positions + 3 * (size_t)i, sizeof *sorted);
    }
    qsort(sorted, (size_t)mesh->vertex_count, sizeof *sorted, by_position);
    for (int32_t i = 1; i < mesh->vertex_count; i++)
        assert_in(s, by_position(sorted[i - 1], sorted[i]) != 0, "two vertices at %g, %g, %g",
                  XYZ(in_grid(s, vertex_of(sorted[i], 0))));
    free(sorted);
    free(used);
}

/* The corners on the floor's diagonal belong to both of its triangles. */
static double air_of_cell(const digdun_cell *c) {
    const int32_t *rise = c->corners;
    const int32_t first = ddn_abs(rise[0] - rise[2]) >= ddn_abs(rise[1] - rise[3]) ? 0 : 1;
    const int32_t sum = rise[0] + rise[1] + rise[2] + rise[3] + rise[first] + rise[first + 2];
    return c->ceiling - c->floor - sum / 6.0;
}

static int32_t air_added_by(const sample *s, const digdun_landmark *hollow) {
    const digdun_rect area = hollow->area;
    int32_t added = 0;
    for (int32_t z = area.z; z < area.z + area.depth; z++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            for (int32_t step = hollow->floor; step < hollow->ceiling; step++)
                added +=
                    landmark_covers(hollow, x, z) && cell_holding(s, x, step, z) == DIGDUN_NONE;
    return added;
}

static double height_of_prop(const sample *s, const digdun_marker *prop) {
    const digdun_cell *c = &s->cells[prop->cell];
    return prop->kind == DIGDUN_MARKER_PILLAR ? c->ceiling - c->floor : 0.5;
}

static void check_volume(const sample *s, const soup *all) {
    double expected = 0;
    double doubt = 1e-4;
    for (int32_t cell = 0; cell < s->count; cell++) {
        expected += air_of_cell(&s->cells[cell]);
        const digdun_marker *prop = prop_in(s, cell);
        if (!prop)
            continue;
        const double radius = (double)prop->radius_mm / s->info.cell_mm;
        expected -= sqrt(8) * radius * radius * height_of_prop(s, prop);
        /* A marker's radius is whole millimetres. */
        doubt += 6 * radius * height_of_prop(s, prop) * (all->tolerance + 1.0 / s->info.cell_mm);
    }
    for (int32_t i = 0; i < s->landmark_count; i++)
        if (s->landmarks[i].kind == DIGDUN_LANDMARK_HOLLOW)
            expected += air_added_by(s, &s->landmarks[i]);
    const double volume = volume_faced(all);
    assert_in(s, fabs(volume - expected) <= doubt, "the volume is %.4f, not %.4f", volume,
              expected);
}

/* However an octagon is turned, its rim is between its corners' circle and that of its sides. */
static void check_prop(const sample *s, const soup *all, const digdun_marker *prop) {
    const double radius = (double)prop->radius_mm / s->info.cell_mm;
    const double doubt = 3 * all->tolerance + 2.0 / s->info.cell_mm;
    vector axis = place_of_marker(s, prop);
    axis.y += height_of_prop(s, prop) * 0.9;
    for (int32_t turn = 0; turn < 20; turn++) {
        const vector outwards = {cos(turn), 0, sin(turn)};
        const hit rim = cast_ray(all, axis, outwards);
        assert_in(s,
                  !rim.front && rim.distance <= radius + doubt &&
                      rim.distance >= radius * cos(atan(1) / 2) - doubt,
                  "the prop at %g, %g, %g reaches %g, not %g", XYZ(axis), rim.distance, radius);
    }
}

static int32_t pillars, fountains, chasms, hollows;

static void check_collision(const sample *s) {
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    const digdun_mesh first = built_mesh(mesher, DIGDUN_MESH_COLLISION, 0);
    check_welded(s, &first);
    const digdun_mesh mesh = built_mesh(mesher, DIGDUN_MESH_COLLISION, DIGDUN_ALL_CHUNKS);
    check_welded(s, &mesh);
    soup all = soup_of_mesh(s, &mesh, 0, 0);
    assert_closed(s, &all);
    check_volume(s, &all);
    assert_floor_is_the_ground(s, &all, 0);
    assert_links_are_open(s, &all);
    assert_rays_hit_front_faces(s, &all, false);
    for (int32_t cell = 0; cell < s->count; cell++)
        if (prop_in(s, cell))
            check_prop(s, &all, prop_in(s, cell));
    free_soup(&all);
    digdun_mesher_destroy(mesher);

    pillars += markers_of_kind(s, DIGDUN_MARKER_PILLAR);
    fountains += markers_of_kind(s, DIGDUN_MARKER_FOUNTAIN);
    for (int32_t i = 0; i < s->landmark_count; i++)
        ++*(s->landmarks[i].kind == DIGDUN_LANDMARK_CHASM ? &chasms : &hollows);
}

TEST(collision_is_closed_around_the_air_that_can_be_entered) {
    for_each_mesh_case_in_turn(6, check_collision);
    assert_true(pillars > 0 && fountains > 0 && chasms > 0 && hollows > 0);
}

RUN_TESTS(cmocka_unit_test(collision_is_closed_around_the_air_that_can_be_entered))
