#include "faces.h"

#include "../base/random.h"

void ddn_faces_begin(ddn_faces *faces, ddn_output *output) {
    faces->output = output;
    faces->index_count = 0;
    faces->failed = false;
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        faces->batches[material].vertices.count = 0;
        faces->batches[material].indices.count = 0;
    }
}

void ddn_faces_near(ddn_faces *faces, ddn_point origin) {
    const double repeats = origin.y * faces->output->step / faces->output->column;
    faces->uv_origin = (ddn_point){origin.x, (double)(int64_t)repeats, origin.z};
}

ddn_vertex ddn_project(const ddn_faces *faces, ddn_point at, int32_t projection) {
    const double east = at.x - faces->uv_origin.x;
    const double south = at.z - faces->uv_origin.z;
    if (projection == DDN_FROM_ABOVE)
        return (ddn_vertex){.at = at, .u = east, .v = south};
    return (ddn_vertex){.at = at,
                        .u = south * ddn_side_x(projection) - east * ddn_side_z(projection),
                        .v = faces->uv_origin.y -
                             at.y * faces->output->step / faces->output->column};
}

static bool is_zero(ddn_point vector) {
    return vector.x == 0 && vector.y == 0 && vector.z == 0;
}

/* Exactly 0 if the products are equal, even where the compiler would fuse one of them with the
 * subtraction, as on ARM. A triangle without area would otherwise be kept there. */
static double difference(double product, double other_product) {
    return product == other_product ? 0 : product - other_product;
}

/* In metres, and as long as twice the area. */
static ddn_point normal_of(const ddn_output *output, ddn_point a, ddn_point b, ddn_point c) {
    const ddn_point u = {b.x - a.x, b.y - a.y, b.z - a.z};
    const ddn_point v = {c.x - a.x, c.y - a.y, c.z - a.z};
    return (ddn_point){difference(u.y * v.z, u.z * v.y) * output->step,
                       difference(u.z * v.x, u.x * v.z) * output->column,
                       difference(u.x * v.y, u.y * v.x) * output->step};
}

/* What rounding leaves of a zero differs between machines, and so does its sign. Equal vertices
 * must have equal bytes. */
static float without_dust(double part) {
    return ddn_magnitude(part) < 1e-7 ? 0 : (float)part;
}

static void set_direction(float *unit, ddn_point vector) {
    const double scale =
        1 / ddn_square_root(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
    unit[0] = without_dust(vector.x * scale);
    unit[1] = without_dust(vector.y * scale);
    unit[2] = without_dust(vector.z * scale);
}

static uint32_t index_of(ddn_faces *faces, ddn_batch *batch, const ddn_packed_vertex *vertex) {
    uint32_t words[sizeof *vertex / sizeof(uint32_t)];
    memcpy(words, vertex, sizeof words);
    uint64_t hash = 0;
    for (int32_t at = 0; at < DDN_COUNT(words); at++)
        hash = hash * 0x1003F + words[at];
    int32_t *recent = &faces->recent[ddn_scramble(hash) % DDN_RECENT_VERTICES];
    if (*recent < batch->vertices.count &&
        memcmp((const void *)&batch->vertices.items[*recent], words, sizeof words) == 0)
        return (uint32_t)*recent;
    *recent = batch->vertices.count;
    batch->vertices.items[batch->vertices.count++] = *vertex;
    return (uint32_t)*recent;
}

static void add_triangle(ddn_faces *faces, ddn_batch *batch, const ddn_vertex *const *corners) {
    ddn_output *output = faces->output;
    const ddn_point flat = normal_of(output, corners[0]->at, corners[1]->at, corners[2]->at);
    if (is_zero(flat) || faces->failed)
        return;
    if (faces->index_count >= DDN_MOST_INDICES ||
        !DDN_RESERVE(output->memory, batch->vertices, batch->vertices.count + 3) ||
        !DDN_RESERVE(output->memory, batch->indices, batch->indices.count + 3)) {
        faces->failed = true;
        return;
    }
    float facing[3];
    set_direction(facing, flat);
    for (int32_t at = 0; at < 3; at++) {
        const ddn_vertex *corner = corners[at];
        ddn_packed_vertex vertex = {.normal = {facing[0], facing[1], facing[2]},
                                    .uv = {(float)corner->u, (float)corner->v}};
        ddn_output_position(output, corner->at, vertex.position);
        if (!is_zero(corner->normal))
            set_direction(vertex.normal, corner->normal);
        batch->indices.items[batch->indices.count++] = index_of(faces, batch, &vertex);
    }
    faces->index_count += 3;
}

void ddn_add_vertices(ddn_faces *faces, int32_t material, const ddn_vertex *corners,
                      int32_t count) {
    for (int32_t at = 1; at + 1 < count; at++)
        add_triangle(faces, &faces->batches[material],
                     (const ddn_vertex *[]){corners, corners + at, corners + at + 1});
}

static int32_t projection_for(ddn_point normal) {
    const double east = ddn_magnitude(normal.x);
    const double south = ddn_magnitude(normal.z);
    if (ddn_magnitude(normal.y) > east && ddn_magnitude(normal.y) > south)
        return DDN_FROM_ABOVE;
    if (east > south)
        return normal.x > 0 ? DIGDUN_WEST : DIGDUN_EAST;
    return normal.z > 0 ? DIGDUN_NORTH : DIGDUN_SOUTH;
}

void ddn_add_face(ddn_faces *faces, int32_t material, int32_t projection, const ddn_point *corners,
                  int32_t count) {
    if (projection == DDN_BY_NORMAL) {
        ddn_point normal = {0, 0, 0};
        for (int32_t at = 1; at + 1 < count && is_zero(normal); at++)
            normal = normal_of(faces->output, corners[0], corners[at], corners[at + 1]);
        projection = projection_for(normal);
    }
    ddn_vertex vertices[DDN_MOST_CORNERS];
    for (int32_t at = 0; at < count; at++)
        vertices[at] = ddn_project(faces, corners[at], projection);
    ddn_add_vertices(faces, material, vertices, count);
}

static void append(ddn_output *output, const ddn_batch *batch, int32_t material) {
    const int32_t first = output->positions.count / 3;
    output->surfaces[output->surface_count++] = (digdun_surface){
        material, output->indices.count, batch->indices.count, first, batch->vertices.count};
    for (int32_t at = 0; at < batch->indices.count; at++)
        output->indices.items[output->indices.count++] = batch->indices.items[at] + (uint32_t)first;
    for (int32_t at = 0; at < batch->vertices.count; at++) {
        const ddn_packed_vertex *vertex = &batch->vertices.items[at];
        const size_t number = (size_t)first + (size_t)at;
        memcpy(output->positions.items + 3 * number, vertex->position, sizeof vertex->position);
        memcpy(output->normals.items + 3 * number, vertex->normal, sizeof vertex->normal);
        memcpy(output->uvs.items + 2 * number, vertex->uv, sizeof vertex->uv);
    }
    output->positions.count += 3 * batch->vertices.count;
}

bool ddn_faces_finish(ddn_faces *faces) {
    ddn_output *output = faces->output;
    int32_t vertices = 0;
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++)
        vertices += faces->batches[material].vertices.count;
    if (faces->failed || !DDN_RESERVE(output->memory, output->positions, 3 * vertices) ||
        !DDN_RESERVE(output->memory, output->normals, 3 * vertices) ||
        !DDN_RESERVE(output->memory, output->uvs, 2 * vertices) ||
        !DDN_RESERVE(output->memory, output->indices, faces->index_count))
        return false;
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++)
        if (faces->batches[material].indices.count > 0)
            append(output, &faces->batches[material], material);
    return true;
}

void ddn_faces_free(ddn_faces *faces, ddn_memory *memory) {
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        DDN_FREE(memory, faces->batches[material].vertices);
        DDN_FREE(memory, faces->batches[material].indices);
    }
}
