/* A dungeon while it is being changed.
 *
 * Changes are made one by one, and what follows from them is settled once, at the end. Until then a
 * filled cell keeps its index and its own links, and only its height of 0 says that it is gone. */
#ifndef DDN_EDITING_EDITOR_H
#define DDN_EDITING_EDITOR_H

#include "../build/builder.h"

#include <digdun/builder.h>

typedef struct ddn_editor {
    ddn_build *build;
    digdun_dungeon *dungeon;
    const digdun_dungeon *original; /* NULL while a dungeon is being made */
    ddn_indices *reshaped;          /* cells whose links or ceiling changed, some more than once */
    int32_t filled;                 /* how many cells */
    /* Those from here on were appended, and replace any earlier one in their place. */
    int32_t first_new_barrier, first_new_marker;
    int32_t drawn_rows; /* how many rows messages may refer to */
    bool is_mended;
} ddn_editor;

/* The kind of an appended marker that only takes away the one before it. */
enum {
    DDN_NO_MARKER = UINT8_MAX
};

/* Takes scratch, which the caller unwinds. */
ddn_editor ddn_open_editor(ddn_build *build, const digdun_dungeon *original);

static inline bool ddn_is_filled(const ddn_cell *cell) {
    return cell->height == 0;
}

static inline digdun_spot ddn_spot_of(const ddn_editor *editor, int32_t cell) {
    const ddn_cell *own = &editor->dungeon->cells.items[cell];
    return (digdun_spot){own->x, own->z, own->floor};
}

/* Reports "x 1, z 2, floor 0: ...", and returns DIGDUN_ERROR_IMPOSSIBLE. */
digdun_status ddn_refuse_at(const ddn_editor *editor, digdun_spot spot, const char *format, ...)
    DDN_PRINTF(3, 4);

/* Visits the cells of a column that are not filled and that meet a span. */
typedef struct ddn_air_scan {
    ddn_column_scan column;
    int32_t floor;
} ddn_air_scan;

ddn_air_scan ddn_scan_air(const digdun_dungeon *dungeon, ddn_place place, int32_t floor,
                          int32_t ceiling);
ddn_air_scan ddn_scan_all_air(const digdun_dungeon *dungeon, ddn_place place);

/* DIGDUN_NONE after the last. */
int32_t ddn_next_air(ddn_air_scan *scan);

/* "a start", "a goal" or "a key" if the cell holds one, or else NULL. */
const char *ddn_what_cell_holds(const digdun_dungeon *dungeon, int32_t cell);

#endif
