#include "faces.h"

#include <string.h>

void ddn_faces_begin(ddn_faces *faces, ddn_output *output) {
    faces->output = output;
    faces->repeats_per_step = output->step / output->column;
    ddn_empty_batches(&faces->batches);
}

void ddn_faces_near(ddn_faces *faces, ddn_point origin) {
    const double repeats = origin.y * faces->output->step / faces->output->column;
    faces->uv_origin = (ddn_point){origin.x, (double)(int64_t)repeats, origin.z};
}

static inline double square_of(ddn_point vector) {
    return vector.x * vector.x + vector.y * vector.y + vector.z * vector.z;
}

/* With a margin, since a triangle without area keeps a trace of one where the compiler fuses a
 * product with a subtraction, as on ARM. */
static inline bool is_zero(ddn_point area) {
    return square_of(area) < 1e-22;
}

/* In metres, and as long as twice the area. */
static inline ddn_point normal_of(const ddn_output *output, ddn_point a, ddn_point b, ddn_point c) {
    const ddn_point u = {b.x - a.x, b.y - a.y, b.z - a.z};
    const ddn_point v = {c.x - a.x, c.y - a.y, c.z - a.z};
    return (ddn_point){(u.y * v.z - u.z * v.y) * output->step,
                       (u.z * v.x - u.x * v.z) * output->column,
                       (u.x * v.y - u.y * v.x) * output->step};
}

/* What rounding leaves of a zero differs between machines, and so does its sign. Equal vertices
 * must have equal bytes. */
static float without_dust(double part) {
    return part * part < 1e-14 ? 0 : (float)part;
}

/* 1 over the square root, by Newton's method from a guess that is within 4%. It needs no division,
 * and is as precise as a float. */
static inline double inverse_root(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits = UINT64_C(0x5FE6EB5000000000) - (bits >> 1);
    double root;
    memcpy(&root, &bits, sizeof root);
    for (int32_t round = 0; round < 3; round++)
        root = 1.5 * root - (0.5 * value * root) * (root * root);
    return root;
}

static float sign_of(double value) {
    return value > 0 ? 1.0F : -1.0F;
}

static inline ddn_normal normal_along(ddn_point vector) {
    const ddn_point squares = {vector.x * vector.x, vector.y * vector.y, vector.z * vector.z};
    const double sum = squares.x + squares.y + squares.z;
    if (squares.y >= sum)
        return (ddn_normal){{0, sign_of(vector.y), 0}};
    if (squares.x >= sum)
        return (ddn_normal){{sign_of(vector.x), 0, 0}};
    if (squares.z >= sum)
        return (ddn_normal){{0, 0, sign_of(vector.z)}};
    const double scale = inverse_root(sum);
    return (ddn_normal){{without_dust(vector.x * scale), without_dust(vector.y * scale),
                         without_dust(vector.z * scale)}};
}

ddn_normal ddn_normal_along(ddn_point vector) {
    return normal_along(vector);
}

static inline uint16_t copy_knot(ddn_page *page, int32_t number, const ddn_knot *knot,
                                 ddn_normal normal) {
    memcpy(page->positions[number], knot->position, sizeof knot->position);
    memcpy(page->normals[number], normal.parts, sizeof normal.parts);
    memcpy(page->uvs[number], knot->uv, sizeof knot->uv);
    return (uint16_t)number;
}

static inline uint16_t store_knot(ddn_page *page, ddn_knot *knot, ddn_normal normal) {
    if (knot->page == page) {
        const float *stored = page->normals[knot->number];
        if (stored[0] == normal.parts[0] && stored[1] == normal.parts[1] &&
            stored[2] == normal.parts[2])
            return knot->number;
    }
    knot->page = page;
    return knot->number = copy_knot(page, page->vertex_count++, knot, normal);
}

void ddn_add_triangle(ddn_faces *faces, int32_t material, ddn_knot *a, ddn_knot *b, ddn_knot *c) {
    const ddn_point area = normal_of(faces->output, a->at, b->at, c->at);
    ddn_page *page = ddn_room_for(faces, material, 1);
    if (!page || is_zero(area))
        return;
    const ddn_normal normal = normal_along(area);
    const uint16_t first = store_knot(page, a, normal);
    const uint16_t second = store_knot(page, b, normal);
    ddn_store_triangle(page, first, second, store_knot(page, c, normal));
}

void ddn_add_facet(ddn_faces *faces, int32_t material, const ddn_knot *a, const ddn_knot *b,
                   const ddn_knot *c) {
    const ddn_point area = normal_of(faces->output, a->at, b->at, c->at);
    ddn_page *page = ddn_room_for(faces, material, 1);
    if (!page || is_zero(area))
        return;
    const double scale = inverse_root(square_of(area));
    const ddn_normal normal = {
        {(float)(area.x * scale), (float)(area.y * scale), (float)(area.z * scale)}};
    const int32_t first = page->vertex_count;
    page->vertex_count += 3;
    ddn_store_triangle(page, copy_knot(page, first, a, normal),
                       copy_knot(page, first + 1, b, normal),
                       copy_knot(page, first + 2, c, normal));
}

/* With a margin, since rounding differs between machines and the count of vertices must not. */
static inline bool is_about(ddn_point a, ddn_point b) {
    return square_of((ddn_point){a.x - b.x, a.y - b.y, a.z - b.z}) < 1e-14 * square_of(a);
}

void ddn_add_vertices(ddn_faces *faces, int32_t material, const ddn_vertex *corners,
                      int32_t count) {
    ddn_page *page = ddn_room_for(faces, material, count - 2);
    ddn_point before = {0, 0, 0};
    ddn_normal normal = {{0, 0, 0}};
    uint16_t first = 0;
    uint16_t last = 0;
    for (int32_t at = 1; page && at + 1 < count; at++) {
        const ddn_point area =
            normal_of(faces->output, corners[0].at, corners[at].at, corners[at + 1].at);
        /* The halves of a rectangle share two vertices. */
        const bool goes_on = is_about(area, before);
        before = area;
        if (is_zero(area))
            continue;
        if (!goes_on) {
            normal = normal_along(area);
            first = ddn_store_vertex(faces, page, corners, normal);
            last = ddn_store_vertex(faces, page, corners + at, normal);
        }
        const uint16_t next = ddn_store_vertex(faces, page, corners + at + 1, normal);
        ddn_store_triangle(page, first, last, next);
        last = next;
    }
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
