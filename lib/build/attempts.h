/* How many attempts a dungeon gets, and how hard each of them tries. */
#ifndef DDN_BUILD_ATTEMPTS_H
#define DDN_BUILD_ATTEMPTS_H

#include "build.h"

/* Empties the dungeon for its next attempt. False if memory ran out. */
bool ddn_begin_attempt(ddn_build *build);

/* After a failed attempt: whether there is to be another. If not, the error says how many were
 * made. */
bool ddn_may_attempt_again(ddn_build *build);

#endif
