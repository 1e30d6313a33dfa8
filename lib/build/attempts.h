/* How many attempts a dungeon gets, and how hard each of them tries. */
#ifndef DDN_BUILD_ATTEMPTS_H
#define DDN_BUILD_ATTEMPTS_H

#include "build.h"

/* Empties the dungeon for its next attempt. False if memory ran out. */
bool ddn_begin_attempt(ddn_build *build);

/* The attempt that got furthest knows best what stands in the way. It begins all zero. */
typedef struct ddn_best_failure {
    int32_t stage;
    digdun_error error;
} ddn_best_failure;

/* After a failed attempt: whether there is to be another. If not, the error is that of the best. */
bool ddn_may_attempt_again(ddn_build *build, ddn_best_failure *best);

#endif
