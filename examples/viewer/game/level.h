/* A dungeon with all that the game asks of the library about it. */
#ifndef VIEWER_LEVEL_H
#define VIEWER_LEVEL_H

#include <cglm/struct.h>
#include <digdun/digdun.h>

typedef struct level {
    digdun_dungeon *dungeon;
    /* Each holds one distance field: the monsters' way to the player, and what is near to draw.
     * Bodies and sight use `chase`, which knows the doors that are open; nothing bars `near`. */
    digdun_navigator *chase, *near;
    digdun_navigator *planner; /* knows every secret */
    digdun_dungeon *unbarred;  /* what `near` is made of if there are one-way barriers, or NULL */
    digdun_mesher *mesher;
    digdun_info info;
    float column, step; /* metres */
    float size;         /* of people and things; 1 where a step is 1.75 m */

    digdun_start start;
    int32_t *route;
    digdun_marker *markers;
    digdun_landmark *landmarks;
    digdun_piece *lifts;
    digdun_barrier *barriers;
    digdun_gate gates[DIGDUN_MAX_GATES];
    int32_t route_count, marker_count, landmark_count, lift_count, barrier_count, gate_count;
} level;

/* NULL with `error` filled on failure. */
level *level_generate(digdun_generator *generator, uint64_t seed, digdun_error *error);
/* The same, for a dungeon that it takes over even if it fails. */
level *level_of(digdun_dungeon *dungeon, digdun_error *error);
void level_free(level *lvl);

digdun_cell level_cell(const level *lvl, int32_t cell);

/* Gates may share a key, which is known by the first of them. DIGDUN_NONE for a shortcut. */
int32_t level_key_of(const level *lvl, int32_t gate);

/* On the ground. */
vec3s level_middle(const level *lvl, int32_t cell);
vec3s level_edge(const level *lvl, int32_t cell, int32_t side);

/* How far below the ground the bed of shallow water lies there, or 0. */
float level_wading_depth(const level *lvl, int32_t cell);

/* The middle of its square, at a height in steps. */
vec3s landmark_point(const level *lvl, const digdun_landmark *landmark, float step);

/* Where a light burns, clear of what it is fixed to. */
vec3s flame_point(const level *lvl, const digdun_marker *light);

/* For what is near: nothing stops it. */
static inline digdun_travel travel_anywhere(void) {
    return (digdun_travel){.struct_size = sizeof(digdun_travel),
                           .open_gates = DIGDUN_ALL_GATES,
                           .liquids = DIGDUN_LIQUID_DEEP | DIGDUN_LIQUID_LAVA};
}

/* The nearest of the player's goals. */
static inline int32_t level_route_end(const level *lvl) {
    return lvl->route[lvl->route_count - 1];
}

static inline vec3s point_of(const double *position) {
    return (vec3s){{(float)position[0], (float)position[1], (float)position[2]}};
}

static inline vec3s marker_point(const digdun_marker *marker) {
    const int64_t *mm = marker->position_mm;
    return (vec3s){{(float)mm[0] / 1000, (float)mm[1] / 1000, (float)mm[2] / 1000}};
}

/* Headings are radians clockwise from north. */
static inline float heading_of_side(int32_t side) {
    return (float)side * GLM_PI_2f;
}

static inline int32_t side_of_heading(float heading) {
    return (int32_t)((lroundf(heading / GLM_PI_2f) % 4 + 4) % 4);
}

static inline float heading_between(vec3s from, vec3s to) {
    return atan2f(to.x - from.x, from.z - to.z);
}

static inline vec3s towards(vec3s from, float heading, float distance) {
    return (vec3s){{from.x + sinf(heading) * distance, from.y, from.z - cosf(heading) * distance}};
}

static inline vec3s above(vec3s point, float height) {
    return (vec3s){{point.x, point.y + height, point.z}};
}

#endif
