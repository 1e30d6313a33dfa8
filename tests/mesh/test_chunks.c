/* Chunks of any size are the whole mesh cut up, and nothing else. */
#include "support/mesh_cases.h"
#include "support/meshes.h"

static uint64_t absorb_floats(uint64_t hash, const float *values, uint32_t index, size_t each) {
    for (size_t i = 0; values && i < each; i++) {
        uint32_t bits;
        memcpy(&bits, &values[index * each + i], sizeof bits);
        hash = ddn_absorb(hash, bits);
    }
    return hash;
}

/* A sum, so the order of triangles does not count, and those of several meshes add up. */
static uint64_t sum_of_triangles(const digdun_mesh *mesh) {
    uint64_t sum = 0;
    const digdun_surface *run = mesh->surfaces;
    for (int32_t at = 0; at < mesh->index_count; at += 3) {
        if (run && at == run->first_index + run->index_count)
            run++;
        uint64_t hash = run ? (uint64_t)run->material : 0;
        for (int32_t k = 0; k < 3; k++) {
            hash = absorb_floats(hash, mesh->positions, mesh->indices[at + k], 3);
            hash = absorb_floats(hash, mesh->normals, mesh->indices[at + k], 3);
        }
        sum += hash;
    }
    return sum;
}

static digdun_chunk chunk_at(const digdun_mesher *mesher, int32_t index) {
    digdun_chunk chunk;
    assert_int_equal(digdun_copy_chunks(mesher, index, 1, &chunk, sizeof chunk), 1);
    return chunk;
}

static void check_bounds(const sample *s, const digdun_mesh *mesh, digdun_chunk chunk) {
    for (int32_t i = 0; i < 3 * mesh->vertex_count; i++)
        assert_in(s,
                  mesh->positions[i] >= chunk.lowest[i % 3] &&
                      mesh->positions[i] <= chunk.highest[i % 3],
                  "on axis %d, %.9g is outside its chunk's %.9g to %.9g", i % 3, mesh->positions[i],
                  chunk.lowest[i % 3], chunk.highest[i % 3]);
}

static void check_cells_lie_in_their_chunks(const sample *s, const digdun_mesher *mesher,
                                            int32_t columns, int32_t steps) {
    /* Height 0 is in the middle of a box. */
    const double below_zero = floor(steps / 2.0);
    for (int32_t cell = 0; cell < s->count; cell++) {
        const digdun_chunk chunk = chunk_at(mesher, digdun_chunk_of_cell(mesher, cell));
        const digdun_cell *c = &s->cells[cell];
        const vector origin =
            in_grid(s, (vector){chunk.origin[0], chunk.origin[1], chunk.origin[2]});
        const vector box = {floor((double)c->x / columns) * columns,
                            floor((c->floor + below_zero) / steps) * steps - below_zero,
                            floor((double)c->z / columns) * columns};
        assert_in(s, length_of(minus(origin, box)) < 1e-6,
                  "cell %d is in the chunk at %g, %g, %g, not %g, %g, %g", cell, XYZ(origin),
                  XYZ(box));
        assert_of(s, digdun_chunk_at(mesher, c->x, c->z, c->floor) ==
                         digdun_chunk_of_cell(mesher, cell));
    }
    for (const digdun_landmark *l = s->landmarks; l < s->landmarks + s->landmark_count; l++)
        if (l->kind == DIGDUN_LANDMARK_CHASM && landmark_covers(l, l->area.x, l->area.z))
            assert_of(s, digdun_chunk_at(mesher, l->area.x, l->area.z, l->floor) != DIGDUN_NONE);
    assert_of(s, digdun_chunk_at(mesher, INT32_MIN, 0, 0) == DIGDUN_NONE);
    assert_of(s, digdun_chunk_at(mesher, 0, INT32_MAX, INT32_MIN) == DIGDUN_NONE);
    assert_of(s, digdun_chunk_at(mesher, 0, 0, INT32_MAX) == DIGDUN_NONE);
}

static void check_chunks(const sample *s) {
    static const int32_t sizes[][2] = {
        {0, 0}, {1, 1}, {3, 5}, {2, DIGDUN_MAX_CHUNK_SIZE}, {DIGDUN_MAX_CHUNK_SIZE, 2}};
    static int32_t turn;
    const int32_t *size = sizes[turn++ % DDN_COUNT(sizes)];
    digdun_mesher *usual = mesher_of(s->dungeon, NULL);
    const digdun_mesh_config config = {sizeof config, size[0], size[1], 0, 0};
    digdun_mesher *mesher = mesher_of(s->dungeon, &config);
    check_cells_lie_in_their_chunks(s, mesher, size[0] ? size[0] : 8, size[1] ? size[1] : 32);
    for (int32_t kind = DIGDUN_MESH_VISIBLE; kind <= DIGDUN_MESH_COLLISION; kind++) {
        uint64_t sum = 0;
        for (int32_t chunk = 0; chunk < digdun_chunk_count(mesher); chunk++) {
            const digdun_mesh part = built_mesh(mesher, kind, chunk);
            assert_of(s, part.index_count > 0 || kind == DIGDUN_MESH_COLLISION);
            check_bounds(s, &part, chunk_at(mesher, chunk));
            sum += sum_of_triangles(&part);
        }
        const digdun_mesh whole = built_mesh(usual, kind, DIGDUN_ALL_CHUNKS);
        assert_in(s, sum == sum_of_triangles(&whole),
                  "chunks of %d by %d do not add up to the mesh of kind %d", size[0], size[1],
                  kind);
    }
    digdun_mesher_destroy(mesher);
    digdun_mesher_destroy(usual);
}

TEST(the_chunks_have_exactly_the_triangles_of_the_whole) {
    for_each_mesh_case_in_turn(2, check_chunks);
}

static void check_local(digdun_mesher *plain, digdun_mesher *local, int32_t kind) {
    for (int32_t index = 0; index < digdun_chunk_count(plain); index++) {
        const digdun_chunk chunk = chunk_at(local, index);
        const digdun_mesh far = built_mesh(plain, kind, index);
        const digdun_mesh near = built_mesh(local, kind, index);
        assert_int_equal(near.index_count, far.index_count);
        for (int32_t i = 0; i < 3 * near.index_count; i++) {
            const size_t axis = (size_t)i % 3;
            const double offset = near.positions[3 * (size_t)near.indices[i / 3] + axis];
            const double position = far.positions[3 * (size_t)far.indices[i / 3] + axis];
            assert_between(chunk.origin[axis] + offset - position, -1e-4, 1e-4);
        }
    }
    const digdun_mesh whole = built_mesh(plain, kind, DIGDUN_ALL_CHUNKS);
    const digdun_mesh same = built_mesh(local, kind, DIGDUN_ALL_CHUNKS);
    assert_int_equal(hash_of_mesh(&whole), hash_of_mesh(&same));
}

TEST(local_measures_a_chunk_from_its_origin_and_leaves_the_whole_alone) {
    digdun_dungeon *dungeon = dungeon_from("leveling.slope=stairs dungeon.cell_mm=4321", 1);
    digdun_mesher *plain = mesher_of(dungeon, NULL);
    digdun_mesher *local =
        mesher_of(dungeon, &(digdun_mesh_config){sizeof(digdun_mesh_config), .local = 1});
    check_local(plain, local, DIGDUN_MESH_VISIBLE);
    check_local(plain, local, DIGDUN_MESH_COLLISION);
    digdun_mesher_destroy(plain);
    digdun_mesher_destroy(local);
    digdun_dungeon_destroy(dungeon);
}

/* Kilometres out, a float is good to a millimetre at best. */
TEST(local_chunks_stay_precise_far_from_the_origin) {
    digdun_dungeon *dungeon =
        dungeon_from("bare maze dressing.enabled=off maze.width=3 maze.depth=9001 "
                     "dungeon.cell_mm=4321",
                     1);
    digdun_mesher *mesher =
        mesher_of(dungeon, &(digdun_mesh_config){sizeof(digdun_mesh_config), .local = 1});
    double farthest = 0;
    for (int32_t chunk = 0; chunk < digdun_chunk_count(mesher); chunk++) {
        farthest = fmax(farthest, fabs(chunk_at(mesher, chunk).origin[2]));
        const digdun_mesh mesh = built_mesh(mesher, DIGDUN_MESH_COLLISION, chunk);
        for (int32_t i = 0; i < mesh.vertex_count; i++)
            assert_between(remainder(mesh.positions[3 * i + 2], 4.321), -1e-5, 1e-5);
    }
    assert_at_least(farthest, 10000);
    digdun_mesher_destroy(mesher);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(the_chunks_have_exactly_the_triangles_of_the_whole),
          cmocka_unit_test(local_measures_a_chunk_from_its_origin_and_leaves_the_whole_alone),
          cmocka_unit_test(local_chunks_stay_precise_far_from_the_origin))
