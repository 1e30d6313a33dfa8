/* The shader for everything that is lit, and what it is told. */
#ifndef VIEWER_LIGHTING_H
#define VIEWER_LIGHTING_H

#include "gl.h"

#define FIELD_OF_VIEW 1.1F /* radians, from top to bottom */

enum {
    MOST_LIGHTS = 10
};

typedef struct light_set {
    float places[MOST_LIGHTS][4]; /* the last is the range */
    float colors[MOST_LIGHTS][3];
    int count;
} light_set;

typedef struct camera {
    vec3s eye, right, up;
    mat4s transform;
    vec4s frustum[6];
    float far;
} camera;

typedef struct atmosphere {
    vec3s ambient, sun, lantern;
    uint32_t fog;
    float lantern_range, fog_range;
} atmosphere;

typedef struct lighting {
    GLuint program;
    GLint model, tint, finish, light_count, light_places, light_colors;
} lighting;

/* Each is from 0 for none. */
typedef struct finish {
    float bumps, gloss, glow;
    float ripples;
} finish;

camera camera_looking(vec3s eye, float heading, float pitch, float aspect, float near, float far);

lighting lighting_open(void);
void lighting_begin(const lighting *shader, const camera *view, const atmosphere *air, float time);
void lighting_use(const lighting *shader, const light_set *lights);
/* The texture is whatever is bound. */
void lighting_surface(const lighting *shader, vec3s tint, finish look);
void lighting_place(const lighting *shader, mat4s model);

#endif
