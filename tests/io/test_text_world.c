/* Barriers and ground in text plans. */
#include "plans.h"
#include "world.h"

#include <io/text/glyphs.h>
#include <stdio.h>

static char character_of(const digdun_dungeon *dungeon, const char *text, int32_t index) {
    digdun_cell cell = ddio_cell(dungeon, index);
    plan shown = {.rows = text};
    while (next_plan(&text, &shown) && !holds(&shown, cell.floor)) {
    }
    return character_at(&shown, cell.x, cell.z);
}

static void pools_show_and_nothing_else_looks_like_them(void **state) {
    (void)state;
    static const char signs[] = " '\"}-";
    digdun_dungeon *dungeon = world_dungeon();
    char *text = text_of(dungeon, 0);
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        int32_t ground = ddio_cell(dungeon, i).ground;
        char found = character_of(dungeon, text, i);
        if (ddio_is_unsafe(ground) || strchr(signs, found)) {
            assert_int_equal(found, signs[ground]);
        } else if (ground != DIGDUN_GROUND_DRY) {
            assert_null(strchr(".:,;", found));
        }
    }
    assert_contains(text, "' shallow water");
    assert_contains(text, "\" deep water");
    assert_contains(text, "} lava");
    free(text);
    digdun_dungeon_destroy(dungeon);
}

static void barriers_show_beside_whatever_takes_their_cell(void **state) {
    (void)state;
    static const char signs[] = {[DIGDUN_BARRIER_DOOR] = '/',
                                 [DIGDUN_BARRIER_SECRET] = '[',
                                 [DIGDUN_BARRIER_ONE_WAY] = '\\'};
    int32_t moved = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        digdun_dungeon *dungeon = dungeon_from(
            "doors.percent=100\ndoors.secret_percent=30\nleveling.terrace=off\n" CROWDED, seed);
        add_one_way_barriers(dungeon);
        char *text = text_of(dungeon, 0);
        for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
            digdun_barrier barrier = ddio_barrier(dungeon, i);
            char in_wall = character_of(dungeon, text, barrier.from);
            char beyond = character_of(dungeon, text, barrier.to);
            if (in_wall != signs[barrier.kind]) {
                assert_non_null(strchr("[\\LUDXtqSG", in_wall));
                assert_true(beyond == signs[barrier.kind] || strchr("[\\LUDXtqSG", beyond));
                moved += beyond == signs[barrier.kind];
            }
        }
        free(text);
        digdun_dungeon_destroy(dungeon);
    }
    assert_true(moved > 0);
}

static void the_legend_names_barriers_and_says_which_way(void **state) {
    (void)state;
    digdun_dungeon *dungeon = world_dungeon();
    char *text = text_of(dungeon, 0);
    assert_contains(text, "/ shut door");
    assert_contains(text, "[ secret door");
    assert_contains(text, "\\ one-way barrier");
    digdun_barrier barrier = ddio_barrier(dungeon, 2);
    digdun_cell cell = ddio_cell(dungeon, barrier.from);
    char line[96];
    snprintf(line, sizeof line, "\nOne way, going %s: x %d, z %d, floor %d\n",
             ddio_side_name(barrier.side), cell.x, cell.z, cell.floor);
    assert_contains(text, line);
    free(text);
    digdun_dungeon_destroy(dungeon);
}

static void their_characters_mean_nothing_else(void **state) {
    (void)state;
    ddio_look looks[DDIO_GLYPH_COUNT];
    ddio_choose_looks(&(ddio_tags){.count = DDIO_MAX_TAGS}, looks);
    for (const char *sign = "'\"}-/[\\_"; *sign; sign++) {
        int32_t meanings = 0;
        for (int32_t i = 0; i < DDIO_GLYPH_COUNT; i++) {
            meanings += looks[i].character == *sign;
        }
        assert_int_equal(meanings, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pools_show_and_nothing_else_looks_like_them),
        cmocka_unit_test(barriers_show_beside_whatever_takes_their_cell),
        cmocka_unit_test(the_legend_names_barriers_and_says_which_way),
        cmocka_unit_test(their_characters_mean_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
