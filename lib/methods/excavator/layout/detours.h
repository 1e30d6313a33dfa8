/* Whether two cells are far apart on foot, while loops are being added.
 *
 * What was dug is a tree of corridors and rectangles, in which a shortest way first descends
 * towards the hub and then climbs. So for a long detour only the cells below a loop's ends, or
 * below the two cells, are searched. */
#ifndef DDN_EXCAVATOR_DETOURS_H
#define DDN_EXCAVATOR_DETOURS_H

#include "../../../build/build.h"

typedef struct ddn_detours {
    ddn_build *build;
    const ddn_indices *from_hub; /* as dug, without the loops */
    int32_t capacity;            /* in cells of the dungeon */
    int32_t *marks;              /* by cell */
    int32_t *queue;
    int32_t search;    /* the number of the latest */
    bool searches_all; /* cells, and marks none beforehand */
} ddn_detours;

/* Takes scratch for as many cells as the dungeon has capacity for now. `ends` are those of the
 * loops so far. */
bool ddn_detours_open(ddn_detours *detours, ddn_build *build, const ddn_indices *from_hub,
                      const ddn_indices *ends);
void ddn_detours_close(const ddn_detours *detours);

/* Takes in a new loop's end. */
void ddn_note_loop_end(ddn_detours *detours, int32_t cell);

/* By loops.min_detour. */
bool ddn_are_far_apart(ddn_detours *detours, int32_t first, int32_t second);

#endif
