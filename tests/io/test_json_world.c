/* What JSON says of barriers and ground. */
#include "world.h" /* first, or the core's parameters would shadow the globals below */

#include "document.h"

static int write_and_parse(void **state) {
    (void)state;
    dungeon = world_dungeon();
    return parse_json();
}

static void each_cell_has_its_ground(void **state) {
    (void)state;
    static const char *const grounds[] = {[DIGDUN_GROUND_DRY] = "dry",
                                          [DIGDUN_GROUND_WATER] = "water",
                                          [DIGDUN_GROUND_DEEP] = "deep",
                                          [DIGDUN_GROUND_LAVA] = "lava",
                                          [DIGDUN_GROUND_BRIDGE] = "bridge"};
    for (int32_t i = 0; i < digdun_cell_count(dungeon); i++) {
        assert_text(item_of(document, "cells", i), "ground", grounds[ddio_cell(dungeon, i).ground]);
    }
}

static void barriers_match(void **state) {
    (void)state;
    static const char *const kinds[] = {[DIGDUN_BARRIER_DOOR] = "door",
                                        [DIGDUN_BARRIER_SECRET] = "secret",
                                        [DIGDUN_BARRIER_ONE_WAY] = "one_way"};
    const json_t *barriers = list_of("barriers", digdun_barrier_count(dungeon));
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        const json_t *record = json_array_get(barriers, (size_t)i);
        digdun_barrier barrier = ddio_barrier(dungeon, i);
        assert_index(record, "from", barrier.from);
        assert_index(record, "to", barrier.to);
        assert_text(record, "side", sides[barrier.side]);
        assert_text(record, "kind", kinds[barrier.kind]);
    }
}

static void lava_has_lights_of_its_own_mount(void **state) {
    (void)state;
    int32_t lights = 0;
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        if (ddio_marker(dungeon, i).mount == DIGDUN_MOUNT_POOL) {
            assert_text(item_of(document, "markers", i), "mount", "pool");
            lights++;
        }
    }
    assert_true(lights > 0);
}

static void the_options_and_the_report_have_pools(void **state) {
    (void)state;
    assert_text(json_object_get(document, "options"), "pools.kinds", "water, deep, lava");
    const json_t *report = json_object_get(document, "report");
    assert_number(json_object_get(report, "pools"), "wanted", 8);
    assert_true(number_of(json_object_get(report, "secrets"), "made") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_has_its_ground),
        cmocka_unit_test(barriers_match),
        cmocka_unit_test(lava_has_lights_of_its_own_mount),
        cmocka_unit_test(the_options_and_the_report_have_pools),
    };
    return cmocka_run_group_tests(tests, write_and_parse, free_both);
}
