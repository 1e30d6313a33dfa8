/* Integer and bit arithmetic that C11 lacks. */
#ifndef DDN_BASE_NUMBERS_H
#define DDN_BASE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

#define DDN_COUNT(array) ((int32_t)(sizeof(array) / sizeof *(array)))

static inline int32_t ddn_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t ddn_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t ddn_clamp(int32_t value, int32_t lowest, int32_t highest) {
    return ddn_min(ddn_max(value, lowest), highest);
}

static inline int32_t ddn_abs(int32_t value) {
    return value < 0 ? -value : value;
}

/* `divisor` is above 0. */
static inline int32_t ddn_divide_down(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

/* The square root, rounded down. */
static inline int32_t ddn_root(int32_t value) {
    int32_t root = 0;
    for (int32_t bit = 1 << 15; bit > 0; bit >>= 1) {
        if ((int64_t)(root + bit) * (root + bit) <= value)
            root += bit;
    }
    return root;
}

/* Bits first to last, both 0 to 63; none if last is below first. */
static inline uint64_t ddn_bit_range(int32_t first, int32_t last) {
    return UINT64_MAX << first & UINT64_MAX >> (63 - last);
}

/* The number of the lowest set bit, of which there must be one. */
static inline int32_t ddn_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    int32_t number = 0;
    while (!(bits >> number & 1))
        number++;
    return number;
#endif
}

static inline int32_t ddn_count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

static inline bool ddn_in_range(int32_t value, int32_t first, int32_t size) {
    return value >= first && (int64_t)value - first < size;
}

#endif
