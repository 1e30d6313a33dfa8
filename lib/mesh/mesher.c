/* The mesher handle: what it prepares, and which builder makes each mesh. */
#include "mesher.h"

#include "../base/error.h"
#include "../base/sized.h"
#include "visible/wear.h"

enum {
    DEFAULT_CHUNK_COLUMNS = 8,
    DEFAULT_CHUNK_STEPS = 32
};

static digdun_status require_range(const char *name, int32_t value, int32_t lowest, int32_t highest,
                                   digdun_error *error) {
    if (value < lowest || value > highest)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, name, "%d is out of range; use %d to %d",
                        value, lowest, highest);
    return DIGDUN_OK;
}

static digdun_status read_config(digdun_mesh_config *own, const digdun_mesh_config *callers,
                                 digdun_error *error) {
    if (callers)
        DDN_TRY(ddn_read_sized(own, sizeof *own, callers, error));
    DDN_TRY(require_range("chunk_columns", own->chunk_columns, 0, DIGDUN_MAX_CHUNK_SIZE, error));
    DDN_TRY(require_range("chunk_steps", own->chunk_steps, 0, DIGDUN_MAX_CHUNK_SIZE, error));
    DDN_TRY(require_range("trim_pieces", own->trim_pieces, 0, 1, error));
    return require_range("local", own->local, 0, 1, error);
}

static bool prepare(digdun_mesher *mesher) {
    if (!ddn_gather_spans(&mesher->air, &mesher->memory, mesher->dungeon) ||
        !ddn_join_spans(&mesher->air, &mesher->memory) ||
        !ddn_cut_chunks(&mesher->chunks, &mesher->memory, &mesher->air))
        return false;
    if (mesher->wears_walls)
        ddn_note_gates(mesher);
    if (mesher->theme == DIGDUN_THEME_BUILDING)
        ddn_plan_vaults(mesher);
    return mesher->theme != DIGDUN_THEME_STREET || ddn_plan_streets(mesher);
}

digdun_status digdun_mesher_create(const digdun_dungeon *dungeon, const digdun_mesh_config *config,
                                   digdun_mesher **mesher, digdun_error *error) {
    if (mesher)
        *mesher = NULL;
    if (!dungeon || !mesher)
        return ddn_fail_null(error, dungeon ? "the place for the mesher" : "the dungeon");
    digdun_mesh_config own = {0};
    DDN_TRY(read_config(&own, config, error));
    /* A copy of the account, since other threads may be reading the dungeon. */
    ddn_memory memory = dungeon->memory;
    digdun_mesher *made = ddn_allocate(&memory, sizeof *made);
    if (!made)
        return ddn_out_of_memory(&memory, error);
    *made = (digdun_mesher){
        .memory = memory,
        .dungeon = dungeon,
        .theme = dungeon->settings.dressing.theme,
        .local = own.local,
        .lists_trim = own.trim_pieces,
        .wears_walls = ddn_wears_walls(&dungeon->settings),
        .chunks = {.columns = own.chunk_columns ? own.chunk_columns : DEFAULT_CHUNK_COLUMNS,
                   .steps = own.chunk_steps ? own.chunk_steps : DEFAULT_CHUNK_STEPS},
        .output = {.memory = &made->memory,
                   .column = ddn_column_metres(dungeon),
                   .step = ddn_step_metres(dungeon)},
    };
    if (!prepare(made)) {
        const digdun_status status = ddn_out_of_memory(&made->memory, error);
        digdun_mesher_destroy(made);
        return status;
    }
    *mesher = made;
    return DIGDUN_OK;
}

static void free_mesh(digdun_mesher *mesher) {
    ddn_free_batches(&mesher->faces.batches, &mesher->memory);
    DDN_FREE(&mesher->memory, mesher->output.positions);
    DDN_FREE(&mesher->memory, mesher->output.normals);
    DDN_FREE(&mesher->memory, mesher->output.uvs);
    DDN_FREE(&mesher->memory, mesher->output.indices);
}

void digdun_mesher_destroy(digdun_mesher *mesher) {
    if (!mesher)
        return;
    free_mesh(mesher);
    ddn_memory memory = mesher->memory;
    DDN_FREE(&memory, mesher->air.spans);
    DDN_FREE(&memory, mesher->air.posts);
    DDN_FREE(&memory, mesher->chunks.boxes);
    DDN_FREE(&memory, mesher->chunks.extents);
    DDN_FREE(&memory, mesher->chunks.members);
    DDN_FREE(&memory, mesher->lots.list);
    DDN_FREE(&memory, mesher->lots.heads);
    DDN_FREE(&memory, mesher->known_nodes);
    DDN_FREE(&memory, mesher->welds.vertices);
    ddn_release(&memory, mesher, sizeof *mesher);
}

ddn_chunk_range ddn_chunks_meant(const digdun_mesher *mesher, int32_t chunk) {
    const int32_t count = digdun_chunk_count(mesher);
    if (chunk == DIGDUN_ALL_CHUNKS)
        return (ddn_chunk_range){0, count};
    return chunk >= 0 && chunk < count ? (ddn_chunk_range){chunk, chunk + 1}
                                       : (ddn_chunk_range){0, 0};
}

static bool build(digdun_mesher *mesher, int32_t kind, ddn_chunk_range range) {
    const ddn_chunks *chunks = &mesher->chunks;
    ddn_output *output = &mesher->output;
    if (kind == DIGDUN_MESH_VISIBLE)
        return ddn_build_visible(mesher, range);
    const int32_t first = ddn_first_member(chunks, range.first);
    return ddn_build_collision(output, &mesher->welds, &mesher->air, chunks->members.items + first,
                               ddn_first_member(chunks, range.end) - first);
}

/* What was half built is freed, which leaves room to try a chunk at a time. */
static digdun_status give_up(digdun_mesher *mesher, digdun_error *error) {
    if (mesher->memory.refused != 0)
        ddn_out_of_memory(&mesher->memory, error);
    else
        ddn_fail(error, DIGDUN_ERROR_MEMORY, "chunk",
                 "the mesh has over %d triangles; build it in smaller chunks",
                 DDN_MOST_INDICES / 3);
    free_mesh(mesher);
    return DIGDUN_ERROR_MEMORY;
}

/* Empties the caller's mesh and the mesher's. */
static digdun_status begin_mesh(digdun_mesher *mesher, bool whole, digdun_mesh *mesh,
                                digdun_error *error) {
    const digdun_mesh empty = {0};
    if (ddn_write_sized(mesh, &empty, sizeof empty) != DIGDUN_OK)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "struct_size",
                        "%lu is not the size of a mesh; set it to its sizeof",
                        (unsigned long)mesh->struct_size);
    /* Room is kept from one chunk for the next, but not from a whole dungeon. */
    if (mesher->holds_whole)
        free_mesh(mesher);
    mesher->holds_whole = whole;
    mesher->memory.refused = 0;
    mesher->output.positions.count = 0;
    mesher->output.indices.count = 0;
    mesher->output.surface_count = 0;
    return DIGDUN_OK;
}

static digdun_status hand_over(const ddn_output *output, bool visible, digdun_mesh *mesh) {
    const digdun_mesh built = {
        .vertex_count = output->positions.count / 3,
        .index_count = output->indices.count,
        .surface_count = output->surface_count,
        .positions = output->positions.items,
        .normals = visible ? output->normals.items : NULL,
        .uvs = visible ? output->uvs.items : NULL,
        .indices = output->indices.items,
        .surfaces = visible ? output->surfaces : NULL,
    };
    return ddn_write_sized(mesh, &built, sizeof built);
}

digdun_status digdun_build_mesh(digdun_mesher *mesher, int32_t kind, int32_t chunk,
                                digdun_mesh *mesh, digdun_error *error) {
    if (!mesher || !mesh)
        return ddn_fail_null(error, mesher ? "the place for the mesh" : "the mesher");
    DDN_TRY(require_range("kind", kind, DIGDUN_MESH_VISIBLE, DIGDUN_MESH_COLLISION, error));
    if (chunk != DIGDUN_ALL_CHUNKS)
        DDN_TRY(require_range("chunk", chunk, 0, digdun_chunk_count(mesher) - 1, error));
    DDN_TRY(begin_mesh(mesher, chunk == DIGDUN_ALL_CHUNKS, mesh, error));
    ddn_output *output = &mesher->output;
    output->origin = mesher->local && chunk != DIGDUN_ALL_CHUNKS
                         ? ddn_chunk_origin(&mesher->chunks, chunk)
                         : (ddn_point){0, 0, 0};
    if (!build(mesher, kind, ddn_chunks_meant(mesher, chunk)))
        return give_up(mesher, error);
    if (mesher->holds_whole)
        ddn_free_batches(&mesher->faces.batches, &mesher->memory);
    return hand_over(output, kind == DIGDUN_MESH_VISIBLE, mesh);
}

digdun_status digdun_build_leaf(digdun_mesher *mesher, int32_t barrier, digdun_mesh *mesh,
                                double *origin, digdun_error *error) {
    if (!mesher || !mesh)
        return ddn_fail_null(error, mesher ? "the place for the mesh" : "the mesher");
    if (mesher->dungeon->barriers.count == 0)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "barrier", "the dungeon has none");
    DDN_TRY(require_range("barrier", barrier, 0, mesher->dungeon->barriers.count - 1, error));
    DDN_TRY(begin_mesh(mesher, false, mesh, error));
    if (!ddn_build_leaf(mesher, barrier))
        return give_up(mesher, error);
    const ddn_output *output = &mesher->output;
    if (origin) {
        origin[0] = output->origin.x * output->column;
        origin[1] = output->origin.y * output->step;
        origin[2] = output->origin.z * output->column;
    }
    return hand_over(output, true, mesh);
}
