/* Stairs, lifts, props and wall lights sit in the visible shell as they should. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

static int32_t triangles_seen[DIGDUN_MATERIAL_COUNT];
static int32_t treads_seen, lights_seen;

static bool has_middle_in(const triangle *t, const void *box) {
    const vector *ends = box;
    const vector m = middle_of(t);
    return m.x > ends[0].x && m.y > ends[0].y && m.z > ends[0].z && m.x < ends[1].x &&
           m.y < ends[1].y && m.z < ends[1].z;
}

static bool has_triangle_in(const soup *all, const digdun_cell *c, double bottom, double top) {
    const vector box[] = {{c->x, bottom, c->z}, {c->x + 1, top, c->z + 1}};
    return find_in_box(all, box[0], box[1], has_middle_in, box) != NULL;
}

static void check_lifts(const sample *s, const soup *fittings, int32_t via) {
    int32_t lifts = 0;
    for (int32_t i = 0; i < 4 * s->count; i++) {
        const digdun_cell *c = &s->cells[i / 4];
        if (c->via[i % 4] != via || s->cells[c->links[i % 4]].floor < c->floor)
            continue;
        assert_in(s, has_triangle_in(fittings, c, c->floor, c->ceiling), "cell %d shows no lift",
                  i / 4);
        lifts++;
    }
    assert_of(s, lifts > 0 || fittings->count == 0 || via == DIGDUN_VIA_LADDER);
}

static void check_props(const sample *s, const soup *props) {
    for (int32_t cell = 0; cell < s->count; cell++) {
        const digdun_marker *prop = prop_in(s, cell);
        if (!prop)
            continue;
        const digdun_cell *c = &s->cells[cell];
        const double radius = (double)prop->radius_mm / s->info.cell_mm;
        const double top = prop->kind == DIGDUN_MARKER_PILLAR ? c->ceiling : c->floor + 0.5;
        /* A base and a capital may be wider. */
        for (int32_t i = 3; i <= 7; i += 2) {
            const vector from = {c->x, c->floor + (top - c->floor) * i / 10, c->z + 0.5};
            const hit side = cast_ray(props, from, (vector){1, 0, 0});
            assert_in(s, side.front && fabs(0.5 - side.distance - radius) < 0.4 * radius,
                      "the prop beside %g, %g, %g reaches %g, not %g", XYZ(from),
                      0.5 - side.distance, radius);
        }
    }
}

static void check_stairs(const sample *s, const soup *steps) {
    /* A quarter of a metre, as long as a step has from 2 to 16 risers. */
    const double riser = fmin(fmax(250.0 / s->info.step_mm, 1.0 / 16), 0.5);
    const double doubt = 8 * steps->tolerance;
    ddn_random random = {6};
    for (int32_t i = 0; i < 16 * s->count; i++) {
        const digdun_cell *c = &s->cells[i / 16];
        const int32_t side = i % 4;
        if (c->via[side] != DIGDUN_VIA_STAIRS || c->corners[side] == c->corners[(side + 3) % 4])
            continue;
        vector from = random_place_in(s, i / 16, &random);
        from.y = c->ceiling - 0.01;
        const double ramp = ground_at(s, i / 16, from);
        const hit tread = cast_ray(steps, from, (vector){0, -1, 0});
        const double above = from.y - tread.distance - ramp;
        /* Half of a side or inner piece is level, and needs no steps. */
        if (above < -0.5 && fabs(ramp - round(ramp)) < 1e-9)
            continue;
        assert_in(s, tread.front && above > -doubt && above < riser + doubt,
                  "the tread below %g, %g, %g is %g above the ramp", XYZ(from), above);
        const vector *corners = tread.triangle->corners;
        assert_in(s, corners[0].y == corners[1].y && corners[0].y == corners[2].y,
                  "the tread below %g, %g, %g is not level", XYZ(from));
        treads_seen++;
    }
}

static void check_wall_lights(const sample *s, const soup *shell, const soup *fittings) {
    /* Positions are whole millimetres, which at the smallest scales is no place at all. */
    if (s->info.cell_mm < 100 || s->info.step_mm < 100)
        return;
    for (const digdun_marker *m = s->markers; m < s->markers + s->marker_count; m++) {
        if (m->kind != DIGDUN_MARKER_LIGHT || m->mount != DIGDUN_MOUNT_WALL)
            continue;
        const vector at = place_of_marker(s, m);
        const vector back = {-step_x[m->facing], 0, -step_z[m->facing]};
        assert_in(s, at.y > ground_at(s, m->cell, at), "the light at %g, %g, %g is underground",
                  XYZ(at));
        const hit wall = cast_ray(shell, at, back);
        assert_in(s, wall.front && wall.distance < 0.1,
                  "the light at %g, %g, %g is %g from its wall", XYZ(at), wall.distance);
        const hit fitting = cast_ray(fittings, at, (vector){0.01, 1, 0.02});
        assert_in(s, !fitting.triangle || fitting.front || fitting.distance > 1,
                  "the light at %g, %g, %g is inside material %d", XYZ(at),
                  fitting.triangle->material);
        lights_seen++;
    }
}

static void check_material(const sample *s, const digdun_mesh *mesh, int32_t material) {
    soup solids = soup_of_mesh(s, mesh, material, material);
    const char *name = digdun_material_name(material);
    assert_no_fault(s, name, open_edge_in(&solids));
    assert_in(s, solids.count == 0 || volume_faced(&solids) < 0, "%s faces inwards", name);
    triangles_seen[material] += solids.count;
    if (material == DIGDUN_MATERIAL_STEPS)
        check_stairs(s, &solids);
    else if (material == DIGDUN_MATERIAL_PROP)
        check_props(s, &solids);
    else if (material == DIGDUN_MATERIAL_WATER)
        assert_of(s, (solids.count > 0) == (markers_of_kind(s, DIGDUN_MARKER_FOUNTAIN) > 0));
    else if (material <= DIGDUN_MATERIAL_PLATFORM)
        check_lifts(s, &solids,
                    material == DIGDUN_MATERIAL_LADDER ? DIGDUN_VIA_LADDER
                    : material == DIGDUN_MATERIAL_ROPE ? DIGDUN_VIA_ROPE
                                                       : DIGDUN_VIA_ELEVATOR);
    free_soup(&solids);
}

static bool is_solid_in_chunks(int32_t material) {
    return material <= DIGDUN_MATERIAL_WATER || material == DIGDUN_MATERIAL_BRIDGE ||
           material == DIGDUN_MATERIAL_FRAME;
}

static void check_fittings(const sample *s) {
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    const digdun_mesh mesh = built_mesh(mesher, DIGDUN_MESH_VISIBLE, DIGDUN_ALL_CHUNKS);
    for (int32_t material = DIGDUN_MATERIAL_STEPS; material < DIGDUN_MATERIAL_COUNT; material++)
        if (is_solid_in_chunks(material))
            check_material(s, &mesh, material);
    soup shell = soup_of_mesh(s, &mesh, 0, DIGDUN_MATERIAL_ROOF);
    soup fittings = soup_of_mesh(s, &mesh, DIGDUN_MATERIAL_STEPS, DIGDUN_MATERIAL_COUNT);
    check_wall_lights(s, &shell, &fittings);
    free_soup(&shell);
    free_soup(&fittings);
    digdun_mesher_destroy(mesher);
}

TEST(fittings_are_closed_solids_in_their_places) {
    for_each_mesh_case_in_turn(2, check_fittings);
    for (int32_t material = DIGDUN_MATERIAL_STEPS; material < DIGDUN_MATERIAL_COUNT; material++)
        assert_that(triangles_seen[material] > 0 || !is_solid_in_chunks(material), "no %s",
                    digdun_material_name(material));
    assert_true(treads_seen > 100 && lights_seen > 100);
}

RUN_TESTS(cmocka_unit_test(fittings_are_closed_solids_in_their_places))
