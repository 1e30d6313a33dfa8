/* From the bytes of a map, as an editor saves them, to a drawing. */
#ifndef DDN_DRAWING_MAP_TEXT_H
#define DDN_DRAWING_MAP_TEXT_H

#include "../base/scratch.h"
#include "legend.h"

typedef struct ddn_map_text {
    DDN_ARRAY(char) text;
    ddn_drawing drawing; /* of that text; its cells are joined, and so are its safe ones */
    int32_t cells;
    bool is_mended;
    /* A column of the largest piece that has no secret door or unsafe ground, or DIGDUN_NONE. */
    int32_t main_column;
} ddn_map_text;

/* `map` is all zero, and its text must be freed whatever happens. So must the scratch be unwound.
 */
digdun_status ddn_read_map(ddn_map_text *map, const char *bytes, uint32_t size, bool mend,
                           ddn_scratch *scratch, digdun_error *error);

#endif
