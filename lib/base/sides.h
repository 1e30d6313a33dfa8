/* Arithmetic on digdun_side. */
#ifndef DDN_BASE_SIDES_H
#define DDN_BASE_SIDES_H

#include "numbers.h"

static inline int32_t ddn_side_x(int32_t side) {
    static const int32_t steps[4] = {0, 1, 0, -1};
    return steps[side];
}

static inline int32_t ddn_side_z(int32_t side) {
    static const int32_t steps[4] = {-1, 0, 1, 0};
    return steps[side];
}

static inline int32_t ddn_opposite(int32_t side) {
    return side ^ 2;
}

static inline int32_t ddn_clockwise(int32_t side) {
    return (side + 1) & 3;
}

static inline int32_t ddn_anticlockwise(int32_t side) {
    return (side + 3) & 3;
}

/* The first of a set of sides, which is not empty, going clockwise from `from`. */
static inline int32_t ddn_next_side_among(uint32_t sides, int32_t from) {
    return (from + ddn_lowest_bit((sides | sides << 4) >> from)) & 3;
}

#endif
