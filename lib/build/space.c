#include "space.h"

#include "../base/random.h"

#include <string.h>

enum {
    SIDE = 8,     /* columns of a chunk */
    LAYER = 32,   /* steps of a chunk */
    DISTRICT = 8, /* chunks each way */
    DISTRICT_COLUMNS = DISTRICT * SIDE,
    BLOCK_BYTES = 8 * LAYER * 8, /* small, since the last is partly wasted */
    FIRST_SLOT_BITS = 4,
    WINDOW_REACH = 4
};

typedef struct ddn_chunk {
    uint64_t steps[LAYER]; /* bit 8 * z + x */
} ddn_chunk;

/* Chunks by z and then x. The last of each way are those of the next district, so that any 8 x 8
 * columns are found with one search. */
typedef struct ddn_district {
    ddn_chunk *chunks[DISTRICT + 1][DISTRICT + 1];
    uint64_t key;
    struct ddn_district *older; /* so that the slots can be rebuilt in place */
} ddn_district;

typedef struct ddn_space_slot {
    uint64_t key; /* 0 if the slot is free */
    ddn_district *district;
} ddn_space_slot;

/* Chunks and districts are cut from these. */
struct ddn_space_block {
    unsigned char *bytes;
};

/* A column and step, shifted to be unsigned and to put the origin mid-chunk and mid-district. */
typedef struct ddn_spot {
    uint32_t x, z, step;
} ddn_spot;

static inline ddn_spot spot_at(const ddn_space *space, int32_t x, int32_t z, int32_t step) {
    enum {
        PLAN_BIAS = (1 << 22) + (DISTRICT + 1) * SIDE / 2,
        HEIGHT_BIAS = (1 << 27) + LAYER / 2 - 2
    };
    return (ddn_spot){(uint32_t)(x + PLAN_BIAS), (uint32_t)(z + PLAN_BIAS),
                      (uint32_t)((space->single_layer ? 0 : step) + HEIGHT_BIAS)};
}

static inline uint64_t key_of(ddn_spot spot) {
    return spot.x / DISTRICT_COLUMNS | (uint64_t)(spot.z / DISTRICT_COLUMNS) << 20 |
           (uint64_t)(spot.step / LAYER) << 40;
}

/* The slot that has this key, or else the free one where it belongs. */
static inline ddn_space_slot *slot_for(const ddn_space *space, uint64_t key) {
    uint64_t at = key * DDN_GOLDEN_GAMMA >> space->slot_shift;
    while (space->slots.items[at].key != key && space->slots.items[at].key != 0)
        at = (at + 1) & (uint64_t)(space->slots.count - 1);
    return &space->slots.items[at];
}

/* NULL if nothing was ever claimed in it. */
static inline ddn_district *district_at(const ddn_space *space, ddn_spot spot) {
    return slot_for(space, key_of(spot))->district;
}

/* The chunk 0 to 7 columns east and south of a spot in this district. */
static inline ddn_chunk *chunk_near(const ddn_district *district, ddn_spot spot, uint32_t east,
                                    uint32_t south) {
    return district->chunks[(spot.z % DISTRICT_COLUMNS + south) / SIDE]
                           [(spot.x % DISTRICT_COLUMNS + east) / SIDE];
}

static inline uint64_t column_bit(ddn_spot spot) {
    return (uint64_t)1 << (spot.z % SIDE * SIDE + spot.x % SIDE);
}

#define EVERY_ROW UINT64_C(0x0101010101010101)

/* The 8 x 8 columns from a corner, out of the words of the four chunks that they may lie in. */
static inline uint64_t splice(ddn_spot corner, uint64_t north_west, uint64_t north_east,
                              uint64_t south_west, uint64_t south_east) {
    const uint32_t x = corner.x % SIDE;
    const uint32_t z = corner.z % SIDE * SIDE;
    /* Each bit comes from the chunk that is covered there, and is then turned into place. */
    const uint64_t from_west = (0xFFU << x & 0xFFU) * EVERY_ROW;
    const uint64_t from_north = UINT64_MAX << z;
    uint64_t west = (north_west & from_north) | (south_west & ~from_north);
    uint64_t east = (north_east & from_north) | (south_east & ~from_north);
    uint64_t rows = (west & from_west) >> x | (east & ~from_west) << (SIDE - x);
    return rows >> z | rows << (0U - z) % 64;
}

static bool add_block(ddn_space *space) {
    if (!DDN_RESERVE(space->memory, space->blocks, space->blocks.count + 1))
        return false;
    unsigned char *bytes = ddn_allocate(space->memory, BLOCK_BYTES);
    if (bytes)
        space->blocks.items[space->blocks.count++].bytes = bytes;
    return bytes != NULL;
}

/* NULL if memory ran out. */
static void *cut(ddn_space *space, size_t size) {
    size = (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t); /* for alignment */
    if (space->bytes_left < size) {
        if (space->blocks_used == space->blocks.count && !add_block(space))
            return NULL;
        space->blocks_used++;
        space->bytes_left = BLOCK_BYTES;
    }
    void *piece =
        space->blocks.items[space->blocks_used - 1].bytes + BLOCK_BYTES - space->bytes_left;
    space->bytes_left -= size;
    return piece;
}

static ddn_chunk *cut_chunk(ddn_space *space) {
    static const ddn_chunk empty;
    ddn_chunk *chunk = cut(space, sizeof *chunk);
    if (chunk)
        *chunk = empty;
    return chunk;
}

static bool rebuild_slots(ddn_space *space, int32_t bits) {
    if (!DDN_RESERVE(space->memory, space->slots, 1 << bits))
        return false;
    space->slots.count = 1 << bits;
    space->slot_shift = 64 - bits;
    memset(space->slots.items, 0, (size_t)space->slots.count * sizeof *space->slots.items);
    for (ddn_district *moved = space->newest_district; moved; moved = moved->older)
        *slot_for(space, moved->key) = (ddn_space_slot){moved->key, moved};
    return true;
}

static ddn_district *add_district(ddn_space *space, uint64_t key) {
    if (space->district_count >= space->slots.count / 4 &&
        !rebuild_slots(space, 64 - space->slot_shift + 1))
        return NULL;
    ddn_district *added = cut(space, sizeof *added);
    if (!added)
        return NULL;
    for (int32_t z = 0; z <= DISTRICT; z++) {
        for (int32_t x = 0; x <= DISTRICT; x++)
            added->chunks[z][x] = space->rock;
    }
    added->key = key;
    added->older = space->newest_district;
    space->newest_district = added;
    space->district_count++;
    *slot_for(space, key) = (ddn_space_slot){key, added};
    return added;
}

/* A chunk on the west or north edge of its district is listed by the districts beyond as well. */
static ddn_chunk *add_chunk(ddn_space *space, ddn_spot spot) {
    ddn_chunk *added = cut_chunk(space);
    if (!added)
        return NULL;
    for (uint32_t z = spot.z / SIDE % DISTRICT; z <= DISTRICT; z += DISTRICT) {
        for (uint32_t x = spot.x / SIDE % DISTRICT; x <= DISTRICT; x += DISTRICT) {
            const ddn_spot origin = {spot.x - x * SIDE, spot.z - z * SIDE, spot.step};
            ddn_district *district = district_at(space, origin);
            if (!district && !(district = add_district(space, key_of(origin))))
                return NULL;
            district->chunks[z][x] = added;
        }
    }
    return added;
}

bool ddn_space_reset(ddn_space *space, ddn_memory *memory, bool single_layer) {
    space->memory = memory;
    space->district_count = 0;
    space->newest_district = NULL;
    space->blocks_used = 0;
    space->bytes_left = 0;
    space->single_layer = single_layer;
    space->out_of_memory = false;
    space->rock = cut_chunk(space);
    return space->rock && rebuild_slots(space, FIRST_SLOT_BITS);
}

void ddn_space_free(ddn_space *space, ddn_memory *memory) {
    for (int32_t index = 0; index < space->blocks.count; index++)
        ddn_release(memory, space->blocks.items[index].bytes, BLOCK_BYTES);
    DDN_FREE(memory, space->blocks);
    DDN_FREE(memory, space->slots);
}

static inline ddn_chunk *chunk_at(const ddn_space *space, ddn_spot spot) {
    const ddn_district *district = district_at(space, spot);
    return district ? chunk_near(district, spot, 0, 0) : space->rock;
}

/* The last coordinate up to `last` that is in the same chunk as `first`. */
static uint32_t chunk_end(uint32_t first, uint32_t last, uint32_t chunk_size) {
    uint32_t end = first | (chunk_size - 1);
    return end < last ? end : last;
}

/* Of the word that holds all four edges. */
static uint64_t box_bits(uint32_t west, uint32_t north, uint32_t east, uint32_t south) {
    return ddn_bit_range((int32_t)(west % SIDE), (int32_t)(east % SIDE)) * EVERY_ROW &
           ddn_bit_range((int32_t)(north % SIDE * SIDE), (int32_t)(south % SIDE * SIDE + SIDE - 1));
}

/* NULL if memory ran out. */
static inline ddn_chunk *chunk_to_claim(ddn_space *space, ddn_spot spot) {
    ddn_chunk *home = chunk_at(space, spot);
    if (home == space->rock && !(home = add_chunk(space, spot)))
        space->out_of_memory = true;
    return home;
}

/* In the chunks from a spot up to the step `high`. */
static inline void claim_bits(ddn_space *space, ddn_spot spot, uint32_t high, uint64_t bits) {
    do {
        ddn_chunk *home = chunk_to_claim(space, spot);
        if (!home)
            return;
        for (uint32_t last = chunk_end(spot.step, high, LAYER); spot.step <= last; spot.step++)
            home->steps[spot.step % LAYER] |= bits;
    } while (spot.step <= high);
}

static void claim_column(ddn_space *space, ddn_place place, int32_t floor, int32_t ceiling) {
    const ddn_spot spot = spot_at(space, place.x, place.z, floor);
    claim_bits(space, spot, spot_at(space, 0, 0, ceiling).step, column_bit(spot));
}

void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell) {
    claim_column(space, ddn_place_of(cell), cell->floor, ddn_ceiling(cell));
}

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    const ddn_spot first = spot_at(space, box.west, box.north, floor);
    const ddn_spot last = spot_at(space, box.east, box.south, ceiling);
    for (uint32_t z = first.z; z <= last.z; z = (z | (SIDE - 1)) + 1) {
        for (uint32_t x = first.x; x <= last.x; x = (x | (SIDE - 1)) + 1)
            claim_bits(space, (ddn_spot){x, z, first.step}, last.step,
                       box_bits(x, z, chunk_end(x, last.x, SIDE), chunk_end(z, last.z, SIDE)));
    }
}

void ddn_space_release(ddn_space *space, ddn_place place, int32_t low, int32_t high) {
    for (; low <= high; low++) {
        const ddn_spot spot = spot_at(space, place.x, place.z, low);
        chunk_at(space, spot)->steps[spot.step % LAYER] &= ~column_bit(spot);
    }
}

/* What is taken from a corner to 0 to 7 columns east and south of it, and up to the step `high`.
 * Bits beyond those columns mean nothing. */
static inline uint64_t taken_from(const ddn_space *space, ddn_spot corner, uint32_t east,
                                  uint32_t south, uint32_t high) {
    uint64_t words[4] = {0};
    do {
        const ddn_district *district = district_at(space, corner);
        const uint32_t last = chunk_end(corner.step, high, LAYER);
        for (uint32_t step = corner.step % LAYER; district && step <= last % LAYER; step++) {
            words[0] |= chunk_near(district, corner, 0, 0)->steps[step];
            words[1] |= chunk_near(district, corner, east, 0)->steps[step];
            words[2] |= chunk_near(district, corner, 0, south)->steps[step];
            words[3] |= chunk_near(district, corner, east, south)->steps[step];
        }
        corner.step = last + 1;
    } while (corner.step <= high);
    return splice(corner, words[0], words[1], words[2], words[3]);
}

/* Of the 8 x 8 columns from a corner, those that lie in a box. */
static inline uint64_t bits_in(ddn_box box, int32_t x, int32_t z) {
    if (!ddn_boxes_overlap(box, (ddn_box){x, z, x + SIDE - 1, z + SIDE - 1}))
        return 0;
    return box_bits((uint32_t)ddn_max(box.west - x, 0), (uint32_t)ddn_max(box.north - z, 0),
                    (uint32_t)ddn_min(box.east - x, SIDE - 1),
                    (uint32_t)ddn_min(box.south - z, SIDE - 1));
}

/* In pieces of 8 x 8 from the box's own corner, so that most boxes are one piece. */
bool ddn_space_is_free_around(const ddn_space *space, ddn_box box, ddn_box hole, int32_t floor,
                              int32_t ceiling) {
    if (ceiling < floor)
        return true;
    const uint32_t high = spot_at(space, 0, 0, ceiling).step;
    uint64_t taken = 0;
    for (int32_t z = box.north; z <= box.south; z += SIDE) {
        for (int32_t x = box.west; x <= box.east; x += SIDE) {
            const uint32_t east = (uint32_t)ddn_min(box.east - x, SIDE - 1);
            const uint32_t south = (uint32_t)ddn_min(box.south - z, SIDE - 1);
            taken |= box_bits(0, 0, east, south) & ~bits_in(hole, x, z) &
                     taken_from(space, spot_at(space, x, z, floor), east, south, high);
        }
    }
    return taken == 0;
}

static bool is_one_tile(ddn_box box) {
    return box.east - box.west < SIDE && box.south - box.north < SIDE;
}

uint64_t ddn_space_taken(const ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    const ddn_box nowhere = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    if (!is_one_tile(box) || ceiling < floor)
        return ddn_space_is_free_around(space, box, nowhere, floor, ceiling) ? 0 : UINT64_MAX;
    const uint32_t east = (uint32_t)(box.east - box.west);
    const uint32_t south = (uint32_t)(box.south - box.north);
    return box_bits(0, 0, east, south) &
           taken_from(space, spot_at(space, box.west, box.north, floor), east, south,
                      spot_at(space, 0, 0, ceiling).step);
}

/* From a corner to `reach` columns east and south of it, at two steps of the district's layer. */
static inline uint64_t look_in(const ddn_district *district, ddn_spot corner, uint32_t reach,
                               uint32_t low, uint32_t high) {
    const uint64_t *north_west = chunk_near(district, corner, 0, 0)->steps;
    const uint64_t *north_east = chunk_near(district, corner, reach, 0)->steps;
    const uint64_t *south_west = chunk_near(district, corner, 0, reach)->steps;
    const uint64_t *south_east = chunk_near(district, corner, reach, reach)->steps;
    low %= LAYER;
    high %= LAYER;
    return splice(corner, north_west[low] | north_west[high], north_east[low] | north_east[high],
                  south_west[low] | south_west[high], south_east[low] | south_east[high]);
}

/* The other step is in the corner's layer. */
static inline uint64_t look(const ddn_space *space, ddn_spot corner, uint32_t reach,
                            uint32_t other) {
    const ddn_district *district = district_at(space, corner);
    return district ? look_in(district, corner, reach, corner.step, other) : 0;
}

uint64_t ddn_space_slice(const ddn_space *space, ddn_place place, int32_t step) {
    const ddn_spot corner = spot_at(space, place.x - 2, place.z - 2, step);
    return look(space, corner, WINDOW_REACH, corner.step);
}

uint64_t ddn_space_window(const ddn_space *space, ddn_place place, int32_t low, int32_t high) {
    const ddn_spot corner = spot_at(space, place.x - 2, place.z - 2, low);
    const uint32_t other = spot_at(space, 0, 0, high).step;
    if (corner.step / LAYER != other / LAYER)
        return ddn_space_slice(space, place, low) | ddn_space_slice(space, place, high);
    return look(space, corner, WINDOW_REACH, other);
}

uint64_t ddn_space_claim_and_look(ddn_space *space, ddn_place place, int32_t floor,
                                  int32_t ceiling) {
    enum {
        USUAL_STEPS = 4
    };
    const ddn_spot corner = spot_at(space, place.x - 2, place.z - 2, floor);
    const uint32_t first = corner.step % LAYER;
    const ddn_district *district = district_at(space, corner);
    ddn_chunk *home = district ? chunk_near(district, corner, 2, 2) : space->rock;
    if (home == space->rock || ceiling - floor != USUAL_STEPS - 1 || first > LAYER - USUAL_STEPS) {
        claim_column(space, place, floor, ceiling);
        return ddn_space_window(space, place, floor, ceiling);
    }
    /* In a single layer only the first step counts, so taking the others does no harm. */
    const uint64_t window = look_in(district, corner, WINDOW_REACH, first, first + USUAL_STEPS - 1);
    const uint64_t bit = column_bit((ddn_spot){corner.x + 2, corner.z + 2, corner.step});
    uint64_t *steps = &home->steps[first];
    for (int32_t step = 0; step < USUAL_STEPS; step++)
        steps[step] |= bit;
    return window;
}

uint64_t ddn_tile_of_box(ddn_box box, ddn_place corner) {
    return bits_in(box, corner.x, corner.z);
}

uint64_t ddn_space_tile(const ddn_space *space, ddn_place corner, int32_t low, int32_t high) {
    const ddn_spot lower = spot_at(space, corner.x, corner.z, low);
    const ddn_spot upper = spot_at(space, corner.x, corner.z, high);
    if (lower.step / LAYER != upper.step / LAYER)
        return look(space, lower, SIDE - 1, lower.step) | look(space, upper, SIDE - 1, upper.step);
    return look(space, lower, SIDE - 1, upper.step);
}

/* The reverse of splice(). Chunks that get no bits may be the rock, which that leaves all 0. */
void ddn_space_claim_tile(ddn_space *space, ddn_place corner, uint64_t bits, int32_t floor,
                          int32_t ceiling) {
    ddn_spot spot = spot_at(space, corner.x, corner.z, floor);
    const uint32_t high = spot_at(space, 0, 0, ceiling).step;
    const uint32_t x = spot.x % SIDE;
    const uint32_t z = spot.z % SIDE * SIDE;
    const uint64_t in_west = (0xFFU >> x) * EVERY_ROW;
    const uint64_t west = (bits & in_west) << x;
    const uint64_t east = (bits & ~in_west) >> (SIDE - x);
    const uint64_t parts[4] = {west << z, east << z, west >> 1 >> (63 - z), east >> 1 >> (63 - z)};
    do {
        const ddn_district *district = district_at(space, spot);
        ddn_chunk *homes[4];
        for (uint32_t at = 0; at < 4; at++) {
            const uint32_t dx = at % 2 * (SIDE - 1);
            const uint32_t dz = at / 2 * (SIDE - 1);
            homes[at] = district ? chunk_near(district, spot, dx, dz) : space->rock;
            if (((homes[at] == space->rock) & (parts[at] != 0)) &&
                !(homes[at] =
                      chunk_to_claim(space, (ddn_spot){spot.x + dx, spot.z + dz, spot.step})))
                return;
        }
        for (uint32_t last = chunk_end(spot.step, high, LAYER); spot.step <= last; spot.step++) {
            for (int32_t at = 0; at < 4; at++)
                homes[at]->steps[spot.step % LAYER] |= parts[at];
        }
    } while (spot.step <= high);
}
