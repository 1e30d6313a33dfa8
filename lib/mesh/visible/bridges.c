/* A stone deck over a pool, with a parapet wherever it cannot be stepped off. */
#include "../pools.h"
#include "boxes.h"
#include "visible.h"

#define MARGIN 0.05 /* columns between a parapet and the cell's side */

static bool leads_on(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    const int32_t next = dungeon->cells.items[cell].links[side];
    return next != DIGDUN_NONE && ddn_ground(dungeon, next) != DIGDUN_GROUND_DEEP &&
           ddn_ground(dungeon, next) != DIGDUN_GROUND_LAVA;
}

static void add_parapet(ddn_faces *faces, const ddn_span *span, int32_t side) {
    const double ground = span->floor;
    ddn_add_box(faces, DIGDUN_MATERIAL_BRIDGE, span->place, side,
                (ddn_block){{0, 1}, {MARGIN - 0.03, MARGIN + 0.01}, {ground + 0.3, ground + 0.38}});
    for (int32_t post = 0; post < 3; post++) {
        const double middle = (post + 0.5) / 3;
        ddn_add_box(faces, DIGDUN_MATERIAL_BRIDGE, span->place, side,
                    (ddn_block){{middle - 0.035, middle + 0.035},
                                {MARGIN - 0.045, MARGIN + 0.025},
                                {ground - DDN_FOOTING, ground + 0.48}});
    }
}

void ddn_add_bridge(digdun_mesher *mesher, const ddn_span *span) {
    double margins[4];
    for (int32_t side = 0; side < 4; side++) {
        const bool open = leads_on(mesher->dungeon, span->cell, side);
        margins[side] = open ? 0 : MARGIN;
        if (!open)
            add_parapet(&mesher->faces, span, side);
    }
    /* Just above the ground, which would flicker through it at the shore. */
    ddn_add_box(&mesher->faces, DIGDUN_MATERIAL_BRIDGE, span->place, DIGDUN_NORTH,
                (ddn_block){{margins[DIGDUN_WEST], 1 - margins[DIGDUN_EAST]},
                            {margins[DIGDUN_NORTH], 1 - margins[DIGDUN_SOUTH]},
                            {span->floor - 0.07, span->floor + 0.02}});
}
