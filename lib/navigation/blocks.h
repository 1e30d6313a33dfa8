/* Where a traveller fits that is several cells wide. It stands on a block: a square of passable
 * cells with open links between them. */
#ifndef DDN_NAVIGATION_BLOCKS_H
#define DDN_NAVIGATION_BLOCKS_H

#include "navigator.h"

static inline bool ddn_is_wide(const digdun_travel *travel) {
    return travel->width > 1;
}

/* A bit for each side at which a block holds both the cell and the next. Unless the way ends in the
 * cell there are none in a neck, where the traveller cannot slide from each of those blocks to the
 * others. */
uint32_t ddn_wide_sides(const ddn_crossings *crossings, int32_t cell, const digdun_travel *travel,
                        bool is_end);

#endif
