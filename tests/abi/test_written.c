/* Whatever the library writes is cut to the caller's size, or padded to it with zeros. */
#include "sizes.h"

/* Beside the sections, those that fill a struct: the type, the function and its arguments. */
#define FILLERS(X)                                                                                 \
    X(digdun_option_info, digdun_get_option_info, 0, sized)                                        \
    X(digdun_unit, digdun_init_unit, sized)                                                        \
    X(digdun_unit, digdun_get_unit, in->generator, 0, sized)                                       \
    X(digdun_unit, digdun_get_builtin_unit, 0, sized)                                              \
    X(digdun_marker_rule, digdun_init_marker_rule, sized)                                          \
    X(digdun_marker_rule, digdun_get_marker_rule, in->generator, 0, sized)                         \
    X(digdun_node, digdun_get_node, in->generator, 0, sized)                                       \
    X(digdun_info, digdun_get_info, in->dungeon, sized)                                            \
    X(digdun_stats, digdun_get_stats, in->dungeon, sized)                                          \
    X(digdun_report, digdun_get_report, in->dungeon, sized)                                        \
    X(digdun_mesh, digdun_build_leaf, in->mesher, 0, sized, NULL, NULL)                            \
    X(digdun_mesh, digdun_build_mesh, in->mesher, DIGDUN_MESH_VISIBLE, 0, sized, NULL)

/* Those that copy records: the type, a recipe that gives some, the function and its arguments. */
#define COPIERS(X)                                                                                 \
    X(digdun_cell, "", digdun_copy_cells, in->dungeon, 0, count, records)                          \
    X(digdun_room, "", digdun_copy_rooms, in->dungeon, 0, count, records)                          \
    X(digdun_doorway, "", digdun_copy_doorways, in->dungeon, 0, count, records)                    \
    X(digdun_start, "versus", digdun_copy_starts, in->dungeon, 0, count, records)                  \
    X(digdun_goal, "versus", digdun_copy_goals, in->dungeon, 0, count, records)                    \
    X(digdun_tally, "", digdun_copy_tallies, in->dungeon, 0, count, records)                       \
    X(digdun_placement, "prefab", digdun_copy_placements, in->dungeon, 0, count, records)          \
    X(digdun_door, "prefab", digdun_copy_doors, in->dungeon, 0, count, records)                    \
    X(digdun_marker, "", digdun_copy_markers, in->dungeon, 0, count, records)                      \
    X(digdun_region, "regions", digdun_copy_regions, in->dungeon, 0, count, records)               \
    X(digdun_landmark, "dig.cells=900", digdun_copy_landmarks, in->dungeon, 0, count, records)     \
    X(digdun_gate, "gates.count=3", digdun_copy_gates, in->dungeon, 0, count, records)             \
    X(digdun_barrier, "doors.percent=100", digdun_copy_barriers, in->dungeon, 0, count, records)   \
    X(digdun_chunk, "", digdun_copy_chunks, in->mesher, 0, count, records)                         \
    X(digdun_piece, "", digdun_list_pieces, in->mesher, 0, records, count)

#define DEFINE_FILLER(type, function, ...)                                                         \
    static digdun_status call_##function(const fixture *in, void *sized) {                         \
        (void)in;                                                                                  \
        return function(__VA_ARGS__);                                                              \
    }
#define DEFINE_GETTER(section, get, set, ...) DEFINE_FILLER(section, get, __VA_ARGS__, sized)
#define DEFINE_COPIER(type, recipe, function, ...)                                                 \
    static int32_t call_##function(const fixture *in, void *records, int32_t count,                \
                                   uint32_t size) {                                                \
        return function(__VA_ARGS__, size);                                                        \
    }
FILLERS(DEFINE_FILLER)
SECTIONS(DEFINE_GETTER)
COPIERS(DEFINE_COPIER)

#define LIST_FILLER(type, function, ...) {#function, sizeof(type), call_##function},
#define LIST_GETTER(section, get, ...) {#get, sizeof(digdun_##section##_config), call_##get},
#define LIST_COPIER(type, recipe, function, ...) {#function, sizeof(type), recipe, call_##function},

static const struct filler {
    const char *name;
    uint32_t size;
    digdun_status (*call)(const fixture *, void *);
} fillers[] = {FILLERS(LIST_FILLER) SECTIONS(LIST_GETTER)};

static const struct copier {
    const char *name;
    uint32_t size;
    const char *recipe;
    int32_t (*call)(const fixture *, void *, int32_t, uint32_t);
} copiers[] = {COPIERS(LIST_COPIER)};

enum {
    RECORDS = 2, /* the second shows the stride */
    UNWRITTEN = 0xEE
};

static uint8_t *filled(const fixture *in, const struct filler *filler, uint32_t size) {
    uint8_t *block = new_array(1, size);
    memset(block, UNWRITTEN, size);
    memcpy(block, &size, WORD);
    assert_that(filler->call(in, block) == DIGDUN_OK, "%s refuses %u bytes", filler->name, size);
    return block;
}

TEST(structs_are_filled_at_every_size) {
    const fixture in =
        fixture_of(CROSS_ROOM " marker.trap.count=2 doors.percent=100 node.a.floor=3");
    for (const struct filler *filler = fillers; filler < fillers + DDN_COUNT(fillers); filler++) {
        uint8_t *whole = filled(&in, filler, filler->size);
        for (uint32_t size = WORD; size <= filler->size + GROWTH; size += WORD) {
            uint8_t *expected = at_size(whole, filler->size, size);
            uint8_t *actual = filled(&in, filler, size);
            assert_that(memcmp(actual, expected, size) == 0, "%s at %u bytes", filler->name, size);
            free(expected);
            free(actual);
        }
        free(whole);
    }
    release(&in);
}

static uint8_t *copied(const fixture *in, const struct copier *copier, uint32_t size) {
    uint8_t *block = new_array(RECORDS, size);
    memset(block, UNWRITTEN, (size_t)RECORDS * size);
    assert_that(copier->call(in, block, RECORDS, size) >= RECORDS, "%s gives too few at %u bytes",
                copier->name, size);
    return block;
}

TEST(records_are_copied_at_every_size) {
    for (const struct copier *copier = copiers; copier < copiers + DDN_COUNT(copiers); copier++) {
        const fixture in = fixture_of(copier->recipe);
        uint8_t *whole = copied(&in, copier, copier->size);
        for (uint32_t size = WORD; size <= copier->size + GROWTH; size += WORD) {
            uint8_t *actual = copied(&in, copier, size);
            for (uint32_t at = 0; at < RECORDS * size; at++) {
                const uint32_t record = at / size, byte = at % size;
                assert_that(actual[at] ==
                                (byte < copier->size ? whole[record * copier->size + byte] : 0),
                            "%s at %u bytes", copier->name, size);
            }
            free(actual);
        }
        free(whole);
        release(&in);
    }
}

RUN_TESTS(cmocka_unit_test(structs_are_filled_at_every_size),
          cmocka_unit_test(records_are_copied_at_every_size))
