/* Barriers and ground in pictures. */
#include "pictures.h"
#include "world.h"

static const ddio_color colors[] = {DDIO_SHALLOWS, DDIO_DEEP,   DDIO_LAVA,   DDIO_PLANKS,
                                    DDIO_LEAF,     DDIO_SECRET, DDIO_ONE_WAY};

static void every_view_and_its_legend_show_just_what_is_there(void **state) {
    (void)state;
    for (int32_t has_any = 0; has_any < 2; has_any++) {
        digdun_dungeon *dungeon = has_any ? world_dungeon() : dungeon_from(BARE, 1);
        for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
            view drawn = draw(dungeon, from);
            image legend = legend_of(&drawn.shown);
            for (int32_t i = 0; i < DDIO_COUNT(colors); i++) {
                assert_int_equal(count_color(&drawn.picture, 1, 0, colors[i]) > 0, has_any);
                assert_int_equal(count_color(&legend, 1, 0, colors[i]) > 0, has_any);
            }
            free(legend.pixels);
            free(drawn.picture.pixels);
        }
        digdun_dungeon_destroy(dungeon);
    }
}

static bool looks_unsafe(const view *plan, const digdun_cell *cell, double x, double z) {
    ddio_color color = color_at(plan, cell->x + x, cell->floor, cell->z + z);
    return color == DDIO_DEEP || color == DDIO_LAVA;
}

static bool is_safe_on(const digdun_dungeon *dungeon, const digdun_cell *cell, int32_t side) {
    return cell->links[side] != DIGDUN_NONE &&
           ddio_cell(dungeon, cell->links[side]).ground <= DIGDUN_GROUND_WATER;
}

static void shores_are_curved_but_true_to_the_cells(void **state) {
    (void)state;
    digdun_dungeon *dungeon = world_dungeon();
    view plan = draw(dungeon, DIGDUN_VIEW_PLAN);
    int32_t balance = 0;
    int32_t corners = 0;
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        digdun_cell cell = ddio_cell(dungeon, i);
        if (!ddio_is_unsafe(cell.ground)) {
            assert_false(looks_unsafe(&plan, &cell, 0.5, 0.5));
            continue;
        }
        /* Beside the ripple. One in ten may lie under a badge or a light. */
        balance += looks_unsafe(&plan, &cell, 0.5, 0.5) || looks_unsafe(&plan, &cell, 0.5, 0.35) ||
                           looks_unsafe(&plan, &cell, 0.5, 0.65)
                       ? 1
                       : -9;
        if (is_safe_on(dungeon, &cell, DIGDUN_NORTH) && is_safe_on(dungeon, &cell, DIGDUN_WEST)) {
            assert_false(looks_unsafe(&plan, &cell, 0.06, 0.06));
            corners++;
        }
    }
    assert_true(balance > 0 && corners > 0);
    free(plan.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

static void barriers_stand_on_their_links_and_arrows_point_through(void **state) {
    (void)state;
    static const ddio_color kinds[] = {[DIGDUN_BARRIER_DOOR] = DDIO_LEAF,
                                       [DIGDUN_BARRIER_SECRET] = DDIO_SECRET,
                                       [DIGDUN_BARRIER_ONE_WAY] = DDIO_ONE_WAY};
    digdun_dungeon *dungeon = world_dungeon();
    view plan = draw(dungeon, DIGDUN_VIEW_PLAN);
    int32_t balance = 0;
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        digdun_barrier barrier = ddio_barrier(dungeon, i);
        digdun_cell cell = ddio_cell(dungeon, barrier.from);
        ddio_place at = ddio_edge(&cell, barrier.side);
        /* To one side, where only the broad end of an arrowhead reaches. */
        double back = barrier.kind == DIGDUN_BARRIER_ONE_WAY ? 0.24 : 0;
        at.x += 0.24 * ddio_side_z(barrier.side) - back * ddio_side_x(barrier.side);
        at.z += 0.24 * ddio_side_x(barrier.side) - back * ddio_side_z(barrier.side);
        balance += color_at(&plan, at.x, at.y, at.z) == kinds[barrier.kind] ? 1 : -6;
    }
    assert_true(balance > 0); /* a few may lie under markers */
    free(plan.picture.pixels);
    digdun_dungeon_destroy(dungeon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_view_and_its_legend_show_just_what_is_there),
        cmocka_unit_test(shores_are_curved_but_true_to_the_cells),
        cmocka_unit_test(barriers_stand_on_their_links_and_arrows_point_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
