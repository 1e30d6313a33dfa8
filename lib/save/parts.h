/* The parts of a save, each written and read in one file. */
#ifndef DDN_SAVE_PARTS_H
#define DDN_SAVE_PARTS_H

#include "../dungeon/lists.h"
#include "../options/table.h"
#include "reader.h"
#include "writer.h"

/* The values that a table of options describes. `fields` is all zero before it is read into. */
void ddn_put_options(ddn_writer *writer, const void *fields, const ddn_option *table,
                     int32_t count);
void ddn_take_options(ddn_reader *reader, void *fields, const ddn_option *table, int32_t count);

/* `settings` is all zero before it is read into, and has to be freed whatever happens. */
void ddn_put_settings(ddn_writer *writer, const ddn_settings *settings);
void ddn_take_settings(ddn_reader *reader, ddn_settings *settings);

/* The part that ends the settings, if they have anything for it. */
bool ddn_has_texts(const ddn_settings *settings);
void ddn_put_texts(ddn_writer *writer, const ddn_settings *settings);
void ddn_take_texts(ddn_reader *reader, ddn_settings *settings);

/* The built-in units, where a dungeon was laid from them. */
void ddn_put_builtin_units(ddn_writer *writer, const ddn_settings *settings);
void ddn_take_builtin_units(ddn_reader *reader, ddn_settings *settings);

void ddn_put_cells(ddn_writer *writer, const digdun_dungeon *dungeon);
void ddn_take_cells(ddn_reader *reader, digdun_dungeon *dungeon);

/* The hub, and the lists that format 1 has. */
void ddn_put_lists(ddn_writer *writer, const digdun_dungeon *dungeon);
void ddn_take_lists(ddn_reader *reader, digdun_dungeon *dungeon);

void ddn_put_report(ddn_writer *writer, const digdun_dungeon *dungeon);
void ddn_take_report(ddn_reader *reader, digdun_dungeon *dungeon);

/* The sections that end a save, for those of `lists` that are saved so. Settings have none yet. */
void ddn_put_sections(ddn_writer *writer, const digdun_dungeon *dungeon, const ddn_list *lists,
                      int32_t count);
void ddn_take_sections(ddn_reader *reader, digdun_dungeon *dungeon, const ddn_list *lists,
                       int32_t count);

#endif
