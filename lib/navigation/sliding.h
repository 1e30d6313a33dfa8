/* A disc that slides over the plan. It is placed within its cell, so it is as exact far from the
 * origin as near it, and changes cell only by an open link, so no speed takes it through a wall. */
#ifndef DDN_NAVIGATION_SLIDING_H
#define DDN_NAVIGATION_SLIDING_H

#include "positions.h"

/* In columns. */
typedef struct ddn_vector {
    double x, z;
} ddn_vector;

typedef struct ddn_slider {
    const digdun_navigator *navigator;
    uint32_t open_gates;
    int32_t liquids;
    double radius; /* below half a column, so only its own cell's sides and corners can touch it */
    int32_t cell;
    ddn_vector at;       /* from the cell's north-west corner */
    uint32_t open;       /* a bit for each side of the cell that it can walk through */
    uint32_t stopped_by; /* a bit for each side of the cell that has stopped it */
} ddn_slider;

/* Carries it into the linked cell, whatever bars the way, and keeps its place on the plan. */
void ddn_slider_cross(ddn_slider *slider, int32_t side);

/* Pushes it clear of what it overlaps, then moves it. Needs only the fields up to `at`. */
void ddn_slide(ddn_slider *slider, ddn_vector move);

#endif
