/* Which steps of which columns are taken, as one bit each.
 *
 * A cell claims its floor to its ceiling, both included, so two cells meet exactly when their bits
 * overlap. One word holds 8 x 8 columns at one step, so a whole neighbourhood or room is tested
 * with a mask. Words are kept in chunks of 32 steps, made as needed, so memory follows the cells.
 * Chunks are listed by district and only districts are hashed, which keeps the table in the cache.
 *
 * What a digger asks on every turn is inline, at the end of this file.
 */
#ifndef DDN_WORLD_SPACE_H
#define DDN_WORLD_SPACE_H

#include "../base/memory.h"
#include "../base/random.h"
#include "box.h"

enum {
    DDN_CHUNK_SIDE = 8, /* columns */
    DDN_CHUNK_STEPS = 32,
    DDN_DISTRICT_SIDE = 8 /* chunks */
};

typedef struct ddn_chunk {
    uint64_t steps[DDN_CHUNK_STEPS]; /* bit 8 * z + x */
} ddn_chunk;

/* Chunks by z and then x. The last of each way are those of the next district, so that any 8 x 8
 * columns are found with one search. */
typedef struct ddn_district {
    ddn_chunk *chunks[DDN_DISTRICT_SIDE + 1][DDN_DISTRICT_SIDE + 1];
} ddn_district;

typedef struct ddn_space_slot {
    uint64_t key; /* 0 if the slot is free */
    ddn_district *district;
} ddn_space_slot;

typedef struct ddn_space {
    ddn_memory *memory;
    DDN_ARRAY(ddn_space_slot) slots; /* a power of two, at most a quarter in use */
    int32_t slot_shift;
    int32_t district_count;
    DDN_ARRAY(struct ddn_space_block) blocks; /* kept from one dungeon to the next */
    int32_t blocks_used;
    size_t bytes_left; /* in the last block used */
    /* Stands for every chunk not yet made, so that reading needs no test. Stays all 0. */
    ddn_chunk *rock;
    /* Without overpasses, a claim takes its column at every height. */
    bool single_layer;
    /* Set once a claim was lost for lack of memory, so that claims need no checks of their own. */
    bool out_of_memory;
} ddn_space;

/* Empties the space. False if memory ran out. */
bool ddn_space_reset(ddn_space *space, ddn_memory *memory, bool single_layer);
void ddn_space_free(ddn_space *space, ddn_memory *memory);

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling);
static inline void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell);

/* Gives back steps of one column; none if `high` is below `low`. Not for a single layer. */
void ddn_space_release(ddn_space *space, ddn_place place, int32_t low, int32_t high);

/* A ceiling below the floor asks about nothing. */
bool ddn_space_is_free(const ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling);

/* The taken column of a box at one step that is nearest to a place. False if there is none. */
bool ddn_space_nearest_taken(const ddn_space *space, ddn_box box, int32_t step, ddn_place near,
                             ddn_place *taken);

/* The columns within two of a place that are taken at either of two steps, by DDN_WINDOW_BIT; the
 * other bits mean nothing. No cell is lower than a passage, so the floor and ceiling of a passage
 * show every cell that it would meet. */
static inline uint64_t ddn_space_window(const ddn_space *space, ddn_place place, int32_t low,
                                        int32_t high);

#define DDN_WINDOW_BIT(dx, dz) ((uint64_t)1 << (8 * ((dz) + 2) + (dx) + 2))
/* Three columns from west to east, and from north to south. */
#define DDN_WINDOW_ROW(dz) (DDN_WINDOW_BIT(-1, dz) | DDN_WINDOW_BIT(0, dz) | DDN_WINDOW_BIT(1, dz))
#define DDN_WINDOW_FILE(dx) (DDN_WINDOW_BIT(dx, -1) | DDN_WINDOW_BIT(dx, 0) | DDN_WINDOW_BIT(dx, 1))

#define DDN_WINDOW_AROUND (DDN_WINDOW_ROW(-1) | DDN_WINDOW_ROW(0) | DDN_WINDOW_ROW(1))

/* The three columns across the way, 0 to 2 ahead of a window's centre. */
static inline uint64_t ddn_window_across(int32_t side, int32_t ahead) {
    return (side & 1) ? DDN_WINDOW_FILE(ahead * ddn_side_x(side))
                      : DDN_WINDOW_ROW(ahead * ddn_side_z(side));
}

/* The rest is the space's own. */

/* A column and step, shifted to be unsigned and to put the origin mid-chunk and mid-district. */
typedef struct ddn_spot {
    uint32_t x, z, step;
} ddn_spot;

static inline ddn_spot ddn_spot_at(const ddn_space *space, int32_t x, int32_t z, int32_t step) {
    enum {
        PLAN_BIAS = (1 << 22) + (DDN_DISTRICT_SIDE + 1) * DDN_CHUNK_SIDE / 2,
        HEIGHT_BIAS = (1 << 27) + DDN_CHUNK_STEPS / 2 - 2
    };
    return (ddn_spot){(uint32_t)(x + PLAN_BIAS), (uint32_t)(z + PLAN_BIAS),
                      (uint32_t)((space->single_layer ? 0 : step) + HEIGHT_BIAS)};
}

static inline uint64_t ddn_district_key(ddn_spot spot) {
    const uint32_t columns = DDN_DISTRICT_SIDE * DDN_CHUNK_SIDE;
    return spot.x / columns | (uint64_t)(spot.z / columns) << 20 |
           (uint64_t)(spot.step / DDN_CHUNK_STEPS) << 40;
}

/* The slot that has this key, or else the free one where it belongs. */
static inline ddn_space_slot *ddn_space_slot_for(const ddn_space *space, uint64_t key) {
    uint64_t at = key * DDN_GOLDEN_GAMMA >> space->slot_shift;
    while (space->slots.items[at].key != key && space->slots.items[at].key != 0)
        at = (at + 1) & (uint64_t)(space->slots.count - 1);
    return &space->slots.items[at];
}

/* NULL if nothing was ever claimed in it. */
static inline ddn_district *ddn_district_at(const ddn_space *space, ddn_spot spot) {
    return ddn_space_slot_for(space, ddn_district_key(spot))->district;
}

/* The chunk up to 8 columns east and south of a spot in this district. */
static inline ddn_chunk *ddn_chunk_near(const ddn_district *district, ddn_spot spot, uint32_t east,
                                        uint32_t south) {
    const uint32_t columns = DDN_DISTRICT_SIDE * DDN_CHUNK_SIDE;
    return district->chunks[(spot.z % columns + south) / DDN_CHUNK_SIDE]
                           [(spot.x % columns + east) / DDN_CHUNK_SIDE];
}

static inline uint64_t ddn_column_bit(ddn_spot spot) {
    return (uint64_t)1 << (spot.z % DDN_CHUNK_SIDE * DDN_CHUNK_SIDE + spot.x % DDN_CHUNK_SIDE);
}

#define DDN_EVERY_ROW UINT64_C(0x0101010101010101)

/* The 8 x 8 columns from a corner, out of the words of the four chunks that they may lie in. */
static inline uint64_t ddn_splice(ddn_spot corner, uint64_t north_west, uint64_t north_east,
                                  uint64_t south_west, uint64_t south_east) {
    const uint32_t x = corner.x % DDN_CHUNK_SIDE;
    const uint32_t z = corner.z % DDN_CHUNK_SIDE * DDN_CHUNK_SIDE;
    /* Each bit comes from the chunk that is covered there, and is then turned into place. */
    const uint64_t from_west = (0xFFU << x & 0xFFU) * DDN_EVERY_ROW;
    const uint64_t from_north = UINT64_MAX << z;
    uint64_t west = (north_west & from_north) | (south_west & ~from_north);
    uint64_t east = (north_east & from_north) | (south_east & ~from_north);
    uint64_t rows = (west & from_west) >> x | (east & ~from_west) << (DDN_CHUNK_SIDE - x);
    return rows >> z | rows << (0U - z) % 64;
}

/* The window at one step. */
uint64_t ddn_space_slice(const ddn_space *space, ddn_place place, int32_t step);

static inline uint64_t ddn_space_window(const ddn_space *space, ddn_place place, int32_t low,
                                        int32_t high) {
    const ddn_spot corner = ddn_spot_at(space, place.x - 2, place.z - 2, low);
    const uint32_t other = ddn_spot_at(space, 0, 0, high).step;
    const ddn_district *district = ddn_district_at(space, corner);
    if (!district || (corner.step ^ other) >= DDN_CHUNK_STEPS)
        return ddn_space_slice(space, place, low) | ddn_space_slice(space, place, high);
    const uint64_t *north_west = ddn_chunk_near(district, corner, 0, 0)->steps;
    const uint64_t *north_east = ddn_chunk_near(district, corner, 4, 0)->steps;
    const uint64_t *south_west = ddn_chunk_near(district, corner, 0, 4)->steps;
    const uint64_t *south_east = ddn_chunk_near(district, corner, 4, 4)->steps;
    const uint32_t a = corner.step % DDN_CHUNK_STEPS;
    const uint32_t b = other % DDN_CHUNK_STEPS;
    return ddn_splice(corner, north_west[a] | north_west[b], north_east[a] | north_east[b],
                      south_west[a] | south_west[b], south_east[a] | south_east[b]);
}

/* ddn_space_claim() for one column. */
void ddn_space_claim_column(ddn_space *space, ddn_place place, int32_t floor, int32_t ceiling);

static inline void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell) {
    enum {
        USUAL_STEPS = 4
    };
    const ddn_spot spot = ddn_spot_at(space, cell->x, cell->z, cell->floor);
    const ddn_district *district = ddn_district_at(space, spot);
    ddn_chunk *home = district ? ddn_chunk_near(district, spot, 0, 0) : space->rock;
    const uint32_t first = spot.step % DDN_CHUNK_STEPS;
    if (home == space->rock || cell->height != USUAL_STEPS - 1 ||
        first > DDN_CHUNK_STEPS - USUAL_STEPS) {
        ddn_space_claim_column(space, ddn_place_of(cell), cell->floor, ddn_ceiling(cell));
        return;
    }
    /* A single layer never reads the steps above its first. */
    uint64_t *steps = &home->steps[first];
    for (int32_t step = 0; step < USUAL_STEPS; step++)
        steps[step] |= ddn_column_bit(spot);
}

#endif
