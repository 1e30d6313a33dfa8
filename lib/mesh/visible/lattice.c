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
    uint32_t air;  /* a bit for each octant */
    bool is_fixed; /* on a slope or a shore, or in a doorway */
    bool on_floor, holds_fixture;
} setting;

ddn_lattice ddn_lattice_of(const digdun_mesher *mesher, const ddn_span *span) {
    ddn_lattice lattice = {.mesher = mesher, .span = span, .parts = 1};
    if (mesher->theme != DIGDUN_THEME_CAVE)
        return lattice;
    lattice.parts = DDN_CAVE_PARTS;
    lattice.around[1][1] = span;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t east = ddn_side_x(side);
        const int32_t south = ddn_side_z(side);
        lattice.around[1 + south][1 + east] = ddn_span_beside(&mesher->air, span, side);
        const ddn_place corner = {span->place.x + east - south, span->place.z + south + east};
        lattice.around[1 + south + east][1 + east - south] =
            ddn_span_reaching(&mesher->air, corner, span->floor);
    }
    return lattice;
}

/* Whether a node is inside a wall or ceiling that must stay flat behind a light or a lift. */
static bool holds_fixture(const ddn_lattice *lattice, const ddn_span *span, ddn_node node) {
    const bool between_columns = node.east == 0 || node.east == DDN_CAVE_PARTS;
    const bool between_rows = node.south == 0 || node.south == DDN_CAVE_PARTS;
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

/* `quadrants` are those of the four around the node that lie in this column. */
static inline void look_into(setting *seen, const ddn_lattice *lattice, ddn_node node,
                             int32_t column, int32_t row, uint32_t quadrants) {
    const ddn_span *span = lattice->around[row][column];
    while (span && span->top * DDN_CAVE_PARTS < node.up)
        span = ddn_span_above(span);
    if (!span || node.up < span->floor * DDN_CAVE_PARTS)
        return;
    node.east -= (column - 1) * DDN_CAVE_PARTS;
    node.south -= (row - 1) * DDN_CAVE_PARTS;
    const int32_t ground = ddn_ground_node(span, DDN_CAVE_PARTS, node.east, node.south).up;
    /* Under a slope counts too, as the rock there may be too thin to move into. */
    if (node.up <= ground && !ddn_span_is_level(span))
        seen->is_fixed = true;
    if (node.up < ground)
        return;
    const digdun_dungeon *dungeon = lattice->mesher->dungeon;
    if (node.up < span->top * DDN_CAVE_PARTS)
        seen->air |= quadrants << UP;
    if (node.up > ground) {
        seen->air |= quadrants;
    } else {
        seen->on_floor = true;
        seen->is_fixed |= ddn_span_is_wet(dungeon, span);
    }
    if (span->fixtures >> DDN_HAS_BARRIER & 1 && is_in_doorway(dungeon, span, node))
        seen->is_fixed = true;
    seen->holds_fixture |= holds_fixture(lattice, span, node);
}

static setting look_around(const ddn_lattice *lattice, ddn_node node) {
    const int32_t west = node.east > 0;
    const int32_t east = 1 + (node.east == DDN_CAVE_PARTS);
    const int32_t north = node.south > 0;
    const int32_t south = 1 + (node.south == DDN_CAVE_PARTS);
    setting seen = {0};
    for (int32_t row = north; row <= south; row++) {
        const uint32_t in_row = north == south ? 0xF : row == north ? 0x3 : 0xC;
        for (int32_t column = west; column <= east; column++) {
            const uint32_t in_column = west == east ? 0xF : column == west ? 0x5 : 0xA;
            look_into(&seen, lattice, node, column, row, in_row & in_column);
        }
    }
    return seen;
}

typedef struct push {
    uint32_t air;
    uint64_t noise;
    double reach, least; /* shares of a bulge */
} push;

/* Along one axis: by up to `bulge` if rock lies only one way, by up to `slide` if the surface runs
 * that way, and not at all if there is rock both ways. */
static inline double shift(const push *by, int32_t axis, double bulge, double slide) {
    const uint32_t air = by->air;
    const int32_t byte = axis == EAST ? 0 : axis == UP ? 1 : 2;
    const uint32_t near_half = axis == EAST ? 0x55 : axis == SOUTH ? 0x33 : 0x0F;
    const uint32_t behind = air & near_half;
    const uint32_t ahead = air >> axis & near_half;
    /* By arithmetic, since the cases come in no order that a processor could foresee. */
    const int32_t way = ((ahead & ~behind) == 0) - ((behind & ~ahead) == 0);
    const double rise = by->least + (1 - by->least) * ddn_noise_part(by->noise, byte);
    return (behind == ahead) * slide * (2 * ddn_noise_part(by->noise, 3 + byte) - 1) +
           way * (bulge * (by->reach * rise));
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
    const setting seen = look_around(lattice, node);
    /* The ground stays exactly where it is walked on, out to the edge of every drop and pool. A
     * doorway stays a rectangle, for its frame or leaf to seal. */
    if (seen.is_fixed || (seen.on_floor && seen.air & 0x0F))
        return (ddn_point){0, 0, 0};
    static const uint8_t bits_in[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const int32_t octants = bits_in[seen.air & 0x0F] + bits_in[seen.air >> UP];
    const ddn_place place = lattice->span->place;
    const uint64_t noise = ddn_noise_at(lattice->mesher, place.x * DDN_CAVE_PARTS + node.east,
                                        node.up, place.z * DDN_CAVE_PARTS + node.south);
    const double reach = seen.holds_fixture ? 0 : seen.on_floor ? 0.6 : freedom[octants];
    /* Outer edges are always cut well back. */
    const double least = octants > 4 ? 0.8 : seen.on_floor ? 0 : 0.3;
    const push by = {seen.air, noise, reach, least};
    const double dome = seen.air == 0x0F ? DOME : EDGE_DOME;
    const bool on_whole_step = node.up % DDN_CAVE_PARTS == 0;
    const ddn_point moved = {shift(&by, EAST, BULGE, SLIDE),
                             seen.on_floor || !on_whole_step ? 0 : shift(&by, UP, dome, SLIDE_UP),
                             shift(&by, SOUTH, BULGE, SLIDE)};
    const bool is_worn =
        lattice->mesher->wears_walls && on_whole_step && is_on_a_wall(&seen) && !seen.holds_fixture;
    return is_worn ? with_wear(moved, wear(lattice, node)) : moved;
}

bool ddn_prepare_lattice(digdun_mesher *mesher) {
    if (mesher->theme != DIGDUN_THEME_CAVE)
        return true;
    if (!DDN_RESERVE(&mesher->memory, mesher->known_nodes, DDN_KNOWN_NODES))
        return false;
    while (mesher->known_nodes.count < DDN_KNOWN_NODES)
        mesher->known_nodes.items[mesher->known_nodes.count++] = (ddn_known_node){.up = INT32_MIN};
    return true;
}

void ddn_learn_node(const ddn_lattice *lattice, ddn_node node, ddn_known_node *known) {
    const ddn_point moved = relief(lattice, node);
    known->point = (ddn_point){known->east / (double)DDN_CAVE_PARTS + moved.x,
                               known->up / (double)DDN_CAVE_PARTS + moved.y,
                               known->south / (double)DDN_CAVE_PARTS + moved.z};
}
