/* digdun_verify() against dungeons damaged in one rule of the world at a time. */
#include "support/damage.h"
#include "verify/place_order.h"
#include "verify/promises/promises.h"

static digdun_dungeon *flat_tree(void) {
    return dungeon_from("flat loops.count=0", 1);
}

static int32_t first_linked_side(const ddn_cell *cell) {
    return __builtin_ctz(ddn_linked_sides(cell));
}

/* The lower cell of a link with this rise. */
static int32_t cell_below_rise(const digdun_dungeon *dungeon, int32_t rise) {
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        for (int32_t side = 0; side < 4; side++)
            if (cells[cell].links[side] >= 0 &&
                cells[cells[cell].links[side]].floor == cells[cell].floor + rise)
                return cell;
    fail_at(__FILE__, __LINE__, "no link rises by %d", rise);
}

TEST(a_low_cell_or_opening_breaks_headroom) {
    digdun_dungeon *dungeon = flat_tree();
    dungeon->cells.items[40].height = 2;
    assert_breaks_at(dungeon, "headroom", 40, "is 2 steps high");

    dungeon = dungeon_from("", 1);
    int32_t shaft = cell_below_rise(dungeon, 1);
    dungeon->cells.items[shaft].height = 3;
    assert_breaks_at(dungeon, "headroom", shaft, "has an opening");
}

TEST(cells_of_a_column_need_a_step_of_rock_between_them) {
    for (int32_t floor = 0; floor <= 3; floor++) {
        digdun_dungeon *dungeon = dungeon_from("dig.max_rise=0", 1);
        int32_t stray = add_stray_cell(dungeon, 0, 0, floor);
        assert_breaks_at(dungeon, "slab", stray, "has no rock");
    }
    digdun_dungeon *dungeon = dungeon_from("dig.max_rise=0", 1);
    int32_t stray = add_stray_cell(dungeon, 0, 0, 4);
    assert_breaks_at(dungeon, "connected", stray, "cannot be reached");
}

TEST(a_link_must_be_mutual_and_to_a_neighbour) {
    digdun_dungeon *dungeon = flat_tree();
    ddn_cell *hub = &dungeon->cells.items[dungeon->hub];
    int32_t east = hub->links[DIGDUN_EAST];
    hub->links[DIGDUN_EAST] = DIGDUN_NONE;
    assert_breaks_at(dungeon, "links", east, "links to cell 0, which does not link back");

    dungeon = flat_tree();
    int32_t westmost = outermost_cell(dungeon, -1, 0);
    link_cells(dungeon, westmost, DIGDUN_WEST, outermost_cell(dungeon, 1, 0));
    assert_breaks(dungeon, "links", "not at that side");
}

/* A stray cell beyond the outermost one of a flat dungeon, where it can meet only that one. */
static digdun_dungeon *with_cell_beyond(const char *recipe, int32_t dx, int32_t dz, int32_t floor) {
    digdun_dungeon *dungeon = dungeon_from(formatted("dig.max_rise=0 %s", recipe).text, 1);
    ddn_cell edge = dungeon->cells.items[outermost_cell(dungeon, dx, dz)];
    add_stray_cell(dungeon, edge.x + dx, edge.z + dz, floor);
    return dungeon;
}

/* A stray cell is not connected, which digdun_verify() would find first. "" is for no fault. */
static void assert_breaks_space_promise(digdun_dungeon *dungeon, const char *rule) {
    digdun_error error = {0};
    ddn_scratch scratch = {.memory = &dungeon->memory};
    ddn_inspection inspection = {
        dungeon, &dungeon->settings, dungeon->cells.items, dungeon->cells.count, &error, &scratch,
        NULL};
    assert_ok(ddn_sort_by_place(&inspection));
    ddn_verify_space_promises(&inspection);
    assert_string_equal(error.subject, rule);
    ddn_scratch_free(&scratch);
    assert_breaks(dungeon, "connected", "cell");
}

TEST(neighbours_are_linked_exactly_when_they_meet) {
    for (int32_t side = 0; side < 4; side++) {
        int32_t dx = ddn_side_x(side);
        int32_t dz = ddn_side_z(side);
        for (int32_t floor = -4; floor <= 4; floor++)
            assert_breaks(with_cell_beyond("", dx, dz, floor),
                          ddn_abs(floor) <= 3 ? "links" : "connected", "cell");
        assert_breaks(with_cell_beyond("dungeon.overpasses=off", dx, dz, 50), "links", "cell");
    }
}

TEST(cells_that_meet_only_at_an_edge_break_diagonals) {
    for (int32_t corner = 0; corner < 4; corner++)
        for (int32_t floor = -4; floor <= 4; floor++)
            assert_breaks_space_promise(
                with_cell_beyond("", corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, floor),
                ddn_abs(floor) <= 3 ? "diagonals" : "");
}

TEST(the_wrong_means_for_a_rise_breaks_crossing) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    dungeon->settings.leveling.slope = DIGDUN_VIA_ROPE;
    assert_breaks(dungeon, "crossing", "a rise of 1");

    dungeon = dungeon_from("leveling.max_slope_rise=0", 1);
    dungeon->settings.leveling.lift = DIGDUN_VIA_RAMP;
    assert_breaks(dungeon, "crossing", "a rise of");
}

TEST(a_gap_or_a_spike_in_the_floor_breaks_corners) {
    digdun_dungeon *dungeon = dungeon_from("", 1);
    dungeon->cells.items[cell_below_rise(dungeon, 1)].corners = 0;
    assert_breaks(dungeon, "corners", "has a gap");

    for (int32_t rise = 1; rise <= 2; rise++) {
        dungeon = flat_tree();
        int32_t dead_end = dungeon->starts.items[0].cell;
        ddn_cell *cell = &dungeon->cells.items[dead_end];
        cell->corners = (uint16_t)(rise << 4 * ddn_opposite(first_linked_side(cell)));
        assert_breaks_at(dungeon, "corners", dead_end,
                         rise == 1 ? "has corner" : "has a corner rise of 2");
    }
}

TEST(starts_and_goals_must_exist_and_differ) {
    digdun_dungeon *dungeon = flat_tree();
    dungeon->starts.count = 0;
    assert_breaks(dungeon, "route", "0 starts");

    dungeon = flat_tree();
    dungeon->goals.count = 0;
    assert_breaks(dungeon, "route", "0 goals");

    dungeon = flat_tree();
    dungeon->goals.items[0].cell = dungeon->starts.items[0].cell;
    assert_breaks_at(dungeon, "route", dungeon->starts.items[0].cell, "holds more than one");

    dungeon = dungeon_from("route.teams=2", 1);
    dungeon->goals.items[0].team = 1;
    dungeon->goals.items[1].team = 0;
    assert_breaks(dungeon, "route", "after team 1");
}

TEST(every_start_faces_towards_a_goal_of_its_team) {
    for (int32_t i = 0; i < 4; i++) {
        digdun_dungeon *dungeon = dungeon_from("route.teams=2 route.starts=2 loops.count=0", 1);
        digdun_start *start = &dungeon->starts.items[i];
        start->facing = ddn_opposite(start->facing);
        assert_breaks_at(dungeon, "route", start->cell, "is a start that faces");
    }
}

TEST(the_stored_route_is_a_whole_shortest_walk) {
    digdun_dungeon *dungeon = flat_tree();
    dungeon->route.count--;
    assert_breaks(dungeon, "route", "is not its goal");

    dungeon = flat_tree();
    dungeon->route.items[0] = dungeon->route.items[1];
    assert_breaks(dungeon, "route", "not on the route");

    dungeon = flat_tree();
    dungeon->route.items[3] = dungeon->route.items[1];
    assert_breaks_at(dungeon, "route", dungeon->route.items[2], "is followed by");
}

TEST(room_records_must_match_the_cells) {
    for (int32_t field = 0; field < 5; field++) {
        digdun_dungeon *dungeon = flat_tree();
        digdun_room *room = &dungeon->rooms.items[1].record;
        int32_t *fields[] = {&room->area.x, &room->area.z, &room->area.width, &room->area.depth,
                             &room->floor};
        ++*fields[field];
        assert_breaks_at(dungeon, "rooms", room->first_cell, "begins a room whose area or floor");
    }
    digdun_dungeon *dungeon = flat_tree();
    dungeon->rooms.count--;
    assert_breaks(dungeon, "rooms", "is in no room");

    dungeon = flat_tree();
    dungeon->rooms.items[1] = dungeon->rooms.items[0];
    assert_breaks(dungeon, "rooms", "before the previous room has ended");
}

TEST(the_doorway_list_must_match_the_links) {
    digdun_dungeon *dungeon = flat_tree();
    int32_t unlisted = dungeon->doorways.items[--dungeon->doorways.count] / 4;
    assert_breaks_at(dungeon, "doorways", unlisted, "leaves its room");

    dungeon = flat_tree();
    dungeon->doorways.items[0] ^= 1;
    assert_breaks(dungeon, "doorways", "doorway 0");

    dungeon = flat_tree();
    assert_true(DDN_PUSH(&dungeon->memory, dungeon->doorways, 0));
    assert_breaks(dungeon, "doorways", "are listed");
}

RUN_TESTS(cmocka_unit_test(a_low_cell_or_opening_breaks_headroom),
          cmocka_unit_test(cells_of_a_column_need_a_step_of_rock_between_them),
          cmocka_unit_test(a_link_must_be_mutual_and_to_a_neighbour),
          cmocka_unit_test(neighbours_are_linked_exactly_when_they_meet),
          cmocka_unit_test(cells_that_meet_only_at_an_edge_break_diagonals),
          cmocka_unit_test(the_wrong_means_for_a_rise_breaks_crossing),
          cmocka_unit_test(a_gap_or_a_spike_in_the_floor_breaks_corners),
          cmocka_unit_test(starts_and_goals_must_exist_and_differ),
          cmocka_unit_test(every_start_faces_towards_a_goal_of_its_team),
          cmocka_unit_test(the_stored_route_is_a_whole_shortest_walk),
          cmocka_unit_test(room_records_must_match_the_cells),
          cmocka_unit_test(the_doorway_list_must_match_the_links))
