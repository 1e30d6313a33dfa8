/* The working memory of a field of view. */
#ifndef DDN_NAVIGATION_VIEW_H
#define DDN_NAVIGATION_VIEW_H

#include <digdun/sight.h>
#include <stdbool.h>

/* A direction within a quarter of the plan: right / (ahead + right), from 0 to 1. */
typedef struct ddn_bearing {
    int32_t right, sum;
} ddn_bearing;

/* Bounds on the rays from the viewer that may enter one column. */
typedef struct ddn_beam {
    int32_t right;           /* the column's place in its front */
    ddn_bearing first, last; /* both included */
    int32_t bottom, top;     /* steps */
    int32_t cell;            /* the enclosed cell that all of them are in, or DIGDUN_NONE */
    bool level;              /* every bearing is clear at eye height, over level ground */
} ddn_beam;

enum {
    DDN_BEAMS_PER_FRONT = DIGDUN_MAX_VIEW_RADIUS + 1
};

#endif
