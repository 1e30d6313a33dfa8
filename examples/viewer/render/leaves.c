/* How the leaves of doors and secrets move. */
#include "renderer.h"

/* From where it is shut, facing north. */
static mat4s motion_of(const level *lvl, int32_t kind, door state) {
    if (kind == DIGDUN_BARRIER_DOOR) {
        return glms_rotate_y(GLMS_MAT4_IDENTITY,
                             (float)state.push * 1.5F * glm_smoothstep(0, 1, state.opened));
    }
    /* Back into the passage, then aside into the rock. */
    return glms_translate_make(
        (vec3s){{1.2F * lvl->column * glm_smoothstep(0.2F, 1, state.opened), 0,
                 0.08F * lvl->column * glm_smoothstep(0, 0.2F, state.opened)}});
}

void draw_leaves(renderer *r, const game *g) {
    const level *lvl = g->level;
    for (int32_t i = 0; i < lvl->barrier_count; i++) {
        const digdun_barrier *barrier = &lvl->barriers[i];
        const bool gone = barrier->kind == DIGDUN_BARRIER_SECRET && g->doors[i].opened >= 1;
        if (!gone && digdun_field_distance(lvl->near, barrier->to) != DIGDUN_NONE) {
            /* Lit as the wall on the player's side is, or a secret would stand out. */
            const vec3s ahead = towards(GLMS_VEC3_ZERO, heading_of_side(barrier->side), 1);
            const vec3s off = glms_vec3_sub(g->feet, level_edge(lvl, barrier->from, barrier->side));
            lighting_use(&r->shader,
                         scenery_lights(r->scenery, glms_vec3_dot(off, ahead) > 0 ? barrier->to
                                                                                  : barrier->from));
            scenery_draw_leaf(r->scenery, &r->shader, i,
                              motion_of(lvl, barrier->kind, g->doors[i]));
        }
    }
    lighting_place(&r->shader, GLMS_MAT4_IDENTITY);
}
