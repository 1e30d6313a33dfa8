/* digdun_verify() against sound dungeons that claim to have been made with other options. */
#include "support/damage.h"
#include "support/units.h"

TEST(options_of_the_world_are_held_against_the_cells) {
    static const false_claim claims[] = {
        {"", "dungeon.headroom=4", "headroom", "cell"},
        {"tower", "dungeon.overpasses=off", "slab", "dungeon.overpasses is off"},
        {"", "leveling.max_slope_rise=0", "corners", "above leveling.max_slope_rise 0"},
        {"leveling.max_slope_rise=0", "leveling.max_slope_rise=1", "corners", "has a gap"},
        {"dungeon.width=21 dig.cells=600", "dungeon.width=20", "bounds", "x 10,"},
        {"dungeon.depth=10 dig.cells=600", "dungeon.depth=9", "bounds", "z -5,"},
        {"dungeon.height=3", "dungeon.height=2", "bounds", "floor 1 "},
        {"", "dungeon.keep_out=500,500,2,2/1,0,1,1", "bounds", "keep-out area 1,0,1,1"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(options_of_digging_are_held_against_the_cells) {
    static const false_claim claims[] = {
        {"", "dig.cells=301", "size", "300 cells were dug"},
        {"", "dig.cells=299", "size", "300 cells were dug"},
        {"", "hub.size=3", "hub", "it has 1 cells"},
        {"hub.size=5", "hub.size=3", "hub", "is no part of a hub"},
        {"hub.size=3", "hub.extra_height=1", "hub", "is no part of a hub"},
        {"", "dig.excavators=3", "hub", "zone 2 does not join"},
        {"dig.excavators=3", "dig.excavators=2", "hub", "is in zone 2"},
        {"", "excavator.1.side=south", "hub", "where excavator 1 leaves"},
        {"", "excavator.0.start_rise=1", "hub", "where excavator 0 leaves"},
        {"crossroads flat dig.cross_links=on loops.count=30", "dig.cross_links=off", "hub",
         "links to cell"},
        {"", "excavator.0.share=52 excavator.1.share=50", "share", "zone 0"},
        {"", "excavator.1.north=0", "weights", "weight 0"},
        {"descent dig.cells=3000 leveling.terrace=off", "dig.max_rise=1", "rise", "dig.max_rise 1"},
        {"", "excavator.1.max_distance=1000", "reach", "excavator.1.max_distance 1000"},
        {"", "rooms.ratio_percent=5", "rooms", "above rooms.ratio_percent 5"},
        {"rooms.max_size=3", "rooms.min_size=3", "rooms", "not 3 to 3"},
        {"rooms.min_size=2", "rooms.max_size=2", "rooms", "not 2 to 2"},
        {"rooms.extra_height=4", "rooms.extra_height=0", "rooms", "rooms.extra_height is 0"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(options_of_loops_and_routes_are_held_against_the_cells) {
    static const false_claim claims[] = {
        {"loops.min_count=3", "loops.min_count=0 loops.count=2", "loops", "there are 3 tunnels"},
        {"loops.min_count=3", "loops.min_count=4 loops.count=4", "loops", "there are 3, with"},
        {"", "rooms.min_count=30", "rooms", "rooms.min_count 30"},
        {"", "route.min_length=200", "length", "route.min_length 200"},
        {"regions", "route.starts=2", "teams", "1 starts"},
        {"maze", "loops.min_count=1", "loops", "there are 0, with"},
        {"marker.m.count=1 marker.m.where=special", "marker.m.required=on", "custom", "required"},
        {"loops.min_length=3 loops.max_length=3", "loops.min_length=4", "loops", "of 3 cells"},
        {"loops.min_length=3 loops.max_length=3", "loops.max_length=2", "loops", "of 3 cells"},
        {"", "route.teams=2", "teams", "team 1 has 0 starts"},
        {"", "route.starts=2", "teams", "team 0 has 1 starts"},
        {"route.goals=2", "route.goals=1", "teams", "and 2 goals"},
        {"", "route.start_zone=1", "teams", "outside zone 1"},
        {"", "route.start_zone=2", "teams", "no zone 2"},
        {"", "route.min_distance=1000", "distance", "not at least 1000"},
        {"flat route.min_distance=1 route.dead_ends=off route.starts=64", "route.min_distance=0",
         "distance", "not at least"},
        {"route.dead_ends=off", "route.dead_ends=on", "route", "no dead end"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(options_of_a_maze_are_held_against_the_cells) {
    static const false_claim claims[] = {
        {"", "maze", "records", "does not make"},
        {"maze", "maze.width=21", "grid", "outside a maze of 21 x 25"},
        {"maze", "maze.depth=27", "grid", "neither a node nor between two"},
        {"maze", "maze.width=29", "walks", "beside an undug node"},
        {"maze dungeon.keep_out=0,0,1,1", "dungeon.keep_out=none", "walks", "beside an undug node"},
        {"maze maze.walks=3", "maze.walks=2", "walks", "3 were made"},
        {"maze maze.walks=3", "maze.walks=4", "walks", "after 3 walks"},
        {"maze", "maze.braid_percent=1", "braid", "is still a dead end"},
        {"maze maze.braid_percent=50", "maze.braid_percent=100", "braid", "is still a dead end"},
        {"maze maze.braid_percent=50", "maze.braid_percent=20", "braid", "maze.braid_percent 20"},
        {"maze maze.width=61 maze.goal=first_walk", "maze.goal=farthest", "ends",
         "is farther than the goal"},
        {"maze maze.width=61 maze.goal=farthest", "maze.goal=first_walk", "ends", "the first walk"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(options_of_regions_are_held_against_the_lattice) {
    static const false_claim claims[] = {
        {"regions", "regions.count=17", "regions", "there are 16"},
        {"regions", "regions.min_size=5", "regions", "sides of 5 to 7"},
        {"regions", "regions.max_size=5", "regions", "sides of 3 to 5"},
        {"regions", "regions.max_size=12", "lattice", "out of its place"},
        {"regions regions.count=99", "regions.max_ordinal_gap=3", "shortcuts", "gap 3"},
        {"regions regions.count=900 regions.grow_percent=100", "regions.max_ordinal_gap=0",
         "growth", "the turn of"},
        {"regions regions.count=99", "regions.loop_percent=0", "loops", "has a door"},
        {"regions regions.count=99", "regions.loop_percent=100", "loops", "has no door"},
        {"regions", "regions.special_max=1", "special", "may not be"},
        {"regions", "regions.special_first=9", "special", "may not be"},
        {"regions", "regions.special_last=5", "special", "may not be"},
        {"regions", "regions.special_spacing=9", "special", "may not be"},
        {"regions regions.special_percent=0", "regions.special_pity=4", "special", "4 has to"},
        {"regions regions.special_percent=0", "regions.special_pity=0", "special", "5 may not"},
        {"regions regions.special_percent=0", "regions.special_percent=100", "special", "2 has to"},
        {"regions regions.special_max=0", "regions.pity_overrides=on", "special", "5 has to"},
        {"regions regions.count=90 regions.max_ordinal_gap=0 dungeon.width=100 dungeon.depth=100",
         "regions.goal=farthest", "ends", "is the goal"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(options_and_units_of_prefab_are_held_against_the_placements) {
    static const char set[] = "prefab prefab.rooms=90" SMALL_SET CROOKED_ROOM;
    static const false_claim claims[] = {
        {set, "unit.cross.turn=off", "placements", "is turned or mirrored"},
        {set, "unit.crooked.mirror=off", "placements", "is turned or mirrored"},
        {set, "unit.cross.height=4", "placements", "another size or group"},
        {set, "unit.bend.group=room", "placements", "another size or group"},
        {set, "unit.cross=##+##/#...#/+...+/#...#/#...#/##+##", "placements", "another size"},
        {set, "unit.cross=##+##/#...#/+.#.+/#...#/##+##", "drawing", "unit cross"},
        {set, "unit.cross=#+###/#...#/+...+/#...#/##+##", "drawing", "the door drawn"},
        {set, "unit.cross=##+##/#...#/+...+/#...#/#####", "drawing", "unit cross"},
        {set, "unit.cross=##+##/#...#/+.Q.+/#...#/##+##", "markers", "the letter drawn"},
        {set, "unit.cross.door.0.socket=arch", "doors", "another width or socket"},
        {set, "prefab.selection_percent=50", "selection", "only passages"},
        {set, "unit.bend.door.0.selection_percent=100", "selection", "only passages"},
        {"prefab prefab.rooms=60", "prefab.join_distance=1", "loops", "prefab.join_distance 1"},
        {set, "prefab.rooms=91", "uses", "there are 90 rooms"},
        {set, "prefab.max_units=41", "uses", "above prefab.max_units 41"},
        {set, "unit.cross.min_uses=90", "uses", "min_uses 90"},
        {set, "unit.bend.max_uses=1", "uses", "max_uses 1"},
        {set, "unit.cross.role=goal", "uses", "role 2"},
        {"prefab prefab.rooms=40" SMALL_SET CELL_ROOM " unit.cell.max_uses=1 unit.cell.weight=1000",
         "unit.cell.role=goal", "ends", "is the goal"},
        {"prefab prefab.prune=off prefab.rooms=40", "prefab.prune=on", "prune", "leads to no room"},
        {"prefab" SMALL_SET CELL_ROOM " unit.cell.role=goal", "unit.cell.role=start", "ends",
         "not laid first"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

RUN_TESTS(cmocka_unit_test(options_of_the_world_are_held_against_the_cells),
          cmocka_unit_test(options_of_digging_are_held_against_the_cells),
          cmocka_unit_test(options_of_loops_and_routes_are_held_against_the_cells),
          cmocka_unit_test(options_of_a_maze_are_held_against_the_cells),
          cmocka_unit_test(options_of_regions_are_held_against_the_lattice),
          cmocka_unit_test(options_and_units_of_prefab_are_held_against_the_placements))
