/* SplitMix64 (Steele, Lea and Flood, 2014): one word of state, so a stream costs nothing to derive.
 *
 * Make one draw per statement: compilers evaluate arguments in different orders. */
#ifndef DDN_BASE_RANDOM_H
#define DDN_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#define DDN_GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

typedef struct ddn_random {
    uint64_t state;
} ddn_random;

static inline uint64_t ddn_scramble(uint64_t word) {
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

/* Folds a word into a running hash. */
static inline uint64_t ddn_absorb(uint64_t hash, uint64_t word) {
    return ddn_scramble((hash + DDN_GOLDEN_GAMMA) ^ word);
}

static inline uint64_t ddn_random_word(ddn_random *random) {
    random->state += DDN_GOLDEN_GAMMA;
    return ddn_scramble(random->state);
}

/* 0 to bound - 1, each equally likely, by Lemire's multiply and reject. `bound` is above 0. */
static inline int32_t ddn_random_below(ddn_random *random, int32_t bound) {
    uint32_t range = (uint32_t)bound;
    for (;;) {
        uint64_t product = (ddn_random_word(random) >> 32) * range;
        uint32_t fraction = (uint32_t)product;
        if (fraction >= range || fraction >= (0U - range) % range)
            return (int32_t)(product >> 32);
    }
}

/* Both ends included. */
static inline int32_t ddn_random_between(ddn_random *random, int32_t lowest, int32_t highest) {
    return lowest + ddn_random_below(random, highest - lowest + 1);
}

static inline bool ddn_random_percent(ddn_random *random, int32_t percent) {
    return ddn_random_below(random, 100) < percent;
}

/* Removes one of `*count` items at random: a shuffle that costs only what is drawn. */
static inline int32_t ddn_random_take(ddn_random *random, int32_t *items, int32_t *count) {
    int32_t at = ddn_random_below(random, *count);
    int32_t item = items[at];
    items[at] = items[--*count];
    return item;
}

/* Visits 0 to count - 1 once each in a scattered order, and needs no list of them. */
typedef struct ddn_tour {
    int32_t at, stride, count;
} ddn_tour;

/* `count` is above 0. */
ddn_tour ddn_random_tour(ddn_random *random, int32_t count);

static inline int32_t ddn_tour_next(ddn_tour *tour) {
    int32_t wrapped = tour->at + tour->stride - tour->count;
    tour->at = wrapped < 0 ? wrapped + tour->count : wrapped;
    return tour->at;
}

#endif
