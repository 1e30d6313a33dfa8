#include "wear.h"

#include "../../methods/registry.h"
#include "../lifts.h"
#include "../pools.h"
#include "noise.h"

/* In columns. With what is left of the relief, a face stays short of the middle of the rock's
 * column, where the wear of its other faces may end. */
#define EDGE_WEAR 0.46
#define SHORT_EDGE_WEAR 0.17
#define FACE_WEAR 0.22

/* The foot of a wall stays near the collision mesh, so that a body stops where it sees rock. */
#define SHARE_AT_THE_FOOT 0.3

enum {
    CLEARANCE = 2 /* steps of rock above and below, for domes and basins to reach into */
};

/* The columns that meet at a corner of the grid, each by which of its own corners that is. */
typedef struct meeting {
    const digdun_mesher *mesher;
    ddn_place corner;
    int32_t height;
    uint32_t rock; /* a bit for each column */
    uint32_t on_floor, on_ceiling;
    uint32_t fixtures; /* a bit for each side at which some column has one */
} meeting;

bool ddn_wears_walls(const ddn_settings *settings) {
    return settings->dressing.theme == DIGDUN_THEME_CAVE &&
           (ddn_lays_a_map(settings) || settings->carve.erode_percent > 0 ||
            settings->rooms.shapes != DIGDUN_SHAPE_BOX);
}

void ddn_note_gates(digdun_mesher *mesher) {
    const digdun_dungeon *dungeon = mesher->dungeon;
    ddn_span *spans = mesher->air.spans.items;
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        const ddn_cell *cell = &dungeon->cells.items[dungeon->gates.items[index].from];
        const ddn_span *span = ddn_span_reaching(&mesher->air, ddn_place_of(cell), cell->floor + 1);
        spans[span - spans].fixtures |= 1 << DDN_HAS_GATE;
    }
}

static ddn_place column_at(const meeting *at, int32_t corner) {
    const ddn_place offset = ddn_corner_offset(corner);
    return (ddn_place){at->corner.x - offset.x, at->corner.z - offset.z};
}

/* The lowest air of a column that is near the height, or NULL. */
static const ddn_span *air_near(const meeting *at, ddn_place place) {
    const ddn_span *span = ddn_span_reaching(&at->mesher->air, place, at->height - CLEARANCE + 1);
    return span && span->floor < at->height + CLEARANCE ? span : NULL;
}

static bool has_fixture(const digdun_dungeon *dungeon, const ddn_span *span, int32_t side) {
    ddn_lift lift;
    return span->fixtures >> side & 1 || ddn_find_lift(dungeon, span, side, &lift);
}

/* False if this column keeps the corner where it is. */
static bool look_into(meeting *at, int32_t corner) {
    const digdun_dungeon *dungeon = at->mesher->dungeon;
    const ddn_span *span = air_near(at, column_at(at, corner));
    if (!span) {
        at->rock |= 1U << corner;
        return true;
    }
    if (span->top < at->height)
        span = ddn_span_above(span);
    if (!span || ddn_span_ground(span, corner) > at->height ||
        span->fixtures & (1 << DDN_HAS_BARRIER | 1 << DDN_HAS_GATE))
        return false;
    const bool on_floor = ddn_span_ground(span, corner) == at->height;
    at->on_floor |= (uint32_t)on_floor << corner;
    at->on_ceiling |= (uint32_t)(span->top == at->height) << corner;
    const int32_t before = ddn_anticlockwise(corner);
    at->fixtures |= (uint32_t)has_fixture(dungeon, span, corner) << corner |
                    (uint32_t)has_fixture(dungeon, span, before) << before;
    return !on_floor || (ddn_span_is_level(span) && !ddn_span_is_wet(dungeon, span));
}

/* Where only some of the floors or ceilings end, a face that moved would cut through air. */
static bool ends_alike(const meeting *at, uint32_t ending) {
    return ending == 0 || (ending | at->rock) == 15;
}

/* Of an edge of rock, towards a side of its column that is away from the corner. It stops short of
 * air behind the column, and of the flat middle of a wall that holds a light or a lift. */
static double edge_wear(const meeting *at, int32_t corner, int32_t side) {
    const uint32_t walls_along = 1U << ddn_clockwise(side) | 1U << ddn_anticlockwise(side);
    return at->fixtures & walls_along || air_near(at, ddn_offset(column_at(at, corner), side, 1, 0))
               ? SHORT_EDGE_WEAR
               : EDGE_WEAR;
}

static void move_towards(ddn_point *moved, int32_t side, double columns) {
    moved->x += columns * ddn_side_x(side);
    moved->z += columns * ddn_side_z(side);
}

ddn_point ddn_wear_at(const digdun_mesher *mesher, ddn_place corner, int32_t height) {
    meeting at = {mesher, corner, .height = height};
    ddn_point moved = {0, 0, 0};
    for (int32_t own = 0; own < 4; own++) {
        if (!look_into(&at, own))
            return moved;
    }
    if (!ends_alike(&at, at.on_floor) || !ends_alike(&at, at.on_ceiling))
        return moved;
    /* Mostly the same all the way up, which makes ribs and bays and not a crumpled sheet. */
    const double noise =
        0.65 * ddn_noise_part(ddn_noise_at(mesher, corner.x, INT32_MIN, corner.z), 0) +
        0.35 * ddn_noise_part(ddn_noise_at(mesher, corner.x, height, corner.z), 7);
    const double share = at.on_floor ? SHARE_AT_THE_FOOT : 1;
    const double edge_share = share * (0.75 + 0.25 * noise);
    for (int32_t own = 0; own < 4; own++) {
        const int32_t inwards = ddn_opposite(own);
        const int32_t along = ddn_clockwise(own);
        if (at.rock == 1U << own) {
            move_towards(&moved, inwards, edge_share * edge_wear(&at, own, inwards));
            move_towards(&moved, along, edge_share * edge_wear(&at, own, along));
        } else if (at.rock == (1U << own | 1U << along)) {
            move_towards(&moved, inwards, share * noise * FACE_WEAR);
        }
    }
    return moved;
}
