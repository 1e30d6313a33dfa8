/* Randomness that repeats with the texture. Whole frequencies are what make every pattern tile. */
#ifndef DDIO_TEXTURES_NOISE_H
#define DDIO_TEXTURES_NOISE_H

#include "colors.h"

#define DDIO_REPEAT 5.0f /* Metres in one repeat, at the default scale. */
#define DDIO_TURN 6.2831853f
#define DDIO_CLOUD_SIZE 128
#define DDIO_BORDERS 8

/* The part of one square of a shaken grid that is nearest to one point. */
typedef struct ddio_shard {
    int32_t columns, rows; /* of the grid */
    float left, top;       /* of the square */
    float x, y;            /* of the point */
    uint32_t bits;
    /* Metres to the line half way to each other point: at its own, and gained along each axis. */
    float border[DDIO_BORDERS], by_x[DDIO_BORDERS], by_y[DDIO_BORDERS];
} ddio_shard;

/* What is worked out once and used for many pixels. */
typedef struct ddio_palette {
    /* Five octaves of gradient noise, so that a painter gets all of them in one look-up. The
     * last row and column repeat the first. */
    int8_t clouds[DDIO_CLOUD_SIZE + 1][DDIO_CLOUD_SIZE + 1];
    ddio_shard recent_shards[16];
    float pixels_per_metre;
} ddio_palette;

void ddio_prepare_palette(ddio_palette *palette, int32_t size);

/* The place being painted. */
typedef struct ddio_spot {
    float u, v; /* in repeats */
    ddio_palette *palette;
} ddio_spot;

/* Without a call to libm, which would be most of a painter's time. */
static inline int32_t ddio_floor(float value) {
    int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

static inline float ddio_fraction(float value) {
    return value - (float)ddio_floor(value);
}

/* From -0.5 to 0.5 across each of `count` equal parts of a repeat. */
static inline float ddio_centered(float position, float count) {
    return ddio_fraction(position * count) - 0.5f;
}

static inline float ddio_length(float x, float y) {
    return sqrtf(x * x + y * y);
}

static inline int32_t ddio_wrap(int32_t index, int32_t count) {
    if (index >= 0 && index < count) {
        return index;
    }
    return (index % count + count) % count;
}

static inline uint32_t ddio_scramble(int32_t x, int32_t y, uint32_t seed) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x7feb352du + seed * 0x846ca68bu;
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return bits ^ bits >> 16;
}

/* One of four independent numbers from 0 to 1 that scrambled bits hold. */
static inline float ddio_trait(uint32_t bits, uint32_t which) {
    return (float)(bits >> which * 8 & 255) * (1.0f / 255);
}

/* A position as a fraction of 2^32, so that whole repeats overflow away. */
static inline uint32_t ddio_phase(float repeats) {
    return (uint32_t)(int32_t)(repeats * 0x1p24f) << 8;
}

/* Mostly within -1 to 1, with 4 x `across` by 4 x `down` large features in a repeat. */
static inline float ddio_streaks(ddio_spot at, int32_t across, int32_t down, uint32_t seed) {
    uint32_t shift = seed * 0x9e3779b1u;
    /* The top seven bits pick a cloud's texel, and the next eight are the way to the next. */
    uint32_t x = ddio_phase(at.u) * (uint32_t)across + (shift >> 25 << 25);
    uint32_t y = ddio_phase(at.v) * (uint32_t)down + (shift >> 18 << 25);
    const int8_t *upper = &at.palette->clouds[y >> 25][x >> 25];
    const int8_t *lower = &at.palette->clouds[(y >> 25) + 1][x >> 25];
    int32_t right = (int32_t)(x >> 17 & 255);
    int32_t above = upper[0] * 256 + (upper[1] - upper[0]) * right;
    int32_t below = lower[0] * 256 + (lower[1] - lower[0]) * right;
    return (float)(above * 256 + (below - above) * (int32_t)(y >> 17 & 255)) * (0x1p-16f / 90);
}

static inline float ddio_cloud(ddio_spot at, int32_t frequency, uint32_t seed) {
    return ddio_streaks(at, frequency, frequency, seed);
}

/* From -1 to 1, in grains a centimetre wide. */
static inline float ddio_grain(ddio_spot at) {
    uint32_t bits =
        ddio_scramble((int32_t)(ddio_phase(at.u) >> 23), (int32_t)(ddio_phase(at.v) >> 23), 7);
    return ddio_trait(bits, 0) - ddio_trait(bits, 1);
}

/* The spot pushed aside by up to about that many metres. */
static inline ddio_spot ddio_warp(ddio_spot at, int32_t frequency, float metres, uint32_t seed) {
    ddio_spot moved = at;
    moved.u += ddio_cloud(at, frequency, seed) * metres * (1 / DDIO_REPEAT);
    moved.v += ddio_cloud(at, frequency, seed + 101) * metres * (1 / DDIO_REPEAT);
    return moved;
}

/* How much of the pixel a shape covers, given the metres by which the spot is inside it. */
static inline float ddio_cover(ddio_spot at, float inside) {
    return ddio_unit_range(inside * at.palette->pixels_per_metre + 0.5f);
}

#endif
