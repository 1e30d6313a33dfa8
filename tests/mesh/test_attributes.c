/* Surfaces, normals and UVs of the visible mesh. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

static bool material_seen[DIGDUN_MATERIAL_COUNT];

static void check_surfaces(const sample *s, const digdun_mesh *mesh) {
    bool *used = new_array(mesh->vertex_count, sizeof *used);
    digdun_surface before = {.material = -1};
    for (int32_t i = 0; i < mesh->surface_count; i++) {
        const digdun_surface run = mesh->surfaces[i];
        assert_of(s, run.material > before.material && run.material < DIGDUN_MATERIAL_COUNT);
        assert_of(s, run.first_index == before.first_index + before.index_count);
        assert_of(s, run.first_vertex == before.first_vertex + before.vertex_count);
        assert_of(s, run.index_count > 0 && run.index_count % 3 == 0);
        for (int32_t at = run.first_index; at < run.first_index + run.index_count; at++) {
            assert_of(s,
                      mesh->indices[at] - (uint32_t)run.first_vertex < (uint32_t)run.vertex_count);
            used[mesh->indices[at]] = true;
        }
        material_seen[run.material] = true;
        before = run;
    }
    assert_of(s, mesh->index_count == before.first_index + before.index_count);
    assert_of(s, mesh->vertex_count == before.first_vertex + before.vertex_count);
    for (int32_t i = 0; i < mesh->vertex_count; i++)
        assert_of(s, used[i]);
    free(used);
}

static vector uv_of(const digdun_mesh *mesh, uint32_t index) {
    return (vector){mesh->uvs[2 * (size_t)index], mesh->uvs[2 * (size_t)index + 1], 0};
}

static void check_triangle(const sample *s, const digdun_mesh *mesh, const uint32_t *indices,
                           int32_t material) {
    triangle shape;
    triangle texture;
    for (int32_t k = 0; k < 3; k++) {
        shape.corners[k] = vertex_of(mesh->positions, indices[k]);
        texture.corners[k] = uv_of(mesh, indices[k]);
    }
    const vector place = in_grid(s, middle_of(&shape));
    const vector face = normal_of(&shape);
    for (int32_t k = 0; k < 3; k++) {
        const vector normal = vertex_of(mesh->normals, indices[k]);
        assert_in(s, fabs(length_of(normal) - 1) < 1e-5 && dot(normal, face) > 0,
                  "material %d at %g, %g, %g has normal %g, %g, %g on face %g, %g, %g", material,
                  XYZ(place), XYZ(normal), XYZ(face));
    }
    const double repeats = length_of(normal_of(&texture));
    assert_in(s, isfinite(repeats) && repeats > 0, "material %d at %g, %g, %g has collapsed UVs",
              material, XYZ(place));
}

static void check_mesh(const sample *s, const digdun_mesh *mesh) {
    check_surfaces(s, mesh);
    for (int32_t i = 0; i < mesh->surface_count; i++) {
        const digdun_surface run = mesh->surfaces[i];
        for (int32_t at = run.first_index; at < run.first_index + run.index_count; at += 3)
            check_triangle(s, mesh, &mesh->indices[at], run.material);
    }
}

static void check_attributes(const sample *s) {
    digdun_mesher *mesher = mesher_of(s->dungeon, NULL);
    const digdun_mesh last =
        built_mesh(mesher, DIGDUN_MESH_VISIBLE, digdun_chunk_count(mesher) - 1);
    check_surfaces(s, &last);
    digdun_mesh mesh = built_mesh(mesher, DIGDUN_MESH_VISIBLE, DIGDUN_ALL_CHUNKS);
    check_mesh(s, &mesh);
    for (int32_t barrier = 0; barrier < digdun_barrier_count(s->dungeon); barrier++) {
        assert_ok(digdun_build_leaf(mesher, barrier, &mesh, NULL, NULL));
        check_mesh(s, &mesh);
    }
    digdun_mesher_destroy(mesher);
}

TEST(surfaces_partition_the_mesh_and_normals_and_uvs_are_sound) {
    for_each_mesh_case_in_turn(3, check_attributes);
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++)
        assert_that(material_seen[material], "no %s", digdun_material_name(material));
}

TEST(a_texture_repeats_once_in_a_column_and_v_grows_down_a_wall) {
    for (sample s = samples_of("flat dressing.theme=building dungeon.cell_mm=3000", 1);
         next_sample(&s);) {
        digdun_mesher *mesher = mesher_of(s.dungeon, NULL);
        const digdun_mesh mesh = built_mesh(mesher, DIGDUN_MESH_VISIBLE, DIGDUN_ALL_CHUNKS);
        assert_int_equal(mesh.surfaces[3].material, DIGDUN_MATERIAL_ROOM_WALL);
        for (int32_t at = 0; at < mesh.surfaces[4].first_index; at++) {
            const uint32_t from = mesh.indices[at];
            const uint32_t to = mesh.indices[at - at % 3 + (at + 1) % 3];
            const vector run =
                minus(vertex_of(mesh.positions, to), vertex_of(mesh.positions, from));
            const vector shift = minus(uv_of(&mesh, to), uv_of(&mesh, from));
            assert_between(3 * length_of(shift) - length_of(run), -1e-3, 1e-3);
            if (at >= mesh.surfaces[2].first_index)
                assert_between(3 * shift.y + run.y, -1e-3, 1e-3);
        }
        digdun_mesher_destroy(mesher);
    }
}

TEST(each_material_has_a_name_of_its_own) {
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++)
        for (int32_t other = 0; other < material; other++)
            assert_string_not_equal(digdun_material_name(material), digdun_material_name(other));
    assert_string_equal(digdun_material_name(DIGDUN_MATERIAL_ROOM_FLOOR), "room_floor");
    assert_string_equal(digdun_material_name(DIGDUN_MATERIAL_WATER), "water");
    assert_null(digdun_material_name(-1));
    assert_null(digdun_material_name(DIGDUN_MATERIAL_COUNT));
}

RUN_TESTS(cmocka_unit_test(surfaces_partition_the_mesh_and_normals_and_uvs_are_sound),
          cmocka_unit_test(a_texture_repeats_once_in_a_column_and_v_grows_down_a_wall),
          cmocka_unit_test(each_material_has_a_name_of_its_own))
