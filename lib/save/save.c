/* The public functions that save and load a dungeon. */
#include "../build/builder.h"
#include "../verify/structure/structure.h"
#include "envelope.h"
#include "parts.h"

#include <digdun/save.h>

static void put_dungeon(ddn_writer *writer, const void *content) {
    const digdun_dungeon *dungeon = content;
    writer->is_beyond_format_1 |= dungeon->save_format > 1;
    ddn_put_settings(writer, &dungeon->settings);
    ddn_put_builtin_units(writer, &dungeon->settings);
    ddn_put_fixed(writer, dungeon->seed, 8);
    ddn_put_cells(writer, dungeon);
    ddn_put_lists(writer, dungeon);
    ddn_put_report(writer, dungeon);
    ddn_put_sections(writer, dungeon, ddn_lists, ddn_list_count);
}

uint32_t digdun_save_dungeon(const digdun_dungeon *dungeon, void *buffer, uint32_t capacity) {
    return dungeon ? ddn_save(DDN_SAVED_DUNGEON, put_dungeon, dungeon, buffer, capacity) : 0;
}

/* Generation refuses such settings, so neither the rules nor the queries expect them. */
static void check_slopes(ddn_reader *reader, const ddn_settings *settings) {
    if (settings->leveling.max_slope_rise > settings->world.headroom - 2)
        ddn_refuse(reader, "no dungeon has leveling.max_slope_rise %d with dungeon.headroom %d",
                   settings->leveling.max_slope_rise, settings->world.headroom);
}

static digdun_status take_dungeon(ddn_reader *reader, digdun_dungeon *dungeon) {
    reader->memory = &dungeon->memory;
    ddn_dungeon_clear(dungeon);
    dungeon->save_format = reader->format;
    ddn_take_settings(reader, &dungeon->settings);
    check_slopes(reader, &dungeon->settings);
    ddn_take_builtin_units(reader, &dungeon->settings);
    dungeon->seed = ddn_take_fixed(reader, 8, "the seed");
    ddn_take_cells(reader, dungeon);
    ddn_take_lists(reader, dungeon);
    ddn_take_report(reader, dungeon);
    ddn_take_sections(reader, dungeon, ddn_lists, ddn_list_count);
    DDN_TRY(ddn_close_envelope(reader));

    if (!ddn_seal(dungeon))
        return ddn_out_of_memory(&dungeon->memory, reader->error);
    const digdun_status verdict = ddn_inspect(dungeon, (const ddn_rules_fn[]){NULL}, reader->error);
    if (verdict == DIGDUN_ERROR_RULE)
        ddn_error_append(reader->error, " (the saved dungeon breaks this rule)");
    DDN_TRY(verdict);
    return ddn_columns_build(dungeon, true) ? DIGDUN_OK
                                            : ddn_out_of_memory(&dungeon->memory, reader->error);
}

digdun_status digdun_load_dungeon(const void *bytes, uint32_t size,
                                  const digdun_allocator *allocator, digdun_dungeon **dungeon,
                                  digdun_error *error) {
    if (!dungeon)
        return ddn_fail_null(error, "the place for the dungeon");
    *dungeon = NULL;
    ddn_memory sponsor;
    if (!ddn_memory_open(&sponsor, allocator))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "",
                        "the allocator has a bad struct_size, or only one of its two functions");
    ddn_reader reader;
    DDN_TRY(ddn_open_envelope(&reader, DDN_SAVED_DUNGEON, bytes, size, error));
    digdun_dungeon *loaded = ddn_dungeon_create(&sponsor, &(const ddn_settings){0}, 0);
    if (!loaded)
        return ddn_out_of_memory(&sponsor, error);
    const digdun_status status = take_dungeon(&reader, loaded);
    if (status == DIGDUN_OK)
        *dungeon = loaded;
    else
        digdun_dungeon_destroy(loaded);
    return status;
}
