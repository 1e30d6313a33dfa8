/* Upright boxes, of which most fittings are built. */
#ifndef DDN_MESH_VISIBLE_BOXES_H
#define DDN_MESH_VISIBLE_BOXES_H

#include "../faces.h"
#include "../spans.h"

typedef struct ddn_range {
    double from, to;
} ddn_range;

/* Measured from a side of a column, as by ddn_point_by_side(). */
typedef struct ddn_block {
    ddn_range along, inwards, height;
} ddn_block;

void ddn_add_box(ddn_faces *faces, int32_t material, ddn_place place, int32_t side, ddn_block box);

#endif
