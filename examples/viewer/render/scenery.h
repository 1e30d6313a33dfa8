/* The library's mesh on the graphics card. A chunk is built when it first comes into view. */
#ifndef VIEWER_SCENERY_H
#define VIEWER_SCENERY_H

#include "../game/level.h"
#include "lighting.h"

typedef struct scenery scenery;

/* One square after another, for each material. */
void upload_textures(GLuint *textures, const uint8_t *pixels, int size);

scenery *scenery_open(const level *lvl, const GLuint *textures);
void scenery_close(scenery *s);

/* Of the chunks that were on the graphics card. */
typedef struct chunk_tally {
    int kept, dropped;
} chunk_tally;

/* Goes over to an edit of its level, which must not be freed before this. Chunks that the edit left
 * alone stay on the card. */
chunk_tally scenery_follow_edit(scenery *s, const level *edited);

/* Draws the chunks in view that hold the first cells of the level's `near` field, without the
 * materials whose bits are in `hidden`. Builds at most `budget` new ones. Returns how many
 * triangles that was. */
int scenery_draw(scenery *s, const lighting *shader, const camera *view, int32_t cells,
                 uint32_t hidden, int budget);

/* Draws a barrier's leaf with the lights in use. `motion` is in the leaf's own axes. */
void scenery_draw_leaf(scenery *s, const lighting *shader, int32_t barrier, mat4s motion);

/* The lights that reach a cell. */
const light_set *scenery_lights(scenery *s, int32_t cell);

#endif
