/* The part of a barrier that moves: a slab that fills its frame or, for a secret, the whole
 * opening. Each face of a secret carries on the materials and UVs of the walls on that side. */
#include "../materials.h"
#include "doorways.h"
#include "lattice.h"
#include "noise.h"

/* In columns. Together they stay within a body's radius of the opening. */
#define THICKNESS 0.02
#define RELIEF 0.04

typedef struct slab {
    digdun_mesher *mesher;
    ddn_doorway way;
    int32_t strips, rows;
    bool arched, rough;
    double plinth, head;
} slab;

static bool is_outdoors(const ddn_span *span) {
    return span->traits & DDN_SPAN_OPEN_SKY;
}

static bool ends_in_vault(const ddn_span *span, int32_t top) {
    return span->traits & DDN_SPAN_VAULTED && span->top == top;
}

/* As high as the lower house beside it, with its storeys in line with that one's. */
static void match_houses(slab *leaf) {
    const ddn_doorway *way = &leaf->way;
    double eaves = 0;
    int32_t found = 0;
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const ddn_lot *house = ddn_lot_at(
            &leaf->mesher->lots, ddn_offset(way->from->place, (way->side + turn) & 3, 1, 0));
        if (house && house->owner != DIGDUN_NONE && house->eaves > way->top &&
            (found++ == 0 || house->eaves < eaves))
            eaves = house->eaves;
    }
    if (found == 0)
        eaves = way->top;
    leaf->rows = 2;
    leaf->head = !is_outdoors(way->from) ? way->from->top
                 : !is_outdoors(way->to) ? way->to->top
                                         : eaves;
    leaf->plinth =
        ddn_confine(eaves - ddn_storeys(way->sill, eaves) * DDN_STOREY, way->sill, leaf->head);
}

static slab slab_of(digdun_mesher *mesher, int32_t barrier) {
    const ddn_doorway way = ddn_doorway_of(mesher, barrier);
    slab leaf = {.mesher = mesher, .way = way, .strips = 1, .rows = 1, .head = way.lintel};
    if (way.kind == DIGDUN_BARRIER_DOOR)
        return leaf;
    leaf.rows = way.top - way.sill;
    leaf.head = way.top;
    leaf.arched = ends_in_vault(way.from, way.top) || ends_in_vault(way.to, way.top);
    leaf.rough = mesher->theme == DIGDUN_THEME_CAVE;
    leaf.strips = leaf.arched ? DDN_ARCH_PARTS : leaf.rough ? DDN_CAVE_PARTS : 1;
    if (is_outdoors(way.from) || is_outdoors(way.to))
        match_houses(&leaf);
    return leaf;
}

static double height_of_row(const slab *leaf, int32_t row) {
    if (row == leaf->rows)
        return leaf->head;
    const bool outdoors = is_outdoors(leaf->way.from) || is_outdoors(leaf->way.to);
    return outdoors && row == 1 ? leaf->plinth : leaf->way.sill + row;
}

/* The front faces `to`, and the back `from`. */
static ddn_point point_of(const slab *leaf, int32_t strip, int32_t row, bool back) {
    const ddn_doorway *way = &leaf->way;
    const ddn_place place = way->from->place;
    double along = strip / (double)leaf->strips;
    double height = height_of_row(leaf, row);
    double inwards = back ? THICKNESS : 0;
    if (way->kind == DIGDUN_BARRIER_DOOR)
        along = DDN_JAMB + along * (1 - 2 * DDN_JAMB);
    if (leaf->arched) {
        along = ddn_arch_run(strip);
        height = row == leaf->rows ? way->top - 1 + ddn_arch_rise(strip) : height;
    }
    if (leaf->rough && strip % leaf->strips != 0 && row % leaf->rows != 0) {
        const uint64_t noise =
            ddn_noise_at(leaf->mesher, place.x, (way->sill + row) * 4 + strip, place.z);
        inwards += RELIEF * ddn_noise_part(noise, 0);
        along += 0.12 * (ddn_noise_part(noise, 1) - 0.5);
        height += 0.26 * (ddn_noise_part(noise, 2) - 0.5);
    }
    return ddn_point_by_side(place, way->side, along, inwards, height);
}

static int32_t material_of(const slab *leaf, int32_t row, bool back) {
    const ddn_span *seen_from = back ? leaf->way.from : leaf->way.to;
    if (leaf->way.kind == DIGDUN_BARRIER_DOOR)
        return DIGDUN_MATERIAL_DOOR;
    return is_outdoors(seen_from) && row == 1 ? DIGDUN_MATERIAL_FACADE
                                              : ddn_wall_material(seen_from, leaf->way.sill + row);
}

static void add_panel(const slab *leaf, int32_t strip, int32_t row, bool back) {
    ddn_faces *faces = &leaf->mesher->faces;
    const int32_t material = material_of(leaf, row, back);
    ddn_vertex corners[4];
    for (int32_t at = 0; at < 4; at++) {
        /* Both faces split along the same diagonal, or rough ones would cross. */
        const ddn_place offset = ddn_corner_offset(at + !back);
        const int32_t across = back ? offset.x : 1 - offset.x;
        const ddn_point point = point_of(leaf, strip + across, row + offset.z, back);
        corners[at] =
            ddn_project(faces, point, back ? leaf->way.side : ddn_opposite(leaf->way.side));
        if (material == DIGDUN_MATERIAL_DOOR)
            corners[at] = (ddn_vertex){.at = point, .u = across, .v = 1 - offset.z};
        else if (material == DIGDUN_MATERIAL_FACADE)
            corners[at] = (ddn_vertex){
                .at = point, .u = offset.x, .v = 1 - (point.y - leaf->plinth) / (2 * DDN_STOREY)};
    }
    ddn_add_vertices(faces, material, corners, 4);
}

/* Between two nodes that follow each other anticlockwise round the back. */
static void add_rim(const slab *leaf, int32_t strip, int32_t row, int32_t next_strip,
                    int32_t next_row) {
    const ddn_point corners[4] = {
        point_of(leaf, next_strip, next_row, true), point_of(leaf, strip, row, true),
        point_of(leaf, strip, row, false), point_of(leaf, next_strip, next_row, false)};
    ddn_add_face(&leaf->mesher->faces, material_of(leaf, 0, true), DDN_BY_NORMAL, corners, 4);
}

static void add_slab(const slab *leaf) {
    for (int32_t row = 0; row < leaf->rows; row++) {
        for (int32_t strip = 0; strip < leaf->strips; strip++) {
            add_panel(leaf, strip, row, false);
            add_panel(leaf, strip, row, true);
        }
        add_rim(leaf, leaf->strips, row, leaf->strips, row + 1);
        add_rim(leaf, 0, row + 1, 0, row);
    }
    for (int32_t strip = 0; strip < leaf->strips; strip++) {
        add_rim(leaf, strip, 0, strip + 1, 0);
        add_rim(leaf, strip + 1, leaf->rows, strip, leaf->rows);
    }
}

/* Turns vectors so that what pointed to a side points north. */
static void turn_north(float *vectors, int32_t count, int32_t side) {
    const float east = (float)ddn_side_x(side);
    const float south = (float)ddn_side_z(side);
    for (int32_t at = 0; at < count; at += 3) {
        const float x = vectors[at];
        const float z = vectors[at + 2];
        vectors[at] = z * east - x * south;
        vectors[at + 2] = -x * east - z * south;
    }
}

bool ddn_build_leaf(digdun_mesher *mesher, int32_t barrier) {
    const slab leaf = slab_of(mesher, barrier);
    ddn_output *output = &mesher->output;
    const double hinge = leaf.way.kind == DIGDUN_BARRIER_DOOR ? DDN_JAMB : 0.5;
    output->origin =
        ddn_point_by_side(leaf.way.from->place, leaf.way.side, hinge, 0, leaf.way.sill);
    ddn_faces_begin(&mesher->faces, output);
    ddn_faces_near(&mesher->faces,
                   ddn_point_by_side(leaf.way.from->place, DIGDUN_NORTH, 0, 0, leaf.way.sill));
    if (leaf.way.kind != DIGDUN_BARRIER_ONE_WAY)
        add_slab(&leaf);
    if (!ddn_pour_batches(&mesher->faces.batches, output))
        return false;
    turn_north(output->positions.items, output->positions.count, leaf.way.side);
    turn_north(output->normals.items, output->positions.count, leaf.way.side);
    return true;
}
