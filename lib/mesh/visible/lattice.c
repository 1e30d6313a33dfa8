/* A cave's relief. A node moves by the air and rock in the eight octants around it and by noise of
 * its position, so the shell stays closed. It moves only into the rock, so nothing that is seen
 * stands where the collision mesh has air. */
#include "lattice.h"

#include "../lifts.h"
#include "../pools.h"
#include "doorways.h"
#include "noise.h"
#include "wear.h"

/* In columns, or in steps for heights. A node stays clear of the next, a third of a column or a
 * step away, and a ceiling stays below the floor that may lie one step above. */
#define BULGE 0.15
#define DOME 0.7
#define EDGE_DOME 0.2
#define SLIDE 0.06
#define SLIDE_UP 0.13

/* Octants are numbered by these bits. */
enum {
    EAST = 1,
    SOUTH = 2,
    UP = 4
};

typedef struct setting {
    uint32_t air; /* a bit for each octant */
    bool on_floor, on_slope, on_shore, in_doorway, holds_fixture;
} setting;

ddn_lattice ddn_lattice_of(const digdun_mesher *mesher, const ddn_span *span) {
    ddn_lattice lattice = {.mesher = mesher, .span = span, .parts = 1};
    if (mesher->theme != DIGDUN_THEME_CAVE)
        return lattice;
    lattice.parts = DDN_CAVE_PARTS;
    for (int32_t row = 0; row < 3; row++)
        for (int32_t column = 0; column < 3; column++)
            lattice.around[row][column] = ddn_span_reaching(
                &mesher->air, (ddn_place){span->place.x + column - 1, span->place.z + row - 1},
                span->floor);
    return lattice;
}

ddn_node ddn_ground_node(const ddn_span *span, int32_t parts, int32_t east, int32_t south) {
    /* Mirrored if need be, so that the diagonal runs from corner 0 to corner 2. */
    const int32_t mirror = ddn_span_diagonal(span);
    const int32_t across = mirror ? parts - east : east;
    const int32_t first = span->rises[mirror];
    const int32_t middle = span->rises[(across > south ? 1 : 3) ^ mirror];
    const int32_t last = span->rises[2 ^ mirror];
    return (ddn_node){east,
                      (span->floor + first) * parts + (middle - first) * ddn_max(across, south) +
                          (last - middle) * ddn_min(across, south),
                      south};
}

/* Whether a node is inside a wall or ceiling that must stay flat behind a light or a lift. */
static bool holds_fixture(const ddn_lattice *lattice, const ddn_span *span, ddn_node node) {
    const bool between_columns = node.east % DDN_CAVE_PARTS == 0;
    const bool between_rows = node.south % DDN_CAVE_PARTS == 0;
    if (between_columns == between_rows)
        return !between_rows && span->fixtures >> DDN_ON_CEILING & 1;
    const int32_t side = between_rows ? (node.south == 0 ? DIGDUN_NORTH : DIGDUN_SOUTH)
                                      : (node.east == 0 ? DIGDUN_WEST : DIGDUN_EAST);
    ddn_lift lift;
    return span->fixtures >> side & 1 ||
           (ddn_find_lift(lattice->mesher->dungeon, span, side, &lift) &&
            node.up <= (lift.head + 1) * DDN_CAVE_PARTS);
}

static bool is_in_doorway(const digdun_dungeon *dungeon, const ddn_span *span, ddn_node node) {
    const bool on_side[4] = {node.south == 0, node.east == DDN_CAVE_PARTS,
                             node.south == DDN_CAVE_PARTS, node.east == 0};
    for (int32_t side = 0; side < 4; side++)
        if (on_side[side] && ddn_has_leaf(dungeon, span, side))
            return true;
    return false;
}

static void look_into(setting *seen, const ddn_lattice *lattice, ddn_node node, int32_t quadrant) {
    const int32_t column = (node.east + DDN_CAVE_PARTS - !(quadrant & EAST)) / DDN_CAVE_PARTS;
    const int32_t row = (node.south + DDN_CAVE_PARTS - !(quadrant & SOUTH)) / DDN_CAVE_PARTS;
    const ddn_span *span = lattice->around[row][column];
    while (span && span->top * DDN_CAVE_PARTS < node.up)
        span = ddn_span_above(span);
    if (!span)
        return;
    node.east -= (column - 1) * DDN_CAVE_PARTS;
    node.south -= (row - 1) * DDN_CAVE_PARTS;
    const int32_t ground = ddn_ground_node(span, DDN_CAVE_PARTS, node.east, node.south).up;
    /* Under a slope counts too, as the rock there may be too thin to move into. */
    seen->on_slope |=
        node.up <= ground && node.up >= span->floor * DDN_CAVE_PARTS && !ddn_span_is_level(span);
    if (node.up < ground)
        return;
    seen->air |= (uint32_t)(node.up > ground) << quadrant;
    seen->air |= (uint32_t)(node.up < span->top * DDN_CAVE_PARTS) << (quadrant | UP);
    seen->on_floor |= node.up == ground;
    seen->on_shore |= node.up == ground && ddn_span_is_wet(lattice->mesher->dungeon, span);
    seen->in_doorway |= span->fixtures >> DDN_HAS_BARRIER & 1 &&
                        is_in_doorway(lattice->mesher->dungeon, span, node);
    seen->holds_fixture |= holds_fixture(lattice, span, node);
}

/* Along one axis: by up to `bulge` if rock lies only one way, by `slide` if the surface runs that
 * way, and not at all if there is rock both ways. */
static double shift(uint32_t air, int32_t axis, double bulge, double slide) {
    const uint32_t near_half = axis == EAST ? 0x55 : axis == SOUTH ? 0x33 : 0x0F;
    const uint32_t behind = air & near_half;
    const uint32_t ahead = air >> axis & near_half;
    if (behind == ahead)
        return slide;
    return (ahead & ~behind) == 0 ? bulge : (behind & ~ahead) == 0 ? -bulge : 0;
}

/* A wall follows the wear of the corners at its ends. */
static ddn_point wear(const ddn_lattice *lattice, ddn_node node) {
    const ddn_place place = lattice->span->place;
    const int32_t height = node.up / DDN_CAVE_PARTS;
    const ddn_place first = {place.x + node.east / DDN_CAVE_PARTS,
                             place.z + node.south / DDN_CAVE_PARTS};
    const int32_t east = node.east % DDN_CAVE_PARTS;
    const int32_t south = node.south % DDN_CAVE_PARTS;
    const ddn_point from = ddn_wear_at(lattice->mesher, first, height);
    if (east + south == 0)
        return from;
    const ddn_point to = ddn_wear_at(
        lattice->mesher, (ddn_place){first.x + (east > 0), first.z + (south > 0)}, height);
    const double share = (east + south) / (double)DDN_CAVE_PARTS;
    return (ddn_point){from.x + (to.x - from.x) * share, 0, from.z + (to.z - from.z) * share};
}

/* Wear draws a wall's nodes together, so the relief fades as it grows, or they would pass each
 * other. */
static ddn_point with_wear(ddn_point moved, ddn_point worn) {
    const double left =
        ddn_confine(1 - 1.25 * (ddn_magnitude(worn.x) + ddn_magnitude(worn.z)), 0.2, 1);
    return (ddn_point){worn.x + left * moved.x, left * moved.y, worn.z + left * moved.z};
}

/* Whether some column around the node has no air there. */
static bool is_on_a_wall(const setting *seen) {
    return ((seen->air | seen->air >> UP) & 0x0F) != 0x0F;
}

static ddn_point relief(const ddn_lattice *lattice, ddn_node node) {
    /* By the number of octants of air: inner edges move least, which rounds a passage. */
    static const double freedom[9] = {0, 0.1, 0.3, 0.45, 1, 0.6, 0.85, 0.7, 0};
    setting seen = {0};
    for (int32_t quadrant = 0; quadrant < 4; quadrant++)
        look_into(&seen, lattice, node, quadrant);
    /* The ground stays exactly where it is walked on, out to the edge of every drop and pool. A
     * doorway stays a rectangle, for its frame or leaf to seal. */
    if (seen.on_slope || seen.on_shore || seen.in_doorway || (seen.on_floor && seen.air & 0x0F))
        return (ddn_point){0, 0, 0};
    int32_t octants = 0;
    for (uint32_t bits = seen.air; bits != 0; bits &= bits - 1)
        octants++;
    const ddn_place place = lattice->span->place;
    const uint64_t noise = ddn_noise_at(lattice->mesher, place.x * DDN_CAVE_PARTS + node.east,
                                        node.up, place.z * DDN_CAVE_PARTS + node.south);
    const double reach = seen.holds_fixture ? 0 : seen.on_floor ? 0.6 : freedom[octants];
    /* Outer edges are always cut well back. */
    const double least = octants > 4 ? 0.8 : seen.on_floor ? 0 : 0.3;
    double bulges[3];
    double slides[3];
    for (int32_t axis = 0; axis < 3; axis++) {
        bulges[axis] = reach * (least + (1 - least) * ddn_noise_part(noise, axis));
        slides[axis] = 2 * ddn_noise_part(noise, 3 + axis) - 1;
    }
    const double dome = seen.air == 0x0F ? DOME : EDGE_DOME;
    const bool on_whole_step = node.up % DDN_CAVE_PARTS == 0;
    const ddn_point moved = {shift(seen.air, EAST, BULGE * bulges[0], SLIDE * slides[0]),
                             seen.on_floor || !on_whole_step
                                 ? 0
                                 : shift(seen.air, UP, dome * bulges[1], SLIDE_UP * slides[1]),
                             shift(seen.air, SOUTH, BULGE * bulges[2], SLIDE * slides[2])};
    const bool is_worn =
        lattice->mesher->wears_walls && on_whole_step && is_on_a_wall(&seen) && !seen.holds_fixture;
    return is_worn ? with_wear(moved, wear(lattice, node)) : moved;
}

ddn_point ddn_node_point(const ddn_lattice *lattice, ddn_node node) {
    const ddn_place place = lattice->span->place;
    const int32_t parts = lattice->parts;
    const ddn_point moved = parts > 1 ? relief(lattice, node) : (ddn_point){0, 0, 0};
    return (ddn_point){(place.x * parts + node.east) / (double)parts + moved.x,
                       node.up / (double)parts + moved.y,
                       (place.z * parts + node.south) / (double)parts + moved.z};
}
