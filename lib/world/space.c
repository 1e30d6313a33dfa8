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

typedef struct chunk {
    uint64_t key;
    uint32_t columns[SIDE][SIDE]; /* by z, then x */
} chunk;

struct ddn_space_block {
    chunk *chunks;
};

/* A key of 0 marks a free slot. */
struct ddn_space_slot {
    uint64_t key;
    chunk *chunk;
};

static const chunk all_rock;

static uint32_t biased(int32_t coordinate) {
    return (uint32_t)(coordinate + PLAN_BIAS);
}

static uint32_t layer_of(int32_t step) {
    return (uint32_t)(step + HEIGHT_BIAS) / LAYER;
}

static int32_t layer_floor(uint32_t layer) {
    return (int32_t)(layer * LAYER) - HEIGHT_BIAS;
}

static uint64_t key_of(uint32_t x, uint32_t z, uint32_t layer) {
    return x / SIDE | (uint64_t)(z / SIDE) << 20 | (uint64_t)layer << 40;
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

static inline const chunk *find(const ddn_space *space, uint32_t x, uint32_t z, uint32_t layer) {
    const chunk *found = slot_for(space, key_of(x, z, layer))->chunk;
    return found ? found : &all_rock;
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
    *added = all_rock;
    added->key = key;
    *slot_for(space, key) = (struct ddn_space_slot){key, added};
    return added;
}

static inline chunk *find_or_add(ddn_space *space, uint32_t x, uint32_t z, uint32_t layer) {
    uint64_t key = key_of(x, z, layer);
    chunk *found = slot_for(space, key)->chunk;
    return found ? found : add_chunk(space, key);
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

/* The part of floor to ceiling that lies in a layer. */
static uint32_t bits_in_layer(uint32_t layer, int32_t floor, int32_t ceiling) {
    int32_t bottom = layer_floor(layer);
    return (uint32_t)ddn_bit_range(ddn_max(floor - bottom, 0),
                                   ddn_min(ceiling - bottom, LAYER - 1));
}

/* Moves a layer's bits so that bit 0 is the step `base`. */
static uint64_t from_base(uint32_t bits, uint32_t layer, int32_t base) {
    int32_t above = layer_floor(layer) - base;
    return (uint64_t)(bits >> ddn_max(-above, 0)) << ddn_max(above, 0);
}

static uint64_t at_every_height(uint64_t bits) {
    return bits != 0 ? UINT64_MAX : 0;
}

/* The last coordinate up to `last` that is in the same chunk as `first`. */
static uint32_t chunk_end(uint32_t first, uint32_t last) {
    uint32_t end = first | (SIDE - 1);
    return end < last ? end : last;
}

void ddn_space_claim_cell(ddn_space *space, const ddn_cell *cell) {
    int32_t floor = space->single_layer ? 0 : cell->floor;
    int32_t ceiling = space->single_layer ? 0 : ddn_ceiling(cell);
    uint32_t x = biased(cell->x);
    uint32_t z = biased(cell->z);
    for (uint32_t layer = layer_of(floor); layer <= layer_of(ceiling); layer++) {
        chunk *home = find_or_add(space, x, z, layer);
        if (home)
            home->columns[z % SIDE][x % SIDE] |= bits_in_layer(layer, floor, ceiling);
    }
}

static void claim_in_layer(ddn_space *space, ddn_box box, uint32_t layer, uint32_t bits) {
    uint32_t east = biased(box.east);
    uint32_t south = biased(box.south);
    for (uint32_t north = biased(box.north); north <= south; north = chunk_end(north, south) + 1) {
        for (uint32_t west = biased(box.west); west <= east; west = chunk_end(west, east) + 1) {
            chunk *home = find_or_add(space, west, north, layer);
            for (uint32_t z = north; home && z <= chunk_end(north, south); z++) {
                for (uint32_t x = west; x <= chunk_end(west, east); x++)
                    home->columns[z % SIDE][x % SIDE] |= bits;
            }
        }
    }
}

void ddn_space_claim(ddn_space *space, ddn_box box, int32_t floor, int32_t ceiling) {
    if (space->single_layer)
        floor = ceiling = 0;
    for (uint32_t layer = layer_of(floor); layer <= layer_of(ceiling); layer++)
        claim_in_layer(space, box, layer, bits_in_layer(layer, floor, ceiling));
}

static uint32_t taken_in_layer(const ddn_space *space, ddn_box box, uint32_t layer) {
    uint32_t east = biased(box.east);
    uint32_t south = biased(box.south);
    uint32_t bits = 0;
    for (uint32_t north = biased(box.north); north <= south; north = chunk_end(north, south) + 1) {
        for (uint32_t west = biased(box.west); west <= east; west = chunk_end(west, east) + 1) {
            const chunk *home = find(space, west, north, layer);
            for (uint32_t z = north; z <= chunk_end(north, south); z++) {
                for (uint32_t x = west; x <= chunk_end(west, east); x++)
                    bits |= home->columns[z % SIDE][x % SIDE];
            }
        }
    }
    return bits;
}

uint64_t ddn_space_taken(const ddn_space *space, ddn_box box, int32_t base, int32_t top) {
    if (space->single_layer)
        return at_every_height(taken_in_layer(space, box, layer_of(0)));
    uint64_t taken = 0;
    for (uint32_t layer = layer_of(base); layer <= layer_of(top); layer++)
        taken |= from_base(taken_in_layer(space, box, layer), layer, base);
    return taken;
}

/* Five rows of the two chunks that a 5 x 5 window lies across, ORed as the surroundings need. */
typedef struct strips {
    uint32_t north[2 * SIDE];  /* rows 0 and 1 */
    uint32_t middle[2 * SIDE]; /* rows 1 to 3 */
    uint32_t centre[2 * SIDE]; /* row 2 */
    uint32_t south[2 * SIDE];  /* rows 3 and 4 */
} strips;

/* Whole rows cost no more than parts of them once the compiler has vectorised the loop. */
static inline void fill_strips(strips *restrict into, uint32_t at, const chunk *upper,
                               const chunk *lower, uint32_t z) {
    const chunk *const holders[2] = {upper, lower};
    const uint32_t *row0 = upper->columns[z];
    const uint32_t *row1 = holders[(z + 1) / SIDE]->columns[(z + 1) % SIDE];
    const uint32_t *row2 = holders[(z + 2) / SIDE]->columns[(z + 2) % SIDE];
    const uint32_t *row3 = holders[(z + 3) / SIDE]->columns[(z + 3) % SIDE];
    const uint32_t *row4 = lower->columns[(z + 4) % SIDE];
    for (uint32_t x = 0; x < SIDE; x++) {
        into->north[at + x] = row0[x] | row1[x];
        into->middle[at + x] = row1[x] | row2[x] | row3[x];
        into->centre[at + x] = row2[x];
        into->south[at + x] = row3[x] | row4[x];
    }
}

static uint32_t three_from(const uint32_t *columns) {
    return columns[0] | columns[1] | columns[2];
}

static inline void add_surroundings(ddn_surroundings *near, const ddn_space *space, ddn_place place,
                                    uint32_t layer, int32_t base) {
    uint32_t west = biased(place.x - 2);
    uint32_t north = biased(place.z - 2);
    strips rows;
    fill_strips(&rows, 0, find(space, west, north, layer), find(space, west, north + 4, layer),
                north % SIDE);
    fill_strips(&rows, SIDE, find(space, west + 4, north, layer),
                find(space, west + 4, north + 4, layer), north % SIDE);
    uint32_t x = west % SIDE;
    near->ahead[DIGDUN_NORTH] |= from_base(three_from(&rows.north[x + 1]), layer, base);
    near->ahead[DIGDUN_SOUTH] |= from_base(three_from(&rows.south[x + 1]), layer, base);
    near->ahead[DIGDUN_WEST] |= from_base(rows.middle[x] | rows.middle[x + 1], layer, base);
    near->ahead[DIGDUN_EAST] |= from_base(rows.middle[x + 3] | rows.middle[x + 4], layer, base);
    near->across[DIGDUN_NORTH] |= from_base(three_from(&rows.centre[x + 1]), layer, base);
    near->across[DIGDUN_EAST] |= from_base(rows.middle[x + 2], layer, base);
    near->around |= from_base(three_from(&rows.middle[x + 1]), layer, base);
}

ddn_surroundings ddn_space_around(const ddn_space *space, ddn_place place, int32_t base,
                                  int32_t top) {
    if (space->single_layer)
        base = top = 0;
    ddn_surroundings near = {0};
    for (uint32_t layer = layer_of(base); layer <= layer_of(top); layer++)
        add_surroundings(&near, space, place, layer, base);
    if (!space->single_layer)
        return near;
    ddn_surroundings flat = {0};
    for (int32_t side = 0; side < 4; side++)
        flat.ahead[side] = at_every_height(near.ahead[side]);
    return flat;
}
