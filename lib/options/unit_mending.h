/* What `mend` does to a unit's drawing. One that has no mistake stays as it is. */
#ifndef DDN_OPTIONS_UNIT_MENDING_H
#define DDN_OPTIONS_UNIT_MENDING_H

#include "../base/scratch.h"
#include "drawing.h"

typedef struct ddn_mended_drawing {
    ddn_drawing drawing;
    int32_t added_west, added_north; /* columns and rows of new wall */
} ddn_mended_drawing;

/* `rows` have passed ddn_check_rows(). The result lies in scratch that it takes, and may still have
 * mistakes. False if memory ran out. */
bool ddn_mend_unit(ddn_mended_drawing *mended, const char *rows, ddn_scratch *scratch);

#endif
