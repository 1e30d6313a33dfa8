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

/* Bits of a cell's obstacles, for its north side. Shift them by another side. */
enum {
    DDN_LIFT = 0x01,
    DDN_GATE = 0x10,
    DDN_ON_ANY_SIDE = 0xF, /* multiplies one of those */
    DDN_PROP = 0x1000      /* in the cell itself */
};

/* What stands on each link, noted once so that a search reads two bytes for a cell. */
typedef struct ddn_crossings {
    const digdun_dungeon *dungeon;
    const ddn_cell *cells;
    const uint16_t *obstacles; /* by cell */
} ddn_crossings;

/* Fills `obstacles`, which has an entry for each cell. */
ddn_crossings ddn_note_crossings(const digdun_dungeon *dungeon, uint16_t *obstacles);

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

/* For a path: what crossing costs, or 0 if this traveller cannot. */
static inline int32_t ddn_crossing_cost(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                        const digdun_travel *travel) {
    if (crossings->cells[cell].links[side] == DIGDUN_NONE ||
        ddn_gate_bars(crossings, cell, side, travel->open_gates))
        return 0;
    return ddn_side_has(crossings, cell, side, DDN_LIFT) ? 1 + travel->lift_cost : 1;
}

/* The obstacles without which every link of a cell costs this traveller 1. */
static inline int32_t ddn_obstacles_to(const digdun_travel *travel) {
    return DDN_ON_ANY_SIDE * (DDN_GATE | (travel->lift_cost != 0 ? DDN_LIFT : 0)) |
           (travel->avoid_props ? DDN_PROP : 0);
}

/* For a path: whether this traveller may be in a cell only to begin or end there. */
static inline bool ddn_is_avoided(const ddn_crossings *crossings, int32_t cell,
                                  const digdun_travel *travel) {
    return travel->avoid_props && (crossings->obstacles[cell] & DDN_PROP);
}

/* For a body: the cell that it can walk into at this side, or DIGDUN_NONE. */
static inline int32_t ddn_walk_through(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                       uint32_t open_gates) {
    if (ddn_side_has(crossings, cell, side, DDN_LIFT) ||
        ddn_gate_bars(crossings, cell, side, open_gates))
        return DIGDUN_NONE;
    return crossings->cells[cell].links[side];
}

/* For a ray: whether something fills the opening of the link at this side. */
static inline bool ddn_blocks_sight(const ddn_crossings *crossings, int32_t cell, int32_t side,
                                    uint32_t open_gates) {
    return ddn_gate_bars(crossings, cell, side, open_gates);
}

#endif
