/* Worn walls: in a cave that is not made of boxes, the rock is cut back at the corners of the grid,
 * so that a wall which steps diagonally runs on as one face. */
#ifndef DDN_MESH_VISIBLE_WEAR_H
#define DDN_MESH_VISIBLE_WEAR_H

#include "visible.h"

/* Whether these settings give that look. None that 1.0 had may, as its meshes must stay the same.
 */
bool ddn_wears_walls(const ddn_settings *settings);

/* Marks the spans whose corners a gate needs. */
void ddn_note_gates(digdun_mesher *mesher);

/* How far into the rock a corner of the grid moves at a height, in columns. It minds the air up to
 * two columns and two steps away. */
ddn_point ddn_wear_at(const digdun_mesher *mesher, ddn_place corner, int32_t height);

#endif
