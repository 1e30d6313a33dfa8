/* digdun_verify() against mazes, regions and prefab dungeons damaged in one rule at a time. */
#include "support/damage.h"
#include "support/units.h"

static const char units_recipe[] = "prefab prefab.rooms=30" SMALL_SET CROOKED_ROOM;

/* Exchanges the two ends and turns the route round, so that only the method's rules can object. */
static void swap_ends(digdun_dungeon *dungeon) {
    int32_t *route = dungeon->route.items;
    for (int32_t near = 0, far = dungeon->route.count - 1; near < far; near++, far--) {
        int32_t cell = route[near];
        route[near] = route[far];
        route[far] = cell;
    }
    digdun_start *start = dungeon->starts.items;
    dungeon->goals.items[0].cell = start->cell;
    *start = (digdun_start){.cell = route[0]};
    while (dungeon->cells.items[start->cell].links[start->facing] != route[1])
        start->facing++;
}

static int32_t first_cell_with(const digdun_dungeon *dungeon, int32_t traits, int32_t mask) {
    int32_t cell = 0;
    while ((dungeon->cells.items[cell].traits & mask) != traits)
        assert_in_range(++cell, 0, dungeon->cells.count - 1);
    return cell;
}

static digdun_door *first_door(digdun_dungeon *dungeon, bool open) {
    int32_t door = 0;
    while ((dungeon->doors.items[door].partner != DIGDUN_NONE) != open)
        assert_in_range(++door, 0, dungeon->doors.count - 1);
    return &dungeon->doors.items[door];
}

static digdun_placement *first_crooked(digdun_dungeon *dungeon) {
    int32_t index = 0;
    while (dungeon->placements.items[index].record.area.width != 7)
        assert_in_range(++index, 0, dungeon->placements.count - 1);
    return &dungeon->placements.items[index].record;
}

TEST(every_method_has_its_own_ends_and_counts_its_loops) {
    static const char *const recipes[] = {"maze", "prefab", "regions"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++) {
        digdun_dungeon *dungeon = dungeon_from(recipes[i], 1);
        dungeon->loops++;
        assert_breaks(dungeon, "loops", "are reported");

        dungeon = dungeon_from(recipes[i], 1);
        dungeon->starts.items[0].team = dungeon->goals.items[0].team = 1;
        assert_breaks(dungeon, "ends", "not of team 0");
        if (i == 0)
            continue;
        dungeon = dungeon_from(recipes[i], 1);
        swap_ends(dungeon);
        assert_breaks(dungeon, "ends", "is the start, which belongs in room 0");
    }
}

TEST(a_maze_is_plain_corridor_with_its_loops_marked) {
    digdun_dungeon *dungeon = dungeon_from("maze", 1);
    dungeon->cells.items[9].height++;
    assert_breaks_at(dungeon, "grid", 9, "is not a plain corridor");

    dungeon = dungeon_from("maze maze.braid_percent=50", 1);
    dungeon->cells.items[first_cell_with(dungeon, DDN_LOOP, DDN_LOOP)].traits ^= DDN_LOOP;
    assert_breaks(dungeon, "tree", "exactly one path");

    dungeon = dungeon_from("maze", 1);
    dungeon->cells.items[dungeon->route.items[1]].traits |= DDN_LOOP;
    assert_breaks(dungeon, "tree", "exactly one path");

    dungeon = dungeon_from("maze", 1);
    dungeon->cells.items[dungeon->route.items[2]].traits |= DDN_LOOP;
    assert_breaks_at(dungeon, "tree", dungeon->route.items[2], "is a node");
}

TEST(a_false_record_of_a_region_is_found) {
    digdun_dungeon *dungeon = dungeon_from("regions", 1);
    dungeon->regions.items[5].doors[2] = 16;
    assert_breaks(dungeon, "records", "region 5");

    dungeon = dungeon_from("regions", 1);
    dungeon->regions.items[5].room = 4;
    assert_breaks(dungeon, "regions", "region 5");

    dungeon = dungeon_from("regions", 1);
    dungeon->regions.items[15].column += 100;
    assert_breaks(dungeon, "lattice", "a door to 15");

    dungeon = dungeon_from("regions", 1);
    dungeon->regions.items[5].parent = DIGDUN_NONE;
    assert_breaks(dungeon, "lattice", "region 5 neither");

    dungeon = dungeon_from("regions", 1);
    dungeon->regions.items[15].special = 1;
    assert_breaks(dungeon, "special", "region 15 may not");
}

TEST(the_corridors_of_regions_are_their_doors) {
    digdun_dungeon *dungeon = dungeon_from("regions", 1);
    int32_t door = first_cell_with(dungeon, DIGDUN_CELL_DOOR, DDN_KIND_MASK);
    dungeon->cells.items[door].traits ^= DIGDUN_CELL_DOOR;
    assert_breaks_at(dungeon, "corridors", door, "should be a door");

    dungeon = dungeon_from("regions", 1);
    dungeon->cells.items[door].traits ^= DDN_LOOP;
    assert_breaks_at(dungeon, "corridors", door, "should be a door");

    dungeon = dungeon_from("regions regions.count=40 regions.loop_percent=99", 1);
    digdun_region *regions = dungeon->regions.items;
    for (int32_t i = 0; i < 4 * dungeon->regions.count; i++) {
        int32_t *to = &regions[i / 4].doors[i % 4];
        if (*to != DIGDUN_NONE && *to != regions[i / 4].parent && regions[*to].parent != i / 4)
            *to = DIGDUN_NONE;
    }
    dungeon->loops = 0;
    assert_breaks(dungeon, "corridors", "an opening that is no door");
}

TEST(a_placement_in_another_pose_or_place_is_found) {
    digdun_dungeon *dungeon = dungeon_from(units_recipe, 1);
    first_crooked(dungeon)->turn += 45;
    assert_breaks(dungeon, "records", "placement");

    dungeon = dungeon_from(units_recipe, 1);
    first_crooked(dungeon)->turn += 90;
    assert_breaks(dungeon, "placements", "another size");

    dungeon = dungeon_from("prefab prefab.rooms=1" CROOKED_ROOM, 1);
    dungeon->placements.items[0].record.mirrored ^= 1;
    assert_breaks(dungeon, "drawing", "placement 0 of unit crooked");

    dungeon = dungeon_from(units_recipe, 1);
    dungeon->placements.count--;
    dungeon->doors.count = dungeon->placements.items[dungeon->placements.count].record.first_door;
    for (int32_t door = 0; door < dungeon->doors.count; door++)
        dungeon->doors.items[door].partner = DIGDUN_NONE;
    assert_breaks(dungeon, "placements", "belong to no unit");
}

TEST(units_may_not_share_even_a_wall) {
    digdun_dungeon *dungeon =
        dungeon_from("prefab prefab.rooms=2 prefab.selection_percent=0" CROSS_ROOM, 1);
    int32_t facing = first_door(dungeon, true)->facing;
    dungeon->placements.items[1].record.area.x -= ddn_side_x(facing);
    dungeon->placements.items[1].record.area.z -= ddn_side_z(facing);
    assert_breaks(dungeon, "overlap", "placements 0 and 1 meet");
}

TEST(every_opening_has_to_be_a_pair_of_recorded_doors) {
    digdun_dungeon *dungeon = dungeon_from(units_recipe, 1);
    digdun_door *door = first_door(dungeon, true);
    dungeon->doors.items[door->partner].partner = DIGDUN_NONE;
    door->partner = DIGDUN_NONE;
    assert_breaks(dungeon, "drawing", "other cells or doors");

    dungeon = dungeon_from(units_recipe, 1);
    dungeon->cells.items[first_cell_with(dungeon, DDN_KIND_MASK, DIGDUN_CELL_DOOR)].traits ^=
        DIGDUN_CELL_DOOR;
    assert_breaks(dungeon, "drawing", "the open door drawn");

    dungeon = dungeon_from(units_recipe, 1);
    first_door(dungeon, false)->facing ^= 2;
    assert_breaks(dungeon, "drawing", "the door drawn");

    dungeon = dungeon_from(units_recipe, 1);
    first_door(dungeon, true)->partner = dungeon->doors.count - 1;
    assert_breaks(dungeon, "doors", "does not face its partner");
}

TEST(a_joining_passage_has_to_be_marked_as_a_loop) {
    digdun_dungeon *dungeon = dungeon_from("prefab prefab.rooms=60", 1);
    dungeon->cells.items[first_cell_with(dungeon, DDN_LOOP, DDN_LOOP)].traits ^= DDN_LOOP;
    assert_breaks(dungeon, "drawing", "the floor drawn");

    dungeon = dungeon_from("prefab prefab.rooms=60", 1);
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        dungeon->cells.items[cell].traits &= DDN_KIND_MASK;
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        dungeon->placements.items[index].loop = 0;
    dungeon->loops = 0;
    assert_breaks(dungeon, "loops", "exactly one earlier unit");
}

TEST(markers_are_the_letters_and_no_more) {
    digdun_dungeon *dungeon = dungeon_from(units_recipe, 1);
    dungeon->markers.items[0].tag += 5;
    assert_breaks(dungeon, "markers", "the letter drawn");

    dungeon = dungeon_from(units_recipe, 1);
    dungeon->markers.items[0].facing ^= 1;
    assert_breaks(dungeon, "markers", "the letter drawn");

    dungeon = dungeon_from(units_recipe, 1);
    dungeon->markers.items[0].offset[0]++;
    assert_breaks(dungeon, "markers", "the letter drawn");

    dungeon = dungeon_from(units_recipe, 1);
    ddn_marker twin = dungeon->markers.items[0];
    twin.cell = first_cell_with(dungeon, DDN_KIND_MASK, DIGDUN_CELL_DOOR);
    twin.offset[1] = 0;
    assert_true(DDN_PUSH(&dungeon->memory, dungeon->markers, twin));
    assert_breaks(dungeon, "markers", "letters");
}

TEST(only_cells_of_one_unit_may_meet_at_an_edge) {
    digdun_dungeon *dungeon = dungeon_from(
        "prefab prefab.rooms=1 unit.hook=#+####/#....#/#.##.#/#.#..#/##.#.#/##...#/######", 1);
    dungeon->placements.items[0].record.cell_count = 1;
    assert_breaks(dungeon, "diagonals", "at an edge");
}

TEST(a_goal_on_a_ramp_is_found_where_the_room_has_flat_ground) {
    digdun_dungeon *dungeon = dungeon_from("prefab prefab.rooms=1 unit.ramp=#+###/#..1#/#####", 1);
    dungeon->goals.items[0].cell = dungeon->route.items[1];
    dungeon->route.count = 2;
    assert_breaks(dungeon, "route", "is the goal and has a slope");
}

RUN_TESTS(cmocka_unit_test(every_method_has_its_own_ends_and_counts_its_loops),
          cmocka_unit_test(a_maze_is_plain_corridor_with_its_loops_marked),
          cmocka_unit_test(a_false_record_of_a_region_is_found),
          cmocka_unit_test(the_corridors_of_regions_are_their_doors),
          cmocka_unit_test(a_placement_in_another_pose_or_place_is_found),
          cmocka_unit_test(units_may_not_share_even_a_wall),
          cmocka_unit_test(every_opening_has_to_be_a_pair_of_recorded_doors),
          cmocka_unit_test(a_joining_passage_has_to_be_marked_as_a_loop),
          cmocka_unit_test(markers_are_the_letters_and_no_more),
          cmocka_unit_test(only_cells_of_one_unit_may_meet_at_an_edge),
          cmocka_unit_test(a_goal_on_a_ramp_is_found_where_the_room_has_flat_ground))
