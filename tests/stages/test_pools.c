/* The shapes of pools, their bridges and their light. */
#include "dungeon/box.h"
#include "support/graph.h"

/* Marks the pool that holds a cell, checks its shape and returns its size. */
static int32_t take_pool(const sample *s, int32_t first, bool *taken) {
    int32_t *members = new_array(s->count, sizeof *members);
    int32_t count = 0;
    ddn_box box = {s->cells[first].x, s->cells[first].z, s->cells[first].x, s->cells[first].z};
    taken[members[count++] = first] = true;
    for (int32_t head = 0; head < count; head++) {
        const digdun_cell *cell = &s->cells[members[head]];
        assert_of(s, cell->floor == s->cells[first].floor);
        box = ddn_box_around(box, (ddn_box){cell->x, cell->z, cell->x, cell->z});
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = cell->links[side];
            if (next != DIGDUN_NONE && !taken[next] && s->cells[next].ground != DIGDUN_GROUND_DRY)
                taken[members[count++] = next] = true;
        }
    }
    assert_of(s, count < (box.east - box.west + 1) * (box.south - box.north + 1));
    free(members);
    return count;
}

TEST(pools_are_as_many_as_the_report_says_within_their_sizes_and_no_rectangles) {
    static const char *const recipes[] = {"", "halls", "tower", "maze", "prefab", "regions"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        int32_t in_all = 0;
        for (sample s = samples_of(
                 formatted("%s" RICH_WORLD " pools.min_size=7 pools.max_size=20", recipes[i]).text,
                 40);
             next_sample(&s);) {
            bool *taken = new_array(s.count, sizeof *taken);
            int32_t pools = 0;
            for (int32_t cell = 0; cell < s.count; cell++) {
                if (taken[cell] || s.cells[cell].ground == DIGDUN_GROUND_DRY)
                    continue;
                assert_between(take_pool(&s, cell, taken), 7, 20);
                pools++;
            }
            assert_of(&s, tally_named(&s, "pools").made == pools &&
                              tally_named(&s, "pools").wanted == 5);
            in_all += pools;
            free(taken);
        }
        assert_at_least(in_all, 2 * 40);
    }
}

/* One bit for each ground that occurs. */
static int32_t grounds_of(const char *recipe) {
    int32_t grounds = 0;
    for (sample s = samples_of(formatted("halls pools.count=4 %s", recipe).text, 20);
         next_sample(&s);)
        for (int32_t cell = 0; cell < s.count; cell++)
            grounds |= 1 << s.cells[cell].ground;
    return grounds;
}

TEST(the_options_choose_the_grounds) {
    enum {
        DRY = 1 << DIGDUN_GROUND_DRY,
        WATER = 1 << DIGDUN_GROUND_WATER,
        DEEP = 1 << DIGDUN_GROUND_DEEP,
        LAVA = 1 << DIGDUN_GROUND_LAVA,
        BRIDGE = 1 << DIGDUN_GROUND_BRIDGE
    };
    assert_int_equal(grounds_of("pools.count=0"), DRY);
    assert_int_equal(grounds_of("pools.kinds=water"), DRY | WATER);
    assert_int_equal(grounds_of(""), DRY | WATER | DEEP | BRIDGE);
    assert_int_equal(grounds_of("pools.kinds=lava"), DRY | LAVA | BRIDGE);
    assert_int_equal(grounds_of("pools.kinds=deep,lava pools.bridges=off"),
                     DRY | WATER | DEEP | LAVA);
}

static bool is_walkable(const sample *s, int32_t cell) {
    return cell != DIGDUN_NONE && !is_unsafe(&s->cells[cell]);
}

TEST(a_bridge_leads_straight_on_and_lava_glows_and_shows_as_a_chasm) {
    for (sample s = samples_of("flat halls pools.count=4 pools.kinds=lava", 30); next_sample(&s);) {
        int32_t glows = 0;
        for (int32_t i = 0; i < s.marker_count; i++)
            glows += s.markers[i].mount == DIGDUN_MOUNT_POOL && s.markers[i].range_mm > 0;
        assert_of(&s, glows >= tally_named(&s, "pools").made);
        for (const digdun_cell *cell = s.cells; cell < s.cells + s.count; cell++) {
            uint8_t tile;
            assert_ok(digdun_copy_tiles(s.dungeon, &(digdun_rect){cell->x, cell->z, 1, 1},
                                        DIGDUN_TOP, &tile, NULL, NULL));
            assert_of(&s, (tile == DIGDUN_TILE_CHASM) == is_unsafe(cell));
            assert_of(&s,
                      cell->ground != DIGDUN_GROUND_BRIDGE ||
                          (is_walkable(&s, cell->links[0]) && is_walkable(&s, cell->links[2])) ||
                          (is_walkable(&s, cell->links[1]) && is_walkable(&s, cell->links[3])));
        }
    }
}

RUN_TESTS(
    cmocka_unit_test(pools_are_as_many_as_the_report_says_within_their_sizes_and_no_rectangles),
    cmocka_unit_test(the_options_choose_the_grounds),
    cmocka_unit_test(a_bridge_leads_straight_on_and_lava_glows_and_shows_as_a_chasm))
