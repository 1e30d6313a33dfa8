/* Whatever the library reads may be shorter, and then the missing fields have their defaults; or
 * longer, while the fields that it does not know are zero. */
#include "sizes.h"
#include "support/option_table.h"

#include <digdun/io.h>

typedef struct outcome {
    digdun_status status;
    uint64_t effect; /* any figure that the struct's fields change */
} outcome;

typedef outcome reader(const fixture *in, void *sized);

typedef struct trial {
    const char *name;
    reader *call;
    const void *example, *defaults;
    uint32_t size;
    uint32_t step;  /* such that no field is cut in two */
    uint32_t least; /* below which it is refused */
} trial;

static outcome outcome_of(const fixture *in, const trial *of, uint8_t *block) {
    digdun_reset_settings(in->generator);
    const outcome result = of->call(in, block);
    free(block);
    return result;
}

static void assert_reads_any_size(const fixture *in, const trial *of) {
    const outcome whole = outcome_of(in, of, at_size(of->example, of->size, of->size));
    assert_that(whole.status == DIGDUN_OK, "%s refuses the example", of->name);
    for (uint32_t size = of->step; size <= of->size + GROWTH; size += of->step) {
        uint8_t *completed = at_size(of->defaults, of->size, of->size);
        memcpy(completed + WORD, (const uint8_t *)of->example + WORD,
               (size < of->size ? size : of->size) - WORD);
        const outcome expected = outcome_of(in, of, completed);
        const outcome actual = outcome_of(in, of, at_size(of->example, of->size, size));
        assert_that(size < of->least
                        ? actual.status != DIGDUN_OK
                        : actual.status == expected.status && actual.effect == expected.effect,
                    "%s at %u bytes", of->name, size);
        if (size > of->size) {
            uint8_t *newer = at_size(of->example, of->size, size);
            newer[size - 1] = 1;
            assert_that(outcome_of(in, of, newer).status != DIGDUN_OK, "%s ignores byte %u",
                        of->name, size - 1);
        }
    }
}

#define TRY(in, function, example, defaults) TRY_FROM(in, function, example, defaults, 0)
#define TRY_FROM(in, function, example, defaults, least)                                           \
    assert_reads_any_size(in, &(trial){#function, call_##function, &(example), &(defaults),        \
                                       sizeof(example), _Alignof(__typeof__(example)), least})

#define DEFINE_CHANGER(function, ...)                                                              \
    static outcome call_##function(const fixture *in, void *sized) {                               \
        const digdun_status status = function(__VA_ARGS__, sized, NULL);                           \
        return (outcome){status, digdun_settings_hash(in->generator)};                             \
    }
#define DEFINE_SETTER(section, get, set, ...) DEFINE_CHANGER(set, __VA_ARGS__)
SECTIONS(DEFINE_SETTER)
DEFINE_CHANGER(digdun_add_unit, in->generator)
DEFINE_CHANGER(digdun_add_marker_rule, in->generator)
DEFINE_CHANGER(digdun_add_node, in->generator)

static void set_unusual_options(digdun_generator *generator) {
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        const digdun_option_info option = option_at(index);
        const int32_t value =
            option.default_value == option.maximum ? option.minimum : option.maximum;
        if (option.type != DIGDUN_OPTION_RECTANGLES)
            assert_ok(
                digdun_set_option(generator, option.name, value_text(&option, value).text, NULL));
    }
}

#define TRY_SETTER(section, get, set, ...)                                                         \
    digdun_##section##_config usual_##section = {.struct_size = sizeof usual_##section};           \
    digdun_##section##_config unusual_##section = usual_##section;                                 \
    digdun_reset_settings(in->generator);                                                          \
    assert_ok(get(__VA_ARGS__, &usual_##section));                                                 \
    set_unusual_options(in->generator);                                                            \
    assert_ok(get(__VA_ARGS__, &unusual_##section));                                               \
    TRY(in, set, unusual_##section, usual_##section);

TEST(sections_of_the_settings) {
    const fixture made = fixture_of(""), *in = &made;
    SECTIONS(TRY_SETTER)
    release(in);
}

TEST(units_and_marker_rules) {
    const fixture in = fixture_of("");
    const digdun_unit usual_unit = default_unit();
    const digdun_unit unit = {
        .weight = 3, .name = "cell", .drawing = "#+#\n#.#\n###", .source = "here"};
    TRY(&in, digdun_add_unit, unit, usual_unit);

    digdun_marker_rule usual_rule = {.struct_size = sizeof usual_rule};
    assert_ok(digdun_init_marker_rule(&usual_rule));
    digdun_marker_rule rule = usual_rule;
    rule.name = "trap";
    TRY(&in, digdun_add_marker_rule, rule, usual_rule);

    const digdun_node usual_node = {0};
    const digdun_node node = {.min_size = 4, .name = "crypt", .key = "iron", .unit = "cell"};
    TRY(&in, digdun_add_node, node, usual_node);
    release(&in);
}

static void *counted_allocate(void *user, size_t size) {
    if (user)
        ++*(uint64_t *)user;
    return malloc(size);
}

static void plain_release(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

static uint64_t allocations;

static outcome call_digdun_generator_create(const fixture *in, void *sized) {
    (void)in;
    allocations = 0;
    digdun_generator *generator = digdun_generator_create(sized);
    const outcome result = {generator ? DIGDUN_OK : DIGDUN_ERROR_ARGUMENT, allocations};
    digdun_generator_destroy(generator);
    return result;
}

static outcome call_digdun_load_dungeon(const fixture *in, void *sized) {
    const uint32_t size = digdun_save_dungeon(in->dungeon, NULL, 0);
    void *bytes = new_array(1, size);
    digdun_save_dungeon(in->dungeon, bytes, size);
    allocations = 0;
    digdun_dungeon *loaded;
    const digdun_status status = digdun_load_dungeon(bytes, size, sized, &loaded, NULL);
    digdun_dungeon_destroy(loaded);
    free(bytes);
    return (outcome){status, allocations};
}

static outcome call_digdun_mesher_create(const fixture *in, void *sized) {
    digdun_mesher *mesher;
    const digdun_status status = digdun_mesher_create(in->dungeon, sized, &mesher, NULL);
    const outcome result = {status, (uint64_t)digdun_chunk_count(mesher)};
    digdun_mesher_destroy(mesher);
    return result;
}

TEST(allocators_and_mesh_settings) {
    const fixture in = fixture_of("");
    const digdun_allocator usual = {0}, own = {.allocate = counted_allocate,
                                               .release = plain_release,
                                               .user = &allocations,
                                               .max_bytes = 1 << 24};
    TRY_FROM(&in, digdun_generator_create, own, usual, sizeof own);
    TRY_FROM(&in, digdun_load_dungeon, own, usual, sizeof own);

    const digdun_mesh_config usual_chunks = {0},
                             small_chunks = {.chunk_columns = 4, .chunk_steps = 2, .local = 1};
    TRY(&in, digdun_mesher_create, small_chunks, usual_chunks);
    release(&in);
}

static outcome call_digdun_import(const fixture *in, void *sized) {
    digdun_dungeon *dungeon = NULL;
    const digdun_status status = digdun_import(in->generator, sized, 1, &dungeon, NULL);
    const outcome result = {status, dungeon ? digdun_hash(dungeon) : 0};
    digdun_dungeon_destroy(dungeon);
    return result;
}

TEST(maps) {
    const fixture in = fixture_of("");
    const digdun_map none = {0}, map = {.rows = "..#..", .rows_size = 5, .mend = 1};
    TRY(&in, digdun_import, map, none);
    release(&in);
}

static int32_t count_bytes(void *user, const void *bytes, size_t size) {
    (void)bytes;
    *(uint64_t *)user += size;
    return 0;
}

static outcome call_digdun_write_glb(const fixture *in, void *sized) {
    uint64_t written = 0;
    const digdun_status status = digdun_write_glb(in->dungeon, sized, count_bytes, &written, NULL);
    return (outcome){status, written};
}

TEST(glb_settings) {
    const fixture in = fixture_of("maze maze.width=3 maze.depth=3 dressing.enabled=off");
    const digdun_glb_config usual = {0},
                            plain = {.no_collision = 1, .no_textures = 1, .chunk_columns = 4};
    TRY(&in, digdun_write_glb, plain, usual);
    release(&in);
}

static outcome call_digdun_write_picture(const fixture *in, void *sized) {
    uint64_t written = 0;
    const digdun_status status =
        digdun_write_picture(in->dungeon, sized, count_bytes, &written, NULL);
    return (outcome){status, written};
}

TEST(picture_settings) {
    const fixture in = fixture_of("maze maze.width=3 maze.depth=3 dressing.enabled=off");
    const digdun_picture_config usual = {0}, map = {.format = DIGDUN_PICTURE_PDF,
                                                    .view = DIGDUN_VIEW_MAP,
                                                    .paper = DIGDUN_PAPER_LETTER};
    TRY(&in, digdun_write_picture, map, usual);
    release(&in);
}

static outcome call_digdun_find_path(const fixture *in, void *sized) {
    int32_t start, goal, count = 0;
    digdun_copy_route(in->dungeon, 0, 1, &start);
    digdun_copy_route(in->dungeon, digdun_route_count(in->dungeon) - 1, 1, &goal);
    const digdun_status status =
        digdun_find_path(in->navigator, start, goal, sized, NULL, 0, &count, NULL);
    return (outcome){status, (uint64_t)count};
}

static outcome call_digdun_compute_field(const fixture *in, void *sized) {
    const int32_t source = 0;
    const digdun_status status = digdun_compute_field(in->navigator, &source, 1, 40, sized, NULL);
    return (outcome){status, (uint64_t)digdun_field_count(in->navigator)};
}

TEST(travel) {
    const fixture in = fixture_of("tower gates.count=2");
    const digdun_travel usual = {0}, travel = {.open_gates = DIGDUN_ALL_GATES, .lift_cost = 9};
    const digdun_travel wide = {.width = 2};
    TRY(&in, digdun_find_path, travel, usual);
    TRY(&in, digdun_compute_field, travel, usual);
    TRY(&in, digdun_compute_field, wide, usual);
    release(&in);
}

static digdun_status move(const fixture *in, void *body, int32_t lift_side) {
    return lift_side == DIGDUN_NONE ? digdun_move_body(in->navigator, body, 9, 7, 0, NULL)
                                    : digdun_take_lift(in->navigator, body, lift_side, 0, NULL);
}

/* A body is read and written. It needs the fields before `lift`. */
static void assert_moves_at_any_size(const fixture *in, digdun_body body, int32_t lift_side) {
    digdun_body moved = body;
    assert_ok(move(in, &moved, lift_side));
    for (uint32_t size = offsetof(digdun_body, lift); size <= sizeof body + GROWTH; size += WORD) {
        uint8_t *actual = at_size(&body, sizeof body, size);
        uint8_t *expected = at_size(&moved, sizeof moved, size);
        assert_ok(move(in, actual, lift_side));
        assert_memory_equal(actual, expected, size);
        if (size > sizeof body) {
            memcpy(actual + WORD, (const uint8_t *)&body + WORD, sizeof body - WORD);
            actual[size - 1] = 1;
            assert_int_equal(move(in, actual, lift_side), DIGDUN_ERROR_UNSUPPORTED);
        }
        free(actual);
        free(expected);
    }
}

TEST(bodies) {
    const fixture in = fixture_of("tower dig.max_rise=4");
    int32_t link = 0;
    for (digdun_cell cell;; link++) {
        assert_int_equal(digdun_copy_cells(in.dungeon, link / 4, 1, &cell, sizeof cell), 1);
        if (cell.via[link % 4] >= DIGDUN_VIA_LADDER)
            break;
    }
    digdun_body body = {.struct_size = sizeof body, .cell = link / 4, .radius = 0.4};
    assert_ok(digdun_cell_middle(in.dungeon, body.cell, body.position));
    assert_moves_at_any_size(&in, body, DIGDUN_NONE);
    assert_moves_at_any_size(&in, body, link % 4);
    release(&in);
}

TEST(stats_by_number) {
    const fixture in = fixture_of("");
    digdun_stats stats = {.struct_size = sizeof stats};
    assert_ok(digdun_get_stats(in.dungeon, &stats));
    for (uint32_t size = WORD; size <= sizeof stats + GROWTH; size += WORD) {
        void *sized = at_size(&stats, sizeof stats, size);
        for (int32_t index = 0; index < digdun_stat_count(); index++)
            assert_int_equal(digdun_stat_value(sized, index), (uint32_t)(index + 1) * WORD < size
                                                                  ? digdun_stat_value(&stats, index)
                                                                  : DIGDUN_NONE);
        free(sized);
    }
    release(&in);
}

RUN_TESTS(cmocka_unit_test(sections_of_the_settings), cmocka_unit_test(units_and_marker_rules),
          cmocka_unit_test(allocators_and_mesh_settings), cmocka_unit_test(glb_settings),
          cmocka_unit_test(picture_settings), cmocka_unit_test(maps), cmocka_unit_test(travel),
          cmocka_unit_test(bodies), cmocka_unit_test(stats_by_number))
