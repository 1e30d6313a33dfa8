/* The strokes that stand for rock behind a wall. */
#ifndef DDIO_MAP_HATCHING_H
#define DDIO_MAP_HATCHING_H

#include "../drawing/outline.h"

/* Draws in columns, on both sides of the walls; the floor is to be painted over it. The pattern
 * begins at `corner`, so that it is the same wherever a dungeon lies. */
void ddio_draw_hatching(ddio_canvas *canvas, const ddio_outline *walls, ddio_point corner);

#endif
