/* What editors and garbage-collected languages rely on. */
#include "dungeon/box.h"
#include "support/sample.h"

TEST(the_tile_area_is_the_bounding_box_of_all_but_rock) {
    int32_t widened = 0;
    for (sample s = samples_of("flat dig.cells=80 landmarks.chasm_size=5", 60); next_sample(&s);) {
        const digdun_rect wide = ddn_rect_of(ddn_box_grown(ddn_box_of(s.info.area), 12));
        uint8_t *tiles = new_array(wide.width * wide.depth, 1);
        assert_ok(digdun_copy_tiles(s.dungeon, &wide, DIGDUN_TOP, tiles, NULL, NULL));
        ddn_box used = ddn_box_of(s.info.area);
        for (int32_t at = 0; at < wide.width * wide.depth; at++)
            if (tiles[at] != DIGDUN_TILE_ROCK)
                used = ddn_box_around(used, ddn_box_at((ddn_place){wide.x + at % wide.width,
                                                                   wide.z + at / wide.width}));
        const digdun_rect due = ddn_rect_of(used);
        assert_memory_equal(&s.info.tile_area, &due, sizeof due);
        widened += due.depth > s.info.area.depth + 2;
        free(tiles);
    }
    assert_at_least(widened, 1);
}

TEST(an_option_changes_nothing_for_the_methods_it_does_not_name) {
    static const char *const methods[] = {"dungeon.method=excavator", "maze", "prefab", "regions"};
    for (int32_t method = 0; method < DDN_COUNT(methods); method++) {
        digdun_generator *generator =
            generator_with(formatted("%s gates.count=1", methods[method]).text);
        const uint64_t hash = hash_of_next(generator, 1);
        int32_t changed = 0;
        digdun_option_info info = {.struct_size = sizeof info};
        for (int32_t index = 0; digdun_get_option_info(index, &info) == DIGDUN_OK; index++) {
            assert_between(info.methods, 1, (2 << DIGDUN_METHOD_GRAPH) - 1);
            const bool is_refused = strcmp(info.name, "route.teams") == 0 ||
                                    strcmp(info.name, "route.min_distance") == 0;
            if ((info.methods >> method & 1) || is_refused)
                continue;
            const int32_t other = info.default_value < info.maximum ? info.maximum : info.minimum;
            const char *last_keyword = strrchr(info.keywords, '|');
            assert_ok(digdun_set_option(generator, info.name,
                                        last_keyword ? last_keyword + 1
                                        : info.type == DIGDUN_OPTION_TEXT
                                            ? "a - b"
                                            : formatted("%d", other).text,
                                        NULL));
            changed++;
        }
        assert_at_least(changed, 20);
        assert_int_equal(hash_of_next(generator, 1), hash);
        digdun_generator_destroy(generator);
    }
}

/* The sanitizer is the judge of this one. */
TEST(handles_may_be_destroyed_after_their_dungeon) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    digdun_navigator *navigator = NULL;
    digdun_mesher *mesher = NULL;
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    assert_ok(digdun_navigator_create(dungeon, &navigator, NULL));
    assert_ok(digdun_mesher_create(dungeon, NULL, &mesher, NULL));
    assert_ok(digdun_build_mesh(mesher, DIGDUN_MESH_VISIBLE, 0, &mesh, NULL));
    digdun_dungeon_destroy(dungeon);
    digdun_navigator_destroy(navigator);
    digdun_mesher_destroy(mesher);
}

RUN_TESTS(cmocka_unit_test(the_tile_area_is_the_bounding_box_of_all_but_rock),
          cmocka_unit_test(an_option_changes_nothing_for_the_methods_it_does_not_name),
          cmocka_unit_test(handles_may_be_destroyed_after_their_dungeon))
