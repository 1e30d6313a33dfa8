/* Hashing places on a grid. */
#ifndef DDN_DUNGEON_BUCKETS_H
#define DDN_DUNGEON_BUCKETS_H

#include <stdint.h>

/* One of `count` buckets. The steps are 2^32 over the plastic number, its square and the golden
 * ratio, which spread neighbouring places more evenly than chance would. */
static inline uint32_t ddn_bucket_of(uint32_t x, uint32_t z, uint32_t layer, int32_t count) {
    const uint32_t fraction = x * 0xC13FA9A9U + z * 0x91E10DA5U + layer * 0x9E3779B9U;
    return (uint32_t)((uint64_t)fraction * (uint32_t)count >> 32);
}

#endif
