/* The hashes cover the content, all of it and nothing else. */
#include "support/damage.h"

/* Flips a bit of the dungeon, looks at both hashes, and flips it back. */
static void assert_hashed(digdun_dungeon *dungeon, void *field, int bit, bool in_layout) {
    uint64_t hash = digdun_hash(dungeon);
    uint64_t layout_hash = digdun_layout_hash(dungeon);
    unsigned char *byte = field;
    *byte ^= (unsigned char)bit;
    assert_int_not_equal(digdun_hash(dungeon), hash);
    assert_int_equal(digdun_layout_hash(dungeon) != layout_hash, in_layout);
    *byte ^= (unsigned char)bit;
}

TEST(every_field_of_every_cell_counts) {
    digdun_dungeon *dungeon = dungeon_from("dig.cells=60", 1);
    for (int32_t index = 1; index < dungeon->cells.count; index++) {
        ddn_cell *cell = &dungeon->cells.items[index];
        void *fields[] = {&cell->x, &cell->z, &cell->floor, &cell->height, &cell->corners};
        for (int32_t i = 0; i < DDN_COUNT(fields); i++)
            assert_hashed(dungeon, fields[i], 1, true);
        assert_hashed(dungeon, &cell->traits, 1 << DDN_ZONE_SHIFT, true);
        assert_hashed(dungeon, &cell->traits, DDN_LOOP, true);
        assert_hashed(dungeon, &cell->traits, DIGDUN_CELL_DOOR, true);
    }
    digdun_dungeon_destroy(dungeon);
}

TEST(links_starts_and_goals_are_layout_and_room_records_are_not) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    assert_hashed(dungeon, &dungeon->cells.items[dungeon->hub].links[DIGDUN_EAST], 1, true);
    assert_hashed(dungeon, &dungeon->starts.items[0].cell, 1, true);
    assert_hashed(dungeon, &dungeon->starts.items[0].team, 1, true);
    assert_hashed(dungeon, &dungeon->starts.items[0].facing, 1, true);
    assert_hashed(dungeon, &dungeon->goals.items[0].cell, 1, true);
    assert_hashed(dungeon, &dungeon->goals.items[0].team, 1, true);
    assert_hashed(dungeon, &dungeon->rooms.items[0].record.area.width, 1, false);
    digdun_dungeon_destroy(dungeon);
}

TEST(how_a_link_is_crossed_counts) {
    assert_int_not_equal(hash_from("descent leveling.slope=stairs", 1), hash_from("descent", 1));
    assert_int_not_equal(hash_from("descent leveling.max_slope_rise=0 leveling.lift=rope", 1),
                         hash_from("descent leveling.max_slope_rise=0", 1));
}

TEST(the_seed_options_and_notes_of_the_stages_do_not_count) {
    assert_int_equal(hash_from("flat leveling.lift=rope dungeon.attempts=9", 1),
                     hash_from("flat", 1));

    digdun_dungeon *dungeon = dungeon_from("", 1);
    uint64_t hash = digdun_hash(dungeon);
    dungeon->seed++;
    dungeon->attempts++;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        dungeon->cells.items[cell].traits ^= (uint8_t) ~(DDN_KIND_MASK | DDN_ZONE_MASK | DDN_LOOP);
    assert_int_equal(digdun_hash(dungeon), hash);
    digdun_dungeon_destroy(dungeon);
}

TEST(null_hashes_to_zero) {
    assert_int_equal(digdun_hash(NULL), 0);
    assert_int_equal(digdun_layout_hash(NULL), 0);
}

TEST(placements_doors_markers_and_regions_count_and_are_not_layout) {
    digdun_dungeon *dungeon = dungeon_from("prefab unit.one=#+#/#A#/#+# unit.one.mirror=on", 1);
    digdun_placement *placement = &dungeon->placements.items[1].record;
    void *fields[] = {&placement->area.x,
                      &placement->turn,
                      &placement->mirrored,
                      &dungeon->doors.items[1].partner,
                      &dungeon->markers.items[1].tag,
                      &dungeon->markers.items[1].facing,
                      &dungeon->markers.items[1].variant};
    for (int32_t i = 0; i < DDN_COUNT(fields); i++)
        assert_hashed(dungeon, fields[i], 1, false);
    digdun_dungeon_destroy(dungeon);

    dungeon = dungeon_from("regions", 1);
    assert_hashed(dungeon, &dungeon->regions.items[3].special, 1, false);
    assert_hashed(dungeon, &dungeon->regions.items[3].parent, 1, false);
    digdun_dungeon_destroy(dungeon);
}

TEST(landmarks_gates_and_dressing_count_and_are_not_layout) {
    digdun_dungeon *dungeon = dungeon_from("gates.count=2", 1);
    digdun_landmark *landmark = &dungeon->landmarks.items[dungeon->landmarks.count - 1].record;
    for (size_t word = 0; word < sizeof *landmark; word += sizeof(int32_t))
        assert_hashed(dungeon, (char *)landmark + word, 1, false);
    for (int32_t gate = 0; gate < 2; gate++)
        for (size_t word = 0; word <= offsetof(digdun_gate, name); word += sizeof(int32_t))
            assert_hashed(dungeon, (char *)&dungeon->gates.items[gate] + word, 1, false);
    ddn_marker *marker = &dungeon->markers.items[dungeon->markers.count - 1];
    void *fields[] = {&marker->cell,      &marker->variant,   &marker->offset[0],
                      &marker->offset[1], &marker->offset[2], &marker->kind,
                      &marker->mount,     &marker->facing,    &marker->glow};
    for (int32_t i = 0; i < DDN_COUNT(fields); i++)
        assert_hashed(dungeon, fields[i], 1, false);
    digdun_dungeon_destroy(dungeon);
}

TEST(a_rules_name_counts_and_its_number_does_not) {
    assert_int_equal(hash_from("marker.trap.count=3 marker.altar.count=0", 1),
                     hash_from("marker.trap.count=3", 1));
    digdun_dungeon *dungeon = dungeon_from("marker.trap.count=3", 1);
    assert_hashed(dungeon, dungeon->settings.marker_rules.items[0].label + sizeof DDN_RULE_PREFIX,
                  1, false);
    digdun_dungeon_destroy(dungeon);
}

RUN_TESTS(cmocka_unit_test(every_field_of_every_cell_counts),
          cmocka_unit_test(links_starts_and_goals_are_layout_and_room_records_are_not),
          cmocka_unit_test(how_a_link_is_crossed_counts),
          cmocka_unit_test(the_seed_options_and_notes_of_the_stages_do_not_count),
          cmocka_unit_test(null_hashes_to_zero),
          cmocka_unit_test(placements_doors_markers_and_regions_count_and_are_not_layout),
          cmocka_unit_test(landmarks_gates_and_dressing_count_and_are_not_layout),
          cmocka_unit_test(a_rules_name_counts_and_its_number_does_not))
