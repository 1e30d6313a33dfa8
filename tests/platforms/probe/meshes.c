/* Floats may differ in their last bits, so they are printed as means, to compare with a margin. */
#include "probe.h"

static void print_means(const float *values, int32_t count, size_t width) {
    for (size_t axis = 0; values && count > 0 && axis < width; axis++) {
        double sum = 0;
        for (size_t vertex = 0; vertex < (size_t)count; vertex++)
            sum += values[vertex * width + axis];
        printf(" %.5f", sum / count);
    }
}

static uint64_t hash_of_position(const digdun_mesh *mesh, int32_t index) {
    const float *position = &mesh->positions[(size_t)3 * mesh->indices[index]];
    uint64_t hash = 0;
    for (int32_t axis = 0; axis < 3; axis++) {
        uint32_t bits = 0; /* also for minus zero */
        if (position[axis] != 0)
            memcpy(&bits, &position[axis], sizeof bits);
        hash = digdun_seed_derive(hash, bits);
    }
    return hash;
}

/* Edges that run both ways between exactly equal positions cancel, which leaves those at a rim. */
static uint64_t hash_of_rim(const digdun_mesh *mesh) {
    uint64_t sum = 0;
    for (int32_t index = 0; index < mesh->index_count; index++) {
        const uint64_t here = hash_of_position(mesh, index);
        const uint64_t next = hash_of_position(mesh, index % 3 == 2 ? index - 2 : index + 1);
        sum += digdun_seed_derive(here, next) - digdun_seed_derive(next, here);
    }
    return sum;
}

static void print_mesh(digdun_mesher *mesher, int32_t kind) {
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    uint64_t rims = 0;
    for (int32_t chunk = 0; chunk < digdun_chunk_count(mesher); chunk++) {
        MUST(digdun_build_mesh(mesher, kind, chunk, &mesh, &error));
        rims += hash_of_rim(&mesh);
        printf("%s %" PRId32 " %" PRId32 " %" PRId32,
               kind == DIGDUN_MESH_VISIBLE ? "visible" : "collision", mesh.vertex_count,
               mesh.index_count, mesh.surface_count);
        print_means(mesh.positions, mesh.vertex_count, 3);
        print_means(mesh.normals, mesh.vertex_count, 3);
        print_means(mesh.uvs, mesh.vertex_count, 2);
        printf("\n");
    }
    MUST(digdun_build_mesh(mesher, kind, DIGDUN_ALL_CHUNKS, &mesh, &error));
    const uint64_t rim = hash_of_rim(&mesh);
    if (rim != rims)
        give_up("chunks do not meet in exactly equal positions");
    printf("whole %s\n", rim == 0 ? "closed" : "open");
}

void print_meshes(const digdun_dungeon *dungeon) {
    digdun_mesher *mesher;
    const digdun_mesh_config config = {.struct_size = sizeof config, .trim_pieces = 1};
    MUST(digdun_mesher_create(dungeon, &config, &mesher, &error));
    print_mesh(mesher, DIGDUN_MESH_VISIBLE);
    print_mesh(mesher, DIGDUN_MESH_COLLISION);
    for (int32_t barrier = 0; barrier < digdun_barrier_count(dungeon); barrier++) {
        digdun_mesh leaf = {.struct_size = sizeof leaf};
        MUST(digdun_build_leaf(mesher, barrier, &leaf, NULL, &error));
        printf("leaf %" PRId32, leaf.index_count);
        print_means(leaf.positions, leaf.vertex_count, 3);
        printf("\n");
    }
    printf("pieces %" PRId32 "\n",
           digdun_list_pieces(mesher, DIGDUN_ALL_CHUNKS, NULL, 0, sizeof(digdun_piece)));
    digdun_mesher_destroy(mesher);
}
