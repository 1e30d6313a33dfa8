/* Random numbers that depend only on the dungeon's seed and a place. */
#ifndef DDN_MESH_VISIBLE_NOISE_H
#define DDN_MESH_VISIBLE_NOISE_H

#include "../../base/random.h"
#include "../mesher.h"

/* A stable random word for a point of some grid. */
static inline uint64_t ddn_noise_at(const digdun_mesher *mesher, int32_t x, int32_t y, int32_t z) {
    return ddn_absorb(ddn_absorb(mesher->dungeon->seed, (uint32_t)y),
                      (uint64_t)(uint32_t)z << 32 | (uint32_t)x);
}

/* Its byte number `byte`, as 0 to 1. */
static inline double ddn_noise_part(uint64_t noise, int32_t byte) {
    return (double)(noise >> 8 * byte & 0xFF) / 255;
}

#endif
