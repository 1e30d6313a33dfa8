/* Whether a side of a cell may be crossed or seen through, and by what means. Paths, bodies, rays
 * and meshes all ask here. */
#ifndef DDN_DUNGEON_CROSSINGS_H
#define DDN_DUNGEON_CROSSINGS_H

#include "dungeon.h"

/* How a link is crossed follows from its rise, so it is not stored. */
int32_t ddn_via(const digdun_dungeon *dungeon, const ddn_cell *cell, int32_t side);

/* Whether the link at this side, if there is one, rises or falls too far for a slope. */
static inline bool ddn_is_lift(const digdun_dungeon *dungeon, const ddn_cell *cell, int32_t side) {
    return cell->links[side] != DIGDUN_NONE &&
           ddn_abs(dungeon->cells.items[cell->links[side]].floor - cell->floor) >
               dungeon->settings.leveling.max_slope_rise;
}

/* The barrier on the link at this side, whichever end the cell is, or DIGDUN_NONE. */
int32_t ddn_barrier_at(const digdun_dungeon *dungeon, int32_t cell, int32_t side);

bool ddn_has_barrier_of_kind(const digdun_dungeon *dungeon, int32_t kind);

bool ddn_has_shortcuts(const digdun_dungeon *dungeon);

/* Whether this side has a shortcut that opens only from the cell beyond it. */
bool ddn_is_barred_from_beyond(const digdun_dungeon *dungeon, int32_t cell, int32_t side);

/* Bits of a cell's obstacles, for its north side. Shift them by another side. */
enum {
    DDN_LIFT = 0x01,
    DDN_GATE = 0x10,
    DDN_BARRIER = 0x100,
    DDN_ON_ANY_SIDE = 0xF, /* multiplies one of those */
    /* These two are of the cell, and not of a side. */
    DDN_PROP = 0x1000,
    DDN_BY_HAZARD = 0x2000 /* it or a linked cell is unsafe */
};

/* What stands on each link, noted once so that a search reads two bytes for a cell. */
typedef struct ddn_crossings {
    const digdun_dungeon *dungeon;
    const ddn_cell *cells;
    const uint16_t *obstacles; /* by cell */
    bool *is_open;             /* by barrier */
    bool ignores_barriers;
} ddn_crossings;

/* Fills `obstacles`, which has an entry for each cell, and shuts every barrier. */
ddn_crossings ddn_note_crossings(const digdun_dungeon *dungeon, uint16_t *obstacles, bool *is_open);

static inline bool ddn_side_has(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                int32_t obstacle) {
    return crossings->obstacles[cell] & obstacle << side;
}

/* Of a side that has one. */
int32_t ddn_gate_number(const ddn_crossings *crossings, int32_t cell, int32_t side);

static inline bool ddn_gate_bars(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                 uint32_t open_gates) {
    return ddn_side_has(crossings, cell, side, DDN_GATE) &&
           !(open_gates >> ddn_gate_number(crossings, cell, side) & 1);
}

/* Whether a barrier or unsafe ground keeps someone from leaving by a linked side. */
bool ddn_stops(const ddn_crossings *crossings, int32_t cell, int32_t side, bool opens_doors,
               int32_t liquids);

static inline bool ddn_may_stop(const ddn_crossings *crossings, int32_t cell, int32_t side) {
    return crossings->obstacles[cell] & (DDN_BARRIER << side | DDN_BY_HAZARD);
}

/* For a path: what leaving by this side costs, or 0 if this traveller cannot. */
static inline int32_t ddn_crossing_cost(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                        const digdun_travel *travel) {
    if (crossings->cells[cell].links[side] == DIGDUN_NONE ||
        ddn_gate_bars(crossings, cell, side, travel->open_gates))
        return 0;
    /* A field must not list the unsafe cells at its edge, so a path does not begin in one either.
     */
    if (ddn_may_stop(crossings, cell, side) &&
        (ddn_stops(crossings, cell, side, !travel->cannot_open_doors, travel->liquids) ||
         (ddn_hazard(crossings->dungeon, cell) & ~travel->liquids)))
        return 0;
    return ddn_side_has(crossings, cell, side, DDN_LIFT) ? 1 + travel->lift_cost : 1;
}

/* The obstacles without which every link of a cell costs this traveller 1. */
static inline int32_t ddn_obstacles_to(const digdun_travel *travel) {
    return DDN_ON_ANY_SIDE * (DDN_GATE | DDN_BARRIER | (travel->lift_cost != 0 ? DDN_LIFT : 0)) |
           DDN_BY_HAZARD | (travel->avoid_props ? DDN_PROP : 0);
}

/* For a path: whether this traveller may be in a cell only to begin or end there. */
static inline bool ddn_is_avoided(const ddn_crossings *crossings, int32_t cell,
                                  const digdun_travel *travel) {
    return travel->avoid_props && (crossings->obstacles[cell] & DDN_PROP);
}

/* For a body: the cell that it can walk into at this side, or DIGDUN_NONE. */
static inline int32_t ddn_walk_through(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                       uint32_t open_gates, int32_t liquids) {
    const int32_t next = crossings->cells[cell].links[side];
    if (next == DIGDUN_NONE || ddn_side_has(crossings, cell, side, DDN_LIFT) ||
        ddn_gate_bars(crossings, cell, side, open_gates) ||
        (ddn_may_stop(crossings, cell, side) && ddn_stops(crossings, cell, side, false, liquids)))
        return DIGDUN_NONE;
    return next;
}

/* Of a side that has a barrier. */
bool ddn_is_shut(const ddn_crossings *crossings, int32_t cell, int32_t side);

/* For a ray: whether something fills the opening of the link at this side. */
static inline bool ddn_blocks_sight(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                    uint32_t open_gates) {
    return ddn_side_has(crossings, cell, side, DDN_GATE | DDN_BARRIER) &&
           (ddn_side_has(crossings, cell, side, DDN_GATE)
                ? ddn_gate_bars(crossings, cell, side, open_gates)
                : ddn_is_shut(crossings, cell, side));
}

#endif
