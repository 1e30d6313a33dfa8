/* Short ways to import and edit, for the tests of the builder. */
#ifndef TESTS_EDITING_BUILDING_H
#define TESTS_EDITING_BUILDING_H

#include "support/sample.h"

#define AT(x, z)                                                                                   \
    { x, z, DIGDUN_ANY_FLOOR }

/* A list of changes, and its length. */
#define CHANGES(...)                                                                               \
    (const digdun_change[]){__VA_ARGS__}, DDN_COUNT(((const digdun_change[]){__VA_ARGS__}))

static inline digdun_map map_of(const char *rows, const digdun_change *changes, int32_t count) {
    return (digdun_map){.struct_size = sizeof(digdun_map),
                        .rows_size = rows ? (uint32_t)strlen(rows) : 0,
                        .change_count = count,
                        .change_size = sizeof *changes,
                        .rows = rows,
                        .changes = changes};
}

static inline digdun_status try_import(const char *recipe, digdun_map map, digdun_dungeon **dungeon,
                                       digdun_error *error) {
    digdun_generator *generator = generator_with(recipe);
    const digdun_status status = digdun_import(generator, &map, 1, dungeon, error);
    digdun_generator_destroy(generator);
    return status;
}

/* Also asserts that it saves, and loads as the same dungeon. */
static inline void assert_sound(const digdun_dungeon *dungeon) {
    digdun_error error;
    assert_that(digdun_verify(dungeon, &error) == DIGDUN_OK, "%s", error.message);
    const uint32_t size = digdun_save_dungeon(dungeon, NULL, 0);
    void *bytes = new_array(1, size);
    digdun_save_dungeon(dungeon, bytes, size);
    digdun_dungeon *loaded = NULL;
    assert_that(digdun_load_dungeon(bytes, size, NULL, &loaded, &error) == DIGDUN_OK &&
                    digdun_verify(loaded, &error) == DIGDUN_OK,
                "%s", error.message);
    assert_int_equal(digdun_hash(loaded), digdun_hash(dungeon));
    digdun_info infos[2] = {{.struct_size = sizeof *infos}, {.struct_size = sizeof *infos}};
    assert_ok(digdun_get_info(dungeon, &infos[0]));
    assert_ok(digdun_get_info(loaded, &infos[1]));
    assert_memory_equal(&infos[0], &infos[1], sizeof *infos);
    digdun_dungeon_destroy(loaded);
    free(bytes);
}

static inline sample imported_map(const char *recipe, digdun_map map) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_that(try_import(recipe, map, &dungeon, &error) == DIGDUN_OK, "%s", error.message);
    assert_sound(dungeon);
    return sample_of(dungeon);
}

static inline sample imported(const char *recipe, const char *rows) {
    return imported_map(recipe, map_of(rows, NULL, 0));
}

static inline sample edited(const sample *s, const digdun_change *changes, int32_t count) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_that(digdun_edit(s->dungeon, changes, count, sizeof *changes, &dungeon, NULL, &error) ==
                    DIGDUN_OK,
                "%s", error.message);
    assert_sound(dungeon);
    return sample_of(dungeon);
}

/* The column's lowest cell, which must be there. */
static inline int32_t index_at(const sample *s, int32_t x, int32_t z) {
    int32_t cell = DIGDUN_NONE;
    assert_at_least(digdun_column_cells(s->dungeon, x, z, &cell, 1), 1);
    return cell;
}

static inline const digdun_cell *cell_at(const sample *s, int32_t x, int32_t z) {
    return &s->cells[index_at(s, x, z)];
}

#endif
