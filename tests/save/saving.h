/* What the tests of saving share. */
#ifndef TESTS_SAVE_SAVING_H
#define TESTS_SAVE_SAVING_H

#include "support/recipe.h"
#include "support/units.h"

/* Between them they fill every list of a save. */
#define SMALL_KEEP                                                                                 \
    "dig.cells=90 hub.size=3 gates.count=2 loops.min_length=1 loops.min_detour=6 "                 \
    "rooms.ratio_percent=45 rooms.min_size=3 dressing.props_percent=100 dressing.theme=building "  \
    "dungeon.keep_out=5,5,2,2 marker.trap.count=3 marker.Boss.count=1 marker.Boss.where=room"
#define SMALL_MAZE "maze maze.width=9 maze.depth=9 maze.braid_percent=50 dressing.theme=street"
#define SMALL_REGIONS "regions regions.count=6 regions.max_size=4 regions.loop_percent=90"
#define SMALL_GRAPH                                                                                \
    "dungeon.method=graph graph.ways=a-*1..2[k]b/a+c?d/b>>a/b>c node.c.key=k node.b.floor=2 "      \
    "marker.m.count=2 marker.m.rooms=b,d"
#define SMALL_PREFAB                                                                               \
    "prefab prefab.rooms=4" SMALL_SET CROOKED_ROOM " unit.crooked.min_uses=1 unit.cross.dress=on " \
    "unit.crooked.door.0.socket=arch unit.bend.door.1.selection_percent=0"

/* In a block of exactly this size, so that ASan sees a read past the end. */
typedef struct saved {
    uint8_t *bytes;
    uint32_t size;
} saved;

static inline saved blank_save(uint32_t size) {
    return (saved){new_array((int32_t)size, 1), size};
}

/* Cut, or padded with zeroes. */
static inline saved resized(saved original, uint32_t size) {
    saved copy = blank_save(size);
    memcpy(copy.bytes, original.bytes, size < original.size ? size : original.size);
    return copy;
}

static inline saved dungeon_bytes(const digdun_dungeon *dungeon) {
    saved save = blank_save(digdun_save_dungeon(dungeon, NULL, 0));
    assert_int_equal(digdun_save_dungeon(dungeon, save.bytes, save.size), save.size);
    return save;
}

static inline saved settings_bytes(const digdun_generator *generator) {
    saved save = blank_save(digdun_save_settings(generator, NULL, 0));
    assert_int_equal(digdun_save_settings(generator, save.bytes, save.size), save.size);
    return save;
}

static inline saved saved_dungeon_from(const char *recipe) {
    digdun_dungeon *dungeon = dungeon_from(recipe, 1);
    saved save = dungeon_bytes(dungeon);
    digdun_dungeon_destroy(dungeon);
    return save;
}

static inline saved saved_settings_from(const char *recipe) {
    digdun_generator *generator = generator_with(recipe);
    saved save = settings_bytes(generator);
    digdun_generator_destroy(generator);
    return save;
}

static inline digdun_dungeon *loaded_dungeon(saved save) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    assert_that(digdun_load_dungeon(save.bytes, save.size, NULL, &dungeon, &error) == DIGDUN_OK,
                "%s", error.message);
    return dungeon;
}

/* Frees `again`. */
static inline void assert_same_bytes(saved again, saved first) {
    assert_int_equal(again.size, first.size);
    assert_true(memcmp(again.bytes, first.bytes, first.size) == 0);
    free(again.bytes);
}

/* Makes the stated size and the checksum true again, as docs/saving.md describes them. */
static inline void repair(saved save) {
    uint32_t sum = UINT32_MAX;
    for (uint32_t byte = 0; byte < 4; byte++)
        save.bytes[12 + byte] = (uint8_t)(save.size >> 8 * byte);
    for (uint32_t at = 0; at < save.size - 4; at++) {
        sum ^= save.bytes[at];
        for (int32_t bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1) * 0xEDB88320U;
    }
    for (uint32_t byte = 0; byte < 4; byte++)
        save.bytes[save.size - 4 + byte] = (uint8_t)(~sum >> 8 * byte);
}

/* A repaired copy, with `removed` bytes at `at` replaced by others. */
static inline saved spliced(saved original, uint32_t at, uint32_t removed, const void *added,
                            uint32_t added_size) {
    saved copy = resized(original, original.size - removed + added_size);
    memcpy(copy.bytes + at, added, added_size);
    memcpy(copy.bytes + at + added_size, original.bytes + at + removed,
           original.size - at - removed);
    repair(copy);
    return copy;
}

/* Where a text first comes, with its terminator. */
static inline uint32_t place_of_text(saved save, const char *text) {
    const size_t size = strlen(text) + 1;
    for (uint32_t at = 0; at + size <= save.size; at++)
        if (memcmp(save.bytes + at, text, size) == 0)
            return at;
    fail_at(__FILE__, __LINE__, "the save lacks '%s'", text);
}

/* Frees the original. */
static inline saved with_unknown_section(saved original) {
    original.bytes[8] = 2;
    saved save = spliced(original, original.size - 4, 0, "comets\0\1\0\0\0\7", 12);
    free(original.bytes);
    return save;
}

#endif
