/* No badge hides another. */
#include "pictures.h"

static void each_badge_keeps_within_its_box(void **state) {
    (void)state;
    const double radius = 40;
    for (ddio_badge badge = DDIO_BADGE_HUB; badge <= DDIO_BADGE_SHORTCUT; badge++) {
        ddio_canvas canvas = blank_canvas((ddio_point){240, 240}, DIGDUN_VIEW_PLAN);
        ddio_draw_badge(&canvas, (ddio_point){120, 120}, radius, badge, 11);
        const ddio_box box = ddio_badge_box(badge);
        ddio_rectangle(&canvas, (ddio_point){119 + box.left * radius, 119 + box.top * radius},
                       (box.right - box.left) * radius + 2, (box.bottom - box.top) * radius + 2,
                       DDIO_PAPER);
        image picture = develop(&canvas);
        assert_int_equal(count_color(&picture, 1, 0, DDIO_PAPER), 240 * 240);
        free(picture.pixels);
    }
}

/* Returns how many there are in all of the view's panels. */
static int32_t assert_badges_apart(const digdun_dungeon *dungeon, int32_t from,
                                   PangoLayout *layout) {
    ddio_page page;
    assert_int_equal(ddio_plan_page(&page, dungeon, from, DIGDUN_NONE, layout, NULL), DIGDUN_OK);
    ddio_canvas scrap = ddio_open_scrap(from, layout);
    int32_t count = 0;
    for (int32_t panel = 0; panel < page.view.count; panel++) {
        ddio_scene scene = page.view.scene;
        scene.canvas = &scrap;
        if (scene.storeys) {
            scene.lowest = scene.storeys->items[panel].lowest_floor;
            scene.highest = scene.storeys->items[panel].highest_floor;
        }
        ddio_list taken = {0};
        ddio_draw_badges(&scene, &taken);
        for (int32_t i = 0; i < taken.count; i++) {
            const ddio_box box = ((const ddio_box *)taken.items)[i];
            assert_int_equal(ddio_overlaps(&taken, box), 1);
            assert_true(box.left >= 0 && box.top >= 0 && box.right <= scene.size.x &&
                        box.bottom <= scene.size.y);
        }
        count += taken.count;
        free(taken.items);
    }
    cairo_surface_destroy(ddio_close_canvas(&scrap));
    ddio_free_page(&page);
    return count;
}

static void badges_of_a_tower_stand_apart(void **state) {
    (void)state;
    PangoLayout *layout = ddio_new_layout();
    for (uint64_t seed = 1; seed <= 100; seed++) {
        digdun_dungeon *dungeon = dungeon_of_preset("tower", "gates.count=3", seed);
        for (int32_t from = DIGDUN_VIEW_PLAN; from <= DIGDUN_VIEW_ISO; from++) {
            assert_int_equal(assert_badges_apart(dungeon, from, layout),
                             3 + 2 * digdun_gate_count(dungeon));
        }
        digdun_dungeon_destroy(dungeon);
    }
    g_object_unref(layout);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_badge_keeps_within_its_box),
        cmocka_unit_test(badges_of_a_tower_stand_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
