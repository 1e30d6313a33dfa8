/* Barriers are appended in any order, and ordered before any is looked up. */
#ifndef DDN_BUILD_BARRIERS_H
#define DDN_BUILD_BARRIERS_H

#include "build.h"

/* False if memory ran out. */
bool ddn_order_barriers(ddn_build *build);

#endif
