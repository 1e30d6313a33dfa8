/* A leaf, put where mesh.h says, shuts its doorway. Without it the way is clear. */
#include "dungeon/dungeon.h"
#include "support/mesh_cases.h"
#include "support/meshes.h"

static int32_t kinds_seen[DIGDUN_BARRIER_ONE_WAY + 1];
static int32_t walls_compared;

static soup placed_leaf(const sample *s, digdun_mesher *mesher, int32_t index, int32_t side) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    double origin[3];
    assert_ok(digdun_build_leaf(mesher, index, &mesh, origin, NULL));
    triangle *triangles = new_array(mesh.index_count / 3, sizeof *triangles);
    const vector ahead = {step_x[side], 0, step_z[side]};
    const vector right = {-ahead.z, 0, ahead.x};
    for (const digdun_surface *run = mesh.surfaces; run < mesh.surfaces + mesh.surface_count;
         run++) {
        for (int32_t at = run->first_index; at < run->first_index + run->index_count; at++) {
            const vector own = vertex_of(mesh.positions, mesh.indices[at]);
            const vector above = {origin[0], origin[1] + own.y, origin[2]};
            triangles[at / 3].corners[at % 3] =
                in_grid(s, moved(moved(above, right, own.x), ahead, -own.z));
            triangles[at / 3].material = run->material;
        }
    }
    return soup_of(triangles, mesh.index_count / 3);
}

/* From either end, `reach` columns short of the sill. */
static void check_rays(const sample *s, digdun_barrier b, vector sill, const soup *fixed,
                       const soup *leaf) {
    const double reach = 0.079;
    const vector ahead = {step_x[b.side], 0, step_z[b.side]};
    const double top = ddn_min(s->cells[b.from].ceiling, s->cells[b.to].ceiling);
    const double clear =
        ddn_min(top_of_clear_air(s, &s->cells[b.from]), top_of_clear_air(s, &s->cells[b.to]));
    for (int32_t i = 0; i < 2 * 11 * 9; i++) {
        const vector way = moved((vector){0, 0, 0}, ahead, i % 2 ? 1 : -1);
        const double aside = (i / 2 % 11 - 5) * 0.097 + 0.002;
        vector from = moved(moved(sill, (vector){-ahead.z, 0, ahead.x}, aside), way, -reach);
        from.y += (top - sill.y) * (0.06 + 0.115 * (int)(i / 22 % 9));
        const hit shut = cast_ray(leaf, from, way);
        const hit frame = cast_ray(fixed, from, way);
        const bool held = shut.front && shut.distance < 2 * reach;
        /* A ray that begins above a vault is in the rock. */
        if (from.y < clear || fabs(aside) < 0.1)
            assert_in(s, held || frame.distance < 2 * reach || from.y > top - 0.13,
                      "a gap at %g, %g, %g", XYZ(from));
        if (fabs(aside) < 0.3 && from.y > sill.y + 0.6 && from.y < sill.y + 1)
            assert_in(s, held && frame.distance > 2 * reach, "no way through at %g, %g, %g",
                      XYZ(from));
    }
}

static void check_disguise(const sample *s, digdun_barrier b, vector sill, const soup *fixed,
                           const soup *leaf) {
    const vector back = {-step_x[b.side], 0, -step_z[b.side]};
    const int32_t next = s->cells[b.to].links[(b.side + 1) % 4];
    if (next == DIGDUN_NONE || s->cells[next].links[b.side ^ 2] != DIGDUN_NONE ||
        s->cells[next].floor != sill.y || s->cells[next].kind != s->cells[b.to].kind)
        return;
    vector from = moved(sill, back, -0.1);
    from.y += 1.1;
    const hit wall = cast_ray(fixed, moved(from, (vector){back.z, 0, -back.x}, 1), back);
    const hit secret = cast_ray(leaf, from, back);
    /* The plinths of a street's houses differ in height, unless it is flat. */
    if (wall.distance > 0.3 || (s->info.theme == DIGDUN_THEME_STREET && s->stats.height > 1))
        return;
    assert_of(s, wall.triangle->material == secret.triangle->material);
    walls_compared++;
}

static void check_leaves(const sample *s) {
    soup fixed = whole_soup(s, DIGDUN_MESH_VISIBLE, 0, DIGDUN_MATERIAL_COUNT);
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    digdun_barrier b;
    for (int32_t i = 0; digdun_copy_barriers(s->dungeon, i, 1, &b, sizeof b); i++) {
        const digdun_cell *c = &s->cells[b.from];
        const vector sill = {c->x + 0.5 + step_x[b.side] / 2.0, c->floor + c->corners[b.side],
                             c->z + 0.5 + step_z[b.side] / 2.0};
        soup leaf = placed_leaf(s, mesher, i, b.side);
        assert_no_fault(s, "leaf", open_edge_in(&leaf));
        assert_of(s, volume_faced(&leaf) < 0);
        for (int32_t n = 0; n < leaf.count; n++)
            assert_of(s, b.kind == DIGDUN_BARRIER_DOOR
                             ? leaf.triangles[n].material == DIGDUN_MATERIAL_DOOR
                             : leaf.triangles[n].material < DIGDUN_MATERIAL_ROOF);
        check_rays(s, b, sill, &fixed, &leaf);
        if (b.kind == DIGDUN_BARRIER_SECRET)
            check_disguise(s, b, sill, &fixed, &leaf);
        kinds_seen[b.kind]++;
        free_soup(&leaf);
    }
    digdun_mesher_destroy(mesher);
    free_soup(&fixed);
}

TEST(a_leaf_is_a_solid_that_shuts_its_doorway) {
    for_each_furnished_case(2, check_leaves);
    assert_true(kinds_seen[DIGDUN_BARRIER_DOOR] > 50 && kinds_seen[DIGDUN_BARRIER_SECRET] > 10);
    assert_at_least(walls_compared, 10);
}

static int32_t one_ways_seen;

static void check_one_ways(const sample *s) {
    for (int32_t i = 0; i < s->barrier_count; i++)
        s->dungeon->barriers.items[i].kind = DIGDUN_BARRIER_ONE_WAY;
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    for (int32_t i = 0; i < s->barrier_count; i++, one_ways_seen++) {
        const digdun_barrier b = s->barriers[i];
        const digdun_cell *c = &s->cells[b.from];
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        double origin[3];
        assert_ok(digdun_build_leaf(mesher, i, &mesh, origin, NULL));
        assert_of(s, mesh.vertex_count == 0 && mesh.index_count == 0 && mesh.surface_count == 0);
        const vector off = minus(in_grid(s, (vector){origin[0], origin[1], origin[2]}),
                                 (vector){c->x + 0.5 + step_x[b.side] / 2.0, c->floor,
                                          c->z + 0.5 + step_z[b.side] / 2.0});
        assert_of(s, dot(off, off) < 1e-6);
    }
    digdun_mesher_destroy(mesher);
    soup frames = whole_soup(s, DIGDUN_MESH_VISIBLE, DIGDUN_MATERIAL_FRAME, DIGDUN_MATERIAL_DOOR);
    assert_of(s, frames.count == 0);
    free_soup(&frames);
    for (int32_t kind = DIGDUN_MESH_VISIBLE; kind <= DIGDUN_MESH_COLLISION; kind++) {
        soup shell = whole_soup(s, kind, 0, DIGDUN_MATERIAL_ROOF);
        assert_links_are_open(s, &shell);
        if (s->info.theme != DIGDUN_THEME_STREET)
            assert_closed(s, &shell);
        free_soup(&shell);
    }
}

TEST(a_one_way_barrier_has_no_leaf_or_frame_and_leaves_its_link_open) {
    for_each_furnished_case(1, check_one_ways);
    assert_at_least(one_ways_seen, 25);
}

TEST(a_door_reaches_from_its_hinge_along_x) {
    digdun_dungeon *dungeon = dungeon_from("halls doors.percent=100", 1);
    digdun_mesher *mesher = mesher_of(dungeon, NULL);
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    assert_at_least(digdun_barrier_count(dungeon), 8);
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        assert_ok(digdun_build_leaf(mesher, i, &mesh, NULL, NULL));
        for (int32_t at = 0; at < mesh.vertex_count; at++) {
            const double x = vertex_of(mesh.positions, (uint32_t)at).x;
            assert_true(fabs(x) < 1e-4 || fabs(x - 4.2) < 1e-4);
        }
    }
    digdun_mesher_destroy(mesher);
    digdun_dungeon_destroy(dungeon);
}

TEST(bad_arguments_are_refused) {
    for (int32_t percent = 0; percent <= 100; percent += 100) {
        digdun_dungeon *dungeon =
            dungeon_from(formatted("halls doors.percent=%d", percent).text, 1);
        digdun_mesher *mesher = mesher_of(dungeon, NULL);
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        const int32_t bad[] = {DIGDUN_ALL_CHUNKS, DIGDUN_NONE, digdun_barrier_count(dungeon)};
        for (int32_t i = 0; i < DDN_COUNT(bad); i++) {
            digdun_error error;
            assert_int_equal(digdun_build_leaf(mesher, bad[i], &mesh, NULL, &error),
                             DIGDUN_ERROR_ARGUMENT);
            assert_contains(error.message, "barrier");
        }
        assert_int_equal(digdun_build_leaf(NULL, 0, &mesh, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
        assert_int_equal(digdun_build_leaf(mesher, 0, NULL, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
        mesh.struct_size = 0;
        assert_int_equal(digdun_build_leaf(mesher, 0, &mesh, NULL, NULL), DIGDUN_ERROR_ARGUMENT);
        digdun_mesher_destroy(mesher);
        digdun_dungeon_destroy(dungeon);
    }
}

RUN_TESTS(cmocka_unit_test(a_leaf_is_a_solid_that_shuts_its_doorway),
          cmocka_unit_test(a_one_way_barrier_has_no_leaf_or_frame_and_leaves_its_link_open),
          cmocka_unit_test(a_door_reaches_from_its_hinge_along_x),
          cmocka_unit_test(bad_arguments_are_refused))
