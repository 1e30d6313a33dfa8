/* digdun_verify() against dungeons damaged in one rule of the excavator method at a time. */
#include "support/damage.h"

static digdun_dungeon *flat_corridors(int32_t loops) {
    short_text recipe = formatted(
        "dig.max_rise=0 rooms.ratio_percent=0 loops.count=%d loops.min_count=%d", loops, loops);
    return dungeon_from(recipe.text, 1);
}

static ddn_cell *last_cell(digdun_dungeon *dungeon) {
    return &dungeon->cells.items[dungeon->cells.count - 1];
}

/* Adds a loop cell east of an outermost cell, in the same zone. */
static int32_t extend_east(digdun_dungeon *dungeon) {
    int32_t edge = outermost_cell(dungeon, 1, 0);
    ddn_cell from = dungeon->cells.items[edge];
    int32_t added = add_stray_cell(dungeon, from.x + 1, from.z, from.floor);
    last_cell(dungeon)->traits = from.traits | DDN_LOOP;
    link_cells(dungeon, edge, DIGDUN_EAST, added);
    return added;
}

TEST(a_dug_cell_among_the_loops_breaks_size) {
    digdun_dungeon *dungeon = flat_corridors(3);
    last_cell(dungeon)->traits ^= DDN_LOOP;
    assert_breaks_at(dungeon, "size", dungeon->cells.count - 1, "is beyond dig.cells");
}

TEST(a_misplaced_hub_or_a_cell_of_another_zone_breaks_hub) {
    digdun_dungeon *dungeon = dungeon_from("hub.size=3", 1);
    int32_t centre = dungeon->hub++;
    assert_breaks_at(dungeon, "hub", centre, "is the centre");

    dungeon = flat_corridors(0);
    last_cell(dungeon)->traits = ddn_traits(DIGDUN_CELL_HUB, 0);
    assert_breaks_at(dungeon, "hub", 299, "is no part of a hub");

    dungeon = flat_corridors(0);
    last_cell(dungeon)->traits ^= 1 << DDN_ZONE_SHIFT;
    assert_breaks(dungeon, "hub", "links to cell 299 of zone");
}

TEST(a_circuit_among_the_dug_cells_breaks_tree) {
    digdun_dungeon *dungeon = flat_corridors(1);
    ddn_settings *settings = &dungeon->settings;
    settings->dig.cells = dungeon->cells.count;
    settings->excavators[0] = (digdun_excavator_config){
        .side = DIGDUN_WEST, .west = 1, .east = 1, .north = 1, .south = 1};
    settings->excavators[1] = settings->excavators[0];
    settings->excavators[1].side = DIGDUN_EAST;
    for (int32_t index = 1; index < dungeon->cells.count; index++) {
        ddn_cell *cell = &dungeon->cells.items[index];
        cell->traits = ddn_traits(DIGDUN_CELL_CORRIDOR, ddn_zone(cell));
        settings->excavators[ddn_zone(cell)].share++;
    }
    assert_breaks_at(dungeon, "tree", dungeon->cells.count - 1, "closes a circuit");
}

TEST(a_kind_of_cell_that_no_excavator_digs_is_found) {
    digdun_dungeon *dungeon = flat_corridors(0);
    last_cell(dungeon)->traits |= DIGDUN_CELL_DOOR;
    assert_breaks_at(dungeon, "tree", 299, "is of kind 3");

    dungeon = flat_corridors(1);
    last_cell(dungeon)->traits |= DIGDUN_CELL_DOOR;
    assert_breaks_at(dungeon, "loops", dungeon->cells.count - 1, "is not a corridor");
}

TEST(a_room_lower_than_its_record_breaks_rooms) {
    digdun_dungeon *dungeon = dungeon_from("flat", 1);
    dungeon->settings.rooms.extra_height++;
    dungeon->rooms.items[0].ceiling++;
    assert_breaks_at(dungeon, "rooms", dungeon->rooms.items[0].record.first_cell, "lacks");
}

static int32_t room_or_none(const digdun_dungeon *dungeon, int32_t cell) {
    bool in_room = ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM;
    return in_room ? ddn_room_of(dungeon, cell) : DIGDUN_NONE;
}

static digdun_dungeon *with_doorways_listed_again(digdun_dungeon *dungeon) {
    dungeon->doorways.count = 0;
    for (int32_t link = 0; link < 4 * dungeon->cells.count; link++) {
        int32_t room = room_or_none(dungeon, link / 4);
        int32_t beyond = dungeon->cells.items[link / 4].links[link % 4];
        if (room != DIGDUN_NONE && beyond >= 0 && room_or_none(dungeon, beyond) != room)
            assert_true(DDN_PUSH(&dungeon->memory, dungeon->doorways, link));
    }
    return dungeon;
}

TEST(a_room_that_lacks_a_corner_breaks_rooms) {
    digdun_dungeon *dungeon = dungeon_from("flat", 1);
    digdun_room *room = &dungeon->rooms.items[0].record;
    ddn_cell *corner = &dungeon->cells.items[room->first_cell + --room->cell_count];
    corner->traits = ddn_traits(DIGDUN_CELL_CORRIDOR, ddn_zone(corner));
    assert_breaks_at(with_doorways_listed_again(dungeon), "rooms", room->first_cell,
                     "begins a room that is no rectangle");
}

TEST(a_blind_or_uncounted_tunnel_breaks_loops) {
    digdun_dungeon *dungeon = flat_corridors(0);
    int32_t blind = extend_east(dungeon);
    assert_breaks_at(dungeon, "loops", blind, "is in no straight tunnel");

    dungeon = flat_corridors(3);
    dungeon->loops--;
    assert_breaks(dungeon, "loops", "3 tunnels, with 2 recorded");
}

TEST(a_tunnel_outside_its_origins_zone_breaks_loops) {
    digdun_dungeon *dungeon = flat_corridors(1);
    int32_t first = dungeon->settings.dig.cells;
    dungeon->settings.dig.cross_links = 1;
    for (int32_t cell = first; cell < dungeon->cells.count; cell++)
        dungeon->cells.items[cell].traits ^= 1 << DDN_ZONE_SHIFT;
    assert_breaks_at(dungeon, "loops", first, "is not in the zone of its origin");
}

TEST(a_tunnel_that_climbs_by_lifts_breaks_loops) {
    digdun_dungeon *dungeon = dungeon_from("descent bare loops.count=30 dig.cells=1000", 1);
    dungeon->settings.leveling.max_slope_rise = 0;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        dungeon->cells.items[cell].corners = 0;
    assert_breaks(dungeon, "loops", "needs a lift");
}

TEST(a_cell_beyond_the_limit_in_force_breaks_reach) {
    digdun_dungeon *dungeon =
        dungeon_from("loops.count=0 excavator.0.max_distance=30 branch.max_run=0", 1);
    dungeon->settings.excavators[0].max_distance = 0;
    dungeon->max_distance[0] = 29;
    assert_breaks(dungeon, "reach", "is 30 from the hub, beyond the limit 29");
}

/* The second start is not on the stored route, so it can be moved without breaking that. */
TEST(a_start_on_a_slope_breaks_route) {
    digdun_dungeon *dungeon =
        dungeon_from("route.starts=2 route.min_distance=1 route.dead_ends=off loops.count=0 "
                     "rooms.ratio_percent=0",
                     1);
    const ddn_cell *cells = dungeon->cells.items;
    int32_t sloped = dungeon->cells.count - 1;
    while (sloped > 0 && (cells[sloped].corners == 0 || ddn_zone(&cells[sloped]) != 0))
        sloped--;
    digdun_start *start = &dungeon->starts.items[1];
    *start = (digdun_start){.cell = sloped};
    while (cells[sloped].links[start->facing] < 0 || cells[sloped].links[start->facing] > sloped)
        start->facing++;
    assert_breaks_at(dungeon, "route", sloped, "is a start or goal with a slope or lift");
}

RUN_TESTS(cmocka_unit_test(a_dug_cell_among_the_loops_breaks_size),
          cmocka_unit_test(a_misplaced_hub_or_a_cell_of_another_zone_breaks_hub),
          cmocka_unit_test(a_circuit_among_the_dug_cells_breaks_tree),
          cmocka_unit_test(a_kind_of_cell_that_no_excavator_digs_is_found),
          cmocka_unit_test(a_room_lower_than_its_record_breaks_rooms),
          cmocka_unit_test(a_room_that_lacks_a_corner_breaks_rooms),
          cmocka_unit_test(a_blind_or_uncounted_tunnel_breaks_loops),
          cmocka_unit_test(a_tunnel_outside_its_origins_zone_breaks_loops),
          cmocka_unit_test(a_tunnel_that_climbs_by_lifts_breaks_loops),
          cmocka_unit_test(a_cell_beyond_the_limit_in_force_breaks_reach),
          cmocka_unit_test(a_start_on_a_slope_breaks_route))
