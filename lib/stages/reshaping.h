/* A set of floor changes that is kept only if the world's rules still hold afterwards. */
#ifndef DDN_STAGES_RESHAPING_H
#define DDN_STAGES_RESHAPING_H

#include "../build/builder.h"

enum {
    DDN_MAX_RESHAPED = 128
};

typedef struct ddn_reshaping {
    int32_t count;
    struct {
        int32_t cell, floor;
    } changes[DDN_MAX_RESHAPED];
} ddn_reshaping;

/* Plans a new floor for a corridor cell with at most two links. False if the set is full. */
bool ddn_plan_floor(ddn_reshaping *reshaping, int32_t cell, int32_t floor);

/* Makes the changes and refits the shafts, or leaves everything as it was and returns false. Once
 * made, the set holds the floors that were replaced. */
bool ddn_try_reshaping(ddn_build *build, ddn_reshaping *reshaping);

#endif
