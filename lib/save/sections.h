/* The parts of a save, each written and read in one file. */
#ifndef DDN_SAVE_SECTIONS_H
#define DDN_SAVE_SECTIONS_H

#include "../dungeon/dungeon.h"
#include "../options/table.h"
#include "reader.h"
#include "writer.h"

/* Just beyond what generation reaches: DIGDUN_MAX_CELLS cells in a line, from the far side of a
 * keep-out area, or each DDN_MAX_RISE above the last. */
enum {
    DDN_FARTHEST_COLUMN = 1 << 22,
    DDN_FARTHEST_STEP = 1 << 26
};
_Static_assert(DDN_FARTHEST_COLUMN > 2 * DIGDUN_MAX_CELLS, "columns fit");
_Static_assert(DDN_FARTHEST_STEP > (DDN_MAX_RISE + 1) * DIGDUN_MAX_CELLS, "steps fit");

/* The values that a table of options describes. `fields` is all zero before it is read into. */
void ddn_put_options(ddn_writer *writer, const void *fields, const ddn_option *table,
                     int32_t count);
void ddn_take_options(ddn_reader *reader, void *fields, const ddn_option *table, int32_t count);

/* `settings` is all zero before it is read into, and has to be freed whatever happens. */
void ddn_put_settings(ddn_writer *writer, const ddn_settings *settings);
void ddn_take_settings(ddn_reader *reader, ddn_settings *settings);

/* The built-in units, where a dungeon was laid from them. */
void ddn_put_builtin_units(ddn_writer *writer, const ddn_settings *settings);
void ddn_take_builtin_units(ddn_reader *reader, ddn_settings *settings);

void ddn_put_cells(ddn_writer *writer, const digdun_dungeon *dungeon);
void ddn_take_cells(ddn_reader *reader, digdun_dungeon *dungeon);

/* From rooms to gates. */
void ddn_put_lists(ddn_writer *writer, const digdun_dungeon *dungeon);
void ddn_take_lists(ddn_reader *reader, digdun_dungeon *dungeon);

void ddn_put_report(ddn_writer *writer, const digdun_dungeon *dungeon);
void ddn_take_report(ddn_reader *reader, digdun_dungeon *dungeon);

#endif
