/* Which glyph stands in each column of a text plan. */
#ifndef DDIO_TEXT_TEXT_GRID_H
#define DDIO_TEXT_TEXT_GRID_H

#include "../storeys.h"
#include "glyphs.h"

/* What all the storeys of a dungeon share. */
typedef struct ddio_grids {
    const digdun_dungeon *dungeon;
    int32_t west;   /* of cells and landmarks, so that the columns of all storeys line up */
    uint8_t *roles; /* by cell, the glyph for what stands in it or its part in the route */
    bool *special_rooms;
    ddio_tags rules;
} ddio_grids;

/* Returns false if memory ran out. Free them either way. */
bool ddio_prepare_grids(ddio_grids *grids, const digdun_dungeon *dungeon);
void ddio_free_grids(ddio_grids *grids);

/* The storey with its landmarks and walls. */
digdun_rect ddio_frame_of(const ddio_grids *grids, const ddio_storey *storey);

/* A ddio_glyph for each column of the frame, by rows. To be freed; NULL if memory ran out. */
uint8_t *ddio_make_grid(const ddio_grids *grids, const ddio_storey *storey, digdun_rect frame);

#endif
