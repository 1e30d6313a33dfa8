/* Draws the game. Needs a current OpenGL 3.3 context. */
#ifndef VIEWER_RENDERER_H
#define VIEWER_RENDERER_H

#include "../game/game.h"
#include "models.h"
#include "paint.h"
#include "scenery.h"

typedef struct renderer {
    lighting shader;
    painter paint;
    models art;
    GLuint textures[DIGDUN_THEME_STREET + 1][DIGDUN_MATERIAL_COUNT];
    int chunk_budget; /* for each frame */
    scenery *scenery;
    float width, height; /* pixels */
    int triangles;       /* of scenery, in the last frame */
} renderer;

/* The designer's view from outside. */
typedef struct overview {
    bool shown;
    float heading, pitch, zoom;
    float replay; /* how much of the digging is shown, 0 to 1 */
    vec3s middle;
    float distance; /* from there, before zooming */
} overview;

/* What the screen says besides the game. Any text may be NULL, but `shortfalls` goes with `title`.
 */
typedef struct notices {
    const char *title, *shortfalls, *error, *work;
    float work_done; /* 0 to 1 */
    bool help;
} notices;

void draw_first_person(renderer *r, const game *g);

/* Turns the level's `near` field to the overview's use. */
void overview_open(overview *o, const game *g);
void draw_overview(renderer *r, const game *g, const overview *o);

/* Those of the barriers in the `near` field. */
void draw_leaves(renderer *r, const game *g);

/* Models first, then their glows. */
void draw_things(renderer *r, const game *g, const camera *view);

void draw_hud(renderer *r, const game *g, const notices *words, bool playing);
void draw_minimap(renderer *r, const game *g, float scale);

enum {
    QUEST_COLOR = 0xFFC83C,
    GOAL_COLOR = 0x60FFB0,
    SHORTCUT_COLOR = 0xB07840,
    ONE_WAY_COLOR = 0x70B8FF
};

/* Of a gate and of its key. */
static inline uint32_t gate_color(const level *lvl, int32_t gate) {
    static const uint32_t colors[] = {0xFF4040, 0x4090FF, 0x50E060, 0xFFE040,
                                      0xE060FF, 0x40F0F0, 0xFF9030, 0xF0F0F0};
    const int32_t key = level_key_of(lvl, gate);
    return key == DIGDUN_NONE ? SHORTCUT_COLOR : colors[key % 8];
}

#endif
