#include "space.h"

#include <string.h>

enum {
    SIDE = DDN_CHUNK_SIDE,
    LAYER = DDN_CHUNK_STEPS,
    DISTRICT = DDN_DISTRICT_SIDE,
    BLOCK_BYTES = 2048 + 768,
    FIRST_SLOT_BITS = 5
};

/* Chunks and districts are cut from these. */
struct ddn_space_block {
    unsigned char *bytes;
};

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

static bool empty_slots(ddn_space *space, int32_t bits) {
    if (!DDN_RESERVE(space->memory, space->slots, 1 << bits))
        return false;
    space->slots.count = 1 << bits;
    space->slot_shift = 64 - bits;
    memset(space->slots.items, 0, (size_t)space->slots.count * sizeof *space->slots.items);
    return true;
}

static bool double_slots(ddn_space *space) {
    ddn_space larger = {.memory = space->memory};
    if (!empty_slots(&larger, 64 - space->slot_shift + 1))
        return false;
    for (int32_t index = 0; index < space->slots.count; index++) {
        const ddn_space_slot moved = space->slots.items[index];
        if (moved.key != 0)
            *ddn_space_slot_for(&larger, moved.key) = moved;
    }
    DDN_FREE(space->memory, space->slots);
    space->slots = larger.slots;
    space->slot_shift = larger.slot_shift;
    return true;
}

static ddn_district *add_district(ddn_space *space, uint64_t key) {
    if (space->district_count >= space->slots.count / 4 && !double_slots(space))
        return NULL;
    ddn_district *added = cut(space, sizeof *added);
    if (!added)
        return NULL;
    for (int32_t z = 0; z <= DISTRICT; z++) {
        for (int32_t x = 0; x <= DISTRICT; x++)
            added->chunks[z][x] = space->rock;
    }
    space->district_count++;
    *ddn_space_slot_for(space, key) = (ddn_space_slot){key, added};
    return added;
}

/* One on the west or north edge of its district is listed by the districts beyond as well. */
static ddn_chunk *add_chunk(ddn_space *space, ddn_spot spot) {
    ddn_chunk *added = cut_chunk(space);
    if (!added)
        return NULL;
    for (uint32_t z = spot.z / SIDE % DISTRICT; z <= DISTRICT; z += DISTRICT) {
        for (uint32_t x = spot.x / SIDE % DISTRICT; x <= DISTRICT; x += DISTRICT) {
            const ddn_spot origin = {spot.x - x * SIDE, spot.z - z * SIDE, spot.step};
            ddn_district *district = ddn_district_at(space, origin);
            if (!district && !(district = add_district(space, ddn_district_key(origin))))
                return NULL;
            district->chunks[z][x] = added;
        }
    }
    return added;
}

bool ddn_space_reset(ddn_space *space, ddn_memory *memory, bool single_layer) {
    space->memory = memory;
    space->district_count = 0;
    space->blocks_used = 0;
    space->bytes_left = 0;
    space->single_layer = single_layer;
    space->out_of_memory = false;
    space->rock = cut_chunk(space);
    return space->rock && empty_slots(space, FIRST_SLOT_BITS);
}

void ddn_space_free(ddn_space *space, ddn_memory *memory) {
    for (int32_t index = 0; index < space->blocks.count; index++)
        ddn_release(memory, space->blocks.items[index].bytes, BLOCK_BYTES);
    DDN_FREE(memory, space->blocks);
    DDN_FREE(memory, space->slots);
}

static inline ddn_chunk *chunk_at(const ddn_space *space, ddn_spot spot) {
    const ddn_district *district = ddn_district_at(space, spot);
    return district ? ddn_chunk_near(district, spot, 0, 0) : space->rock;
}

/* The last coordinate up to `last` that is in the same chunk as `first`. */
static uint32_t chunk_end(uint32_t first, uint32_t last, uint32_t chunk_size) {
    uint32_t end = first | (chunk_size - 1);
    return end < last ? end : last;
}

/* Of a word; all four are 0 to 7. */
static uint64_t box_bits(uint32_t west, uint32_t north, uint32_t east, uint32_t south) {
    return ddn_bit_range((int32_t)west, (int32_t)east) * DDN_EVERY_ROW &
           ddn_bit_range((int32_t)(north * SIDE), (int32_t)(south * SIDE + SIDE - 1));
}

/* In the chunks from a spot up to the step `high`. */
static inline void claim_bits(ddn_space *space, ddn_spot spot, uint32_t high, uint64_t bits) {
    do {
        ddn_chunk *home = chunk_at(space, spot);
        if (home == space->rock && !(home = add_chunk(space, spot))) {
            space->out_of_memory = true;
            return;
        }
        for (uint32_t last = chunk_end(spot.step, high, LAYER); spot.step <= last; spot.step++)
            home->steps[spot.step % LAYER] |= bits;
    } while (spot.step <= high);
}

void ddn_space_claim_column(ddn_space *space, ddn_place place, int32_t floor, int32_t ceiling) {
    const ddn_spot spot = ddn_spot_at(space, place.x, place.z, floor);
    claim_bits(space, spot, ddn_spot_at(space, 0, 0, ceiling).step, ddn_column_bit(spot));
}

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    const ddn_spot first = ddn_spot_at(space, box.west, box.north, floor);
    const ddn_spot last = ddn_spot_at(space, box.east, box.south, ceiling);
    for (uint32_t z = first.z; z <= last.z; z = (z | (SIDE - 1)) + 1) {
        for (uint32_t x = first.x; x <= last.x; x = (x | (SIDE - 1)) + 1)
            claim_bits(space, (ddn_spot){x, z, first.step}, last.step,
                       box_bits(x % SIDE, z % SIDE, chunk_end(x, last.x, SIDE) % SIDE,
                                chunk_end(z, last.z, SIDE) % SIDE));
    }
}

void ddn_space_release(ddn_space *space, ddn_place place, int32_t low, int32_t high) {
    for (; low <= high; low++) {
        const ddn_spot spot = ddn_spot_at(space, place.x, place.z, low);
        chunk_at(space, spot)->steps[spot.step % LAYER] &= ~ddn_column_bit(spot);
    }
}

/* What is taken from a corner to 0 to 7 columns east and south of it, and up to the step `high`.
 * Bits beyond those columns mean nothing. */
static inline uint64_t taken_from(const ddn_space *space, ddn_spot corner, uint32_t east,
                                  uint32_t south, uint32_t high) {
    uint64_t words[4] = {0};
    do {
        const ddn_district *district = ddn_district_at(space, corner);
        const uint32_t last = chunk_end(corner.step, high, LAYER);
        for (uint32_t step = corner.step % LAYER; district && step <= last % LAYER; step++) {
            words[0] |= ddn_chunk_near(district, corner, 0, 0)->steps[step];
            words[1] |= ddn_chunk_near(district, corner, east, 0)->steps[step];
            words[2] |= ddn_chunk_near(district, corner, 0, south)->steps[step];
            words[3] |= ddn_chunk_near(district, corner, east, south)->steps[step];
        }
        corner.step = last + 1;
    } while (corner.step <= high);
    return ddn_splice(corner, words[0], words[1], words[2], words[3]);
}

/* In pieces of 8 x 8 from the box's own corner, so that most boxes are one piece. */
bool ddn_space_is_free(const ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    if (ceiling < floor)
        return true;
    const uint32_t high = ddn_spot_at(space, 0, 0, ceiling).step;
    uint64_t taken = 0;
    for (int32_t z = box.north; z <= box.south; z += SIDE) {
        for (int32_t x = box.west; x <= box.east; x += SIDE) {
            const uint32_t east = (uint32_t)ddn_min(box.east - x, SIDE - 1);
            const uint32_t south = (uint32_t)ddn_min(box.south - z, SIDE - 1);
            taken |= box_bits(0, 0, east, south) &
                     taken_from(space, ddn_spot_at(space, x, z, floor), east, south, high);
        }
    }
    return taken == 0;
}

uint64_t ddn_space_slice(const ddn_space *space, ddn_place place, int32_t step) {
    const ddn_spot corner = ddn_spot_at(space, place.x - 2, place.z - 2, step);
    const ddn_district *district = ddn_district_at(space, corner);
    if (!district)
        return 0;
    const uint32_t at = corner.step % LAYER;
    return ddn_splice(corner, ddn_chunk_near(district, corner, 0, 0)->steps[at],
                      ddn_chunk_near(district, corner, 4, 0)->steps[at],
                      ddn_chunk_near(district, corner, 0, 4)->steps[at],
                      ddn_chunk_near(district, corner, 4, 4)->steps[at]);
}

bool ddn_space_nearest_taken(const ddn_space *space, ddn_box box, int32_t step, ddn_place near,
                             ddn_place *taken) {
    const uint32_t east = biased(box.east);
    const uint32_t south = biased(box.south);
    const uint32_t level = biased_step(space, step);
    int32_t least = INT32_MAX;
    for (uint32_t z = biased(box.north); z <= south; z = (z | (SIDE - 1)) + 1) {
        for (uint32_t x = biased(box.west); x <= east; x = (x | (SIDE - 1)) + 1) {
            for (uint64_t bits =
                     box_bits(x, z, east, south) & taken_between(space, x, z, level, level);
                 bits != 0; bits &= bits - 1) {
                const int32_t bit = ddn_lowest_bit(bits);
                const ddn_place place = {(int32_t)(x - x % SIDE) + bit % SIDE - PLAN_BIAS,
                                         (int32_t)(z - z % SIDE) + bit / SIDE - PLAN_BIAS};
                const int32_t distance = ddn_abs(place.x - near.x) + ddn_abs(place.z - near.z);
                *taken = distance < least ? place : *taken;
                least = ddn_min(least, distance);
            }
        }
    }
    return least != INT32_MAX;
}
