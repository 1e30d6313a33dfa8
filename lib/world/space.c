#include "space.h"

#include "../base/random.h"

#include <string.h>

enum {
    SIDE = 8,
    LAYER = 32,
    CHUNKS_PER_BLOCK = 16,
    FIRST_SLOT_BITS = 7
};

/* Added to coordinates to make them unsigned, and to put the origin mid-chunk. */
enum {
    PLAN_BIAS = (1 << 22) + SIDE / 2,
    HEIGHT_BIAS = (1 << 27) + LAYER / 2 - 2
};

#define KEY_SOUTH (UINT64_C(1) << 20)
#define EVERY_ROW UINT64_C(0x0101010101010101)

/* The steps of a chunk and of the eight around it, by z and then x. */
typedef struct vicinity {
    const uint64_t *steps[3][3];
} vicinity;

typedef struct chunk {
    uint64_t key;
    vicinity near;         /* so that a window takes one search and not four */
    uint64_t steps[LAYER]; /* bit 8 * z + x */
} chunk;

struct ddn_space_block {
    chunk *chunks;
};

/* A key of 0 marks a free slot. */
struct ddn_space_slot {
    uint64_t key;
    chunk *chunk;
};

static const uint64_t all_rock[LAYER];

static uint32_t biased(int32_t coordinate) {
    return (uint32_t)(coordinate + PLAN_BIAS);
}

static uint32_t biased_step(const ddn_space *space, int32_t step) {
    return (uint32_t)((space->single_layer ? 0 : step) + HEIGHT_BIAS);
}

/* Of the chunk that holds a biased position. */
static uint64_t key_of(uint32_t x, uint32_t z, uint32_t step) {
    return x / SIDE + z / SIDE * KEY_SOUTH + (uint64_t)(step / LAYER) * KEY_SOUTH * KEY_SOUTH;
}

static inline struct ddn_space_slot *slot_for(const ddn_space *space, uint64_t key) {
    uint64_t at = key * DDN_GOLDEN_GAMMA >> space->slot_shift;
    /* One test for "found or free", since which of the two it is cannot be predicted. */
    for (;; at = (at + 1) & (uint64_t)(space->slots.count - 1)) {
        uint64_t found = space->slots.items[at].key;
        if ((found < (found ^ key) ? found : found ^ key) == 0)
            return &space->slots.items[at];
    }
}

/* For a chunk that is nearly always there, where a plain test is cheaper. */
static inline chunk *find_expected(const ddn_space *space, uint64_t key) {
    const struct ddn_space_slot *first =
        &space->slots.items[key * DDN_GOLDEN_GAMMA >> space->slot_shift];
    return first->key == key ? first->chunk : slot_for(space, key)->chunk;
}

static inline const uint64_t *find(const ddn_space *space, uint64_t key) {
    const chunk *found = slot_for(space, key)->chunk;
    return found ? found->steps : all_rock;
}

/* Fills in the chunks around a key, and tells them of `newcomer` unless that is NULL. */
static void survey_vicinity(const ddn_space *space, uint64_t key, vicinity *near,
                            const uint64_t *newcomer) {
    for (uint32_t z = 0; z < 3; z++) {
        for (uint32_t x = 0; x < 3; x++) {
            chunk *other = slot_for(space, key + z * KEY_SOUTH + x - KEY_SOUTH - 1)->chunk;
            near->steps[z][x] = other ? other->steps : all_rock;
            if (other && newcomer)
                other->near.steps[2 - z][2 - x] = newcomer;
        }
    }
}

static chunk *chunk_at(const ddn_space *space, int32_t index) {
    return &space->blocks.items[index / CHUNKS_PER_BLOCK].chunks[index % CHUNKS_PER_BLOCK];
}

static bool rebuild_slots(ddn_space *space, int32_t bits) {
    if (!DDN_RESERVE(space->memory, space->slots, 1 << bits))
        return false;
    space->slots.count = 1 << bits;
    space->slot_shift = 64 - bits;
    memset(space->slots.items, 0, (size_t)space->slots.count * sizeof *space->slots.items);
    for (int32_t index = 0; index < space->chunk_count; index++) {
        chunk *moved = chunk_at(space, index);
        *slot_for(space, moved->key) = (struct ddn_space_slot){moved->key, moved};
    }
    return true;
}

static bool add_block(ddn_space *space) {
    if (!DDN_RESERVE(space->memory, space->blocks, space->blocks.count + 1))
        return false;
    chunk *chunks = ddn_allocate(space->memory, CHUNKS_PER_BLOCK * sizeof *chunks);
    if (chunks)
        space->blocks.items[space->blocks.count++].chunks = chunks;
    return chunks != NULL;
}

static chunk *add_chunk(ddn_space *space, uint64_t key) {
    if ((space->chunk_count == space->blocks.count * CHUNKS_PER_BLOCK && !add_block(space)) ||
        (space->chunk_count >= space->slots.count / 4 &&
         !rebuild_slots(space, 64 - space->slot_shift + 1))) {
        space->out_of_memory = true;
        return NULL;
    }
    chunk *added = chunk_at(space, space->chunk_count++);
    memset(added->steps, 0, sizeof added->steps);
    added->key = key;
    *slot_for(space, key) = (struct ddn_space_slot){key, added};
    survey_vicinity(space, key, &added->near, added->steps);
    return added;
}

bool ddn_space_reset(ddn_space *space, ddn_memory *memory, bool single_layer) {
    space->memory = memory;
    space->chunk_count = 0;
    space->single_layer = single_layer;
    space->out_of_memory = false;
    return rebuild_slots(space, FIRST_SLOT_BITS);
}

void ddn_space_free(ddn_space *space, ddn_memory *memory) {
    for (int32_t index = 0; index < space->blocks.count; index++)
        ddn_release(memory, space->blocks.items[index].chunks, CHUNKS_PER_BLOCK * sizeof(chunk));
    DDN_FREE(memory, space->blocks);
    DDN_FREE(memory, space->slots);
}

/* The last coordinate up to `last` that is in the same chunk as `first`. */
static uint32_t chunk_end(uint32_t first, uint32_t last, uint32_t chunk_size) {
    uint32_t end = first | (chunk_size - 1);
    return end < last ? end : last;
}

static uint64_t column_bit(uint32_t x, uint32_t z) {
    return (uint64_t)1 << (z % SIDE * SIDE + x % SIDE);
}

/* The part of a box that lies in the chunk of its north-west corner. */
static uint64_t box_bits(uint32_t west, uint32_t north, uint32_t east, uint32_t south) {
    uint64_t row =
        ddn_bit_range((int32_t)(west % SIDE), (int32_t)(chunk_end(west, east, SIDE) % SIDE));
    return row * EVERY_ROW &
           ddn_bit_range((int32_t)(north % SIDE * SIDE),
                         (int32_t)(chunk_end(north, south, SIDE) % SIDE * SIDE + SIDE - 1));
}

static void claim_bits(ddn_space *space, uint32_t x, uint32_t z, uint64_t bits, uint32_t low,
                       uint32_t high) {
    do {
        uint64_t key = key_of(x, z, low);
        chunk *home = slot_for(space, key)->chunk;
        if (!home && !(home = add_chunk(space, key)))
            return;
        for (uint32_t last = chunk_end(low, high, LAYER); low <= last; low++)
            home->steps[low % LAYER] |= bits;
    } while (low <= high);
}

void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell) {
    enum {
        USUAL_STEPS = 4
    };
    const uint32_t x = biased(cell->x);
    const uint32_t z = biased(cell->z);
    const uint32_t low = biased_step(space, cell->floor);
    const uint32_t high = biased_step(space, ddn_ceiling(cell));
    const uint64_t bit = column_bit(x, z);
    chunk *home = find_expected(space, key_of(x, z, low));
    if (!home || high % LAYER != low % LAYER + USUAL_STEPS - 1 || high - low >= LAYER) {
        claim_bits(space, x, z, bit, low, high);
        return;
    }
    for (uint32_t step = 0; step < USUAL_STEPS; step++)
        home->steps[low % LAYER + step] |= bit;
}

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    uint32_t east = biased(box.east);
    uint32_t south = biased(box.south);
    for (uint32_t z = biased(box.north); z <= south; z = (z | (SIDE - 1)) + 1) {
        for (uint32_t x = biased(box.west); x <= east; x = (x | (SIDE - 1)) + 1)
            claim_bits(space, x, z, box_bits(x, z, east, south), biased_step(space, floor),
                       biased_step(space, ceiling));
    }
}

void ddn_space_release(ddn_space *space, ddn_place place, int32_t low, int32_t high) {
    uint32_t x = biased(place.x);
    uint32_t z = biased(place.z);
    for (; low <= high; low++) {
        uint32_t step = biased_step(space, low);
        chunk *home = slot_for(space, key_of(x, z, step))->chunk;
        if (home)
            home->steps[step % LAYER] &= ~column_bit(x, z);
    }
}

static inline uint64_t taken_between(const ddn_space *space, uint32_t x, uint32_t z, uint32_t low,
                                     uint32_t high) {
    uint64_t taken = 0;
    while (low <= high) {
        const uint64_t *steps = find(space, key_of(x, z, low));
        for (uint32_t last = chunk_end(low, high, LAYER); low <= last; low++)
            taken |= steps[low % LAYER];
    }
    return taken;
}

bool ddn_space_is_free(const ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    if (ceiling < floor)
        return true;
    uint32_t east = biased(box.east);
    uint32_t south = biased(box.south);
    uint64_t taken = 0;
    for (uint32_t z = biased(box.north); z <= south; z = (z | (SIDE - 1)) + 1) {
        for (uint32_t x = biased(box.west); x <= east; x = (x | (SIDE - 1)) + 1)
            taken |=
                box_bits(x, z, east, south) &
                taken_between(space, x, z, biased_step(space, floor), biased_step(space, ceiling));
    }
    return taken == 0;
}

/* The window around a place, at two steps of one layer. */
static inline uint64_t window_in_layer(const ddn_space *space, ddn_place place, uint32_t low,
                                       uint32_t high) {
    const uint64_t key = key_of(biased(place.x), biased(place.z), low);
    const chunk *home = find_expected(space, key);
    vicinity surveyed;
    if (!home)
        survey_vicinity(space, key, &surveyed, NULL);
    const vicinity *near = home ? &home->near : &surveyed;
    /* Counted from the north-west corner of the vicinity. */
    const uint32_t x = biased(place.x) % SIDE + SIDE - 2;
    const uint32_t z = biased(place.z) % SIDE + SIDE - 2;
    const uint64_t *north_west = near->steps[z / SIDE][x / SIDE];
    const uint64_t *north_east = near->steps[z / SIDE][(x + 4) / SIDE];
    const uint64_t *south_west = near->steps[(z + 4) / SIDE][x / SIDE];
    const uint64_t *south_east = near->steps[(z + 4) / SIDE][(x + 4) / SIDE];
    low %= LAYER;
    high %= LAYER;
    /* Each bit comes from the chunk that the window covers there, and is then turned into place. */
    const uint64_t from_west = (0xFFU << x % SIDE & 0xFFU) * EVERY_ROW;
    const uint64_t from_north = UINT64_MAX << z % SIDE * SIDE;
    uint64_t west = ((north_west[low] | north_west[high]) & from_north) |
                    ((south_west[low] | south_west[high]) & ~from_north);
    uint64_t east = ((north_east[low] | north_east[high]) & from_north) |
                    ((south_east[low] | south_east[high]) & ~from_north);
    uint64_t rows = (west & from_west) >> x % SIDE | (east & ~from_west) << (SIDE - x % SIDE);
    return rows >> z % SIDE * SIDE | rows << (0U - z % SIDE * SIDE) % 64;
}

uint64_t ddn_space_window(const ddn_space *space, ddn_place place, int32_t low, int32_t high) {
    const uint32_t first = biased_step(space, low);
    const uint32_t second = biased_step(space, high);
    if (first / LAYER == second / LAYER)
        return window_in_layer(space, place, first, second);
    return window_in_layer(space, place, first, first) |
           window_in_layer(space, place, second, second);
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
