#include "table.h"

#include "../base/numbers.h"

#define AT(field) offsetof(ddn_settings, field)

enum {
    OFF,
    ON
};

#define METHOD_WORD(name) "|" #name
static const char method_words[] = DDN_EACH_METHOD(METHOD_WORD);

/* The rows are laid out by hand: name, place, type and default, then the line of help. */
// clang-format off
#define WEIGHT(n, direction, weight) \
    {"excavator." #n "." #direction, AT(excavators[n].direction), DDN_INTEGER(0, 1000), weight, \
     "Weight of digging " #direction "; 0 never does"}

#define EXCAVATOR(n, hub_side, east_weight, west_weight, north_weight, south_weight) \
    {"excavator." #n ".side", AT(excavators[n].side), \
     DDN_KEYWORD(DIGDUN_NORTH, DIGDUN_WEST, "north|east|south|west"), hub_side, \
     "The side of the hub that it leaves by"}, \
    {"excavator." #n ".start_rise", AT(excavators[n].start_rise), \
     DDN_INTEGER(-DDN_MAX_RISE, DDN_MAX_RISE), 0, \
     "Steps above the hub at which it starts; negative is below"}, \
    WEIGHT(n, east, east_weight), WEIGHT(n, west, west_weight), \
    WEIGHT(n, north, north_weight), WEIGHT(n, south, south_weight), \
    WEIGHT(n, up, 1), WEIGHT(n, down, 1), \
    {"excavator." #n ".share", AT(excavators[n].share), DDN_INTEGER(1, 1000), 1, \
     "Size of its zone, relative to the others"}, \
    {"excavator." #n ".max_distance", AT(excavators[n].max_distance), \
     DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0, \
     "How far from the hub it may get, in cells walked; 0 chooses a distance that fits"}

const ddn_option ddn_options[] = {
    {"dungeon.method", AT(world.method),
     DDN_KEYWORD(0, DDN_METHOD_COUNT - 1, &method_words[1]), DIGDUN_METHOD_EXCAVATOR,
     "How the dungeon is laid out", .range_in_1_0 = {0, DIGDUN_METHOD_REGIONS}},
    {"dungeon.cell_mm", AT(world.cell_mm), DDN_INTEGER(1, 100000), 5000,
     "Width of a column in millimetres; never changes the layout"},
    {"dungeon.step_mm", AT(world.step_mm), DDN_INTEGER(1, 100000), 1750,
     "Height of a step in millimetres; never changes the layout"},
    {"dungeon.headroom", AT(world.headroom), DDN_INTEGER(3, DDN_MAX_HEADROOM), 3,
     "Height of a passage in steps"},
    {"dungeon.overpasses", AT(world.overpasses), DDN_SWITCH, ON,
     "Passages may cross over one another; off keeps one cell per column"},
    {"dungeon.width", AT(bounds.width), DDN_INTEGER(0, DDN_MAX_COORDINATE), 0,
     "Columns from west to east that may hold air, centred on 0; 0 is unlimited"},
    {"dungeon.depth", AT(bounds.depth), DDN_INTEGER(0, DDN_MAX_COORDINATE), 0,
     "Columns from north to south that may hold air, centred on 0; 0 is unlimited"},
    {"dungeon.height", AT(bounds.height), DDN_INTEGER(0, DDN_MAX_COORDINATE), 0,
     "Steps at which floors may lie, centred on 0; 0 is unlimited, 1 is flat"},
    {"dungeon.keep_out", AT(keep_out), DDN_RECTANGLES(DIGDUN_MAX_KEEP_OUTS), 0,
     "Rectangles to leave solid: x,z,width,depth, separated by /"},
    {"dungeon.attempts", AT(world.attempts), DDN_INTEGER(0, 1000), 0,
     "Layouts to try before giving up; 0 is as many as a fixed amount of work allows, and at least 8",
     .range_in_1_0 = {1, 1000}},

    {"dig.cells", AT(dig.cells), DDN_INTEGER(3, DIGDUN_MAX_CELLS), 300,
     "Exactly this many cells of hub, corridor and room; loops add more"},
    {"dig.excavators", AT(dig.excavators), DDN_INTEGER(2, DIGDUN_MAX_EXCAVATORS), 2,
     "How many excavators dig, each its own zone"},
    {"dig.order", AT(dig.order),
     DDN_KEYWORD(DIGDUN_ORDER_TOGETHER, DIGDUN_ORDER_IN_TURN, "together|in_turn"),
     DIGDUN_ORDER_TOGETHER, "Excavators alternate, or each finishes before the next begins"},
    {"dig.straightness", AT(dig.straightness), DDN_INTEGER(0, 1000), 2,
     "The weight of going straight on is multiplied by one more than this"},
    {"dig.max_rise", AT(dig.max_rise), DDN_INTEGER(0, DDN_MAX_RISE), 3,
     "Steps between one cell and the next; 0 digs flat"},
    {"dig.cross_links", AT(dig.cross_links), DDN_SWITCH, OFF,
     "Loops may join different zones, so routes need not pass the hub"},
    {"dig.extra_rock", AT(dig.extra_rock), DDN_INTEGER(0, DDN_MAX_EXTRA_ROCK), 0,
     "Columns of rock to keep between passages beyond the one wall, which leaves space for carving",
     .added_after_1_0 = true},

    {"hub.size", AT(hub.size), DDN_ODD(1, 15), 1,
     "Cells along each side of the hub; odd"},
    {"hub.extra_height", AT(hub.extra_height), DDN_INTEGER(0, DDN_MAX_EXTRA_HEIGHT), 0,
     "Steps of extra ceiling over the hub"},

    EXCAVATOR(0, DIGDUN_WEST, 0, 6, 3, 3),
    EXCAVATOR(1, DIGDUN_EAST, 6, 0, 3, 3),
    EXCAVATOR(2, DIGDUN_NORTH, 3, 3, 6, 0),
    EXCAVATOR(3, DIGDUN_SOUTH, 3, 3, 0, 6),

    {"branch.rule", AT(branch.rule),
     DDN_KEYWORD(DIGDUN_BRANCH_RANDOM, DIGDUN_BRANCH_STRAIGHT, "random|fixed|corner|straight"),
     DIGDUN_BRANCH_RANDOM, "Where on its way back an excavator digs on from"},
    {"branch.back", AT(branch.back), DDN_INTEGER(1, DIGDUN_MAX_CELLS), 3,
     "Cells that the fixed rule retreats"},
    {"branch.max_back", AT(branch.max_back), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "Cells that the random rule retreats at most; 0 is no limit"},
    {"branch.max_run", AT(branch.max_run), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 24,
     "An excavator retreats after digging this many cells; 0 is no limit"},
    {"branch.min_back", AT(branch.min_back), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "Cells that the random, corner and straight rules retreat before they look",
     .added_after_1_0 = true},

    {"rooms.ratio_percent", AT(rooms.ratio_percent), DDN_PERCENT(0, 90), 30,
     "At most this share of dig.cells is room"},
    {"rooms.min_size", AT(rooms.min_size), DDN_INTEGER(2, 32), 2,
     "Least cells along each side of a room"},
    {"rooms.max_size", AT(rooms.max_size), DDN_INTEGER(2, 32), 5,
     "Most cells along each side of a room"},
    {"rooms.extra_height", AT(rooms.extra_height), DDN_INTEGER(0, DDN_MAX_EXTRA_HEIGHT), 0,
     "Up to this many steps of extra ceiling, drawn for each room, where the rock allows"},
    {"rooms.min_count", AT(rooms.min_count), DDN_INTEGER(0, DDN_MAX_ROOMS), 0,
     "Fewer rooms than this fails the attempt", .added_after_1_0 = true},
    {"rooms.shapes", AT(rooms.shapes), DDN_SHAPES, DIGDUN_SHAPE_BOX,
     "The outlines of rooms; round needs a size of 4, and cross, ring and cave one of 5",
     .added_after_1_0 = true},
    {"rooms.drawn_percent", AT(rooms.drawn_percent), DDN_PERCENT(0, 100), 0,
     "Share of rooms wanted from the added room units; above 0, their uses and roles hold exactly",
     .added_after_1_0 = true},

    {"loops.count", AT(loops.count), DDN_INTEGER(0, 100000), 3,
     "Loops wanted; the report says how many were made"},
    {"loops.min_count", AT(loops.min_count), DDN_INTEGER(0, 100000), 0,
     "Fewer loops than this fails the attempt"},
    {"loops.attempts", AT(loops.attempts), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "Origins to try in all; 0 tries each candidate once"},
    {"loops.origins", AT(loops.origins),
     DDN_KEYWORD(DIGDUN_ORIGINS_ANY, DIGDUN_ORIGINS_STRAIGHTS, "any|dead_ends|corners|straights"),
     DIGDUN_ORIGINS_ANY, "The cells from which loops set out; any tries dead ends first"},
    {"loops.min_length", AT(loops.min_length), DDN_INTEGER(1, DDN_MAX_LOOP_LENGTH), 3,
     "Least new cells in a loop's tunnel"},
    {"loops.max_length", AT(loops.max_length), DDN_INTEGER(1, DDN_MAX_LOOP_LENGTH), 8,
     "Most new cells in a loop's tunnel"},
    {"loops.min_detour", AT(loops.min_detour), DDN_INTEGER(0, 1000), 12,
     "The two ends of a loop were at least this many cells apart on foot"},

    {"leveling.max_slope_rise", AT(leveling.max_slope_rise), DDN_INTEGER(0, DDN_MAX_HEADROOM - 2), 1,
     "Steps that a slope may climb, at most dungeon.headroom - 2; 0 puts lifts everywhere"},
    {"leveling.slope", AT(leveling.slope),
     DDN_KEYWORD(DIGDUN_VIA_RAMP, DIGDUN_VIA_STAIRS, "ramp|stairs"), DIGDUN_VIA_RAMP,
     "How a small rise is crossed"},
    {"leveling.lift", AT(leveling.lift),
     DDN_KEYWORD(DIGDUN_VIA_LADDER, DIGDUN_VIA_ELEVATOR, "ladder|rope|elevator"), DIGDUN_VIA_LADDER,
     "How a rise too high for a slope is crossed"},
    {"leveling.terrace", AT(leveling.terrace), DDN_SWITCH, ON,
     "Reshape corridors so that slopes replace lifts"},
    {"leveling.straight", AT(leveling.straight), DDN_SWITCH, OFF,
     "Keep slopes to straight flights and doorways flat, but for what is drawn", .added_after_1_0 = true},

    {"route.teams", AT(route.teams), DDN_INTEGER(1, DIGDUN_MAX_EXCAVATORS), 1,
     "Teams, each with starts in one zone and goals in the next; at most dig.excavators"},
    {"route.start_zone", AT(route.start_zone), DDN_INTEGER(-1, DIGDUN_MAX_EXCAVATORS - 1), 0,
     "The excavator in whose zone the first team starts; -1 draws one"},
    {"route.starts", AT(route.starts), DDN_INTEGER(1, 64), 1,
     "Starts for each team"},
    {"route.goals", AT(route.goals), DDN_INTEGER(1, 64), 1,
     "Goals for each team"},
    {"route.min_distance", AT(route.min_distance), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "Least cells walked from the hub to each start and goal; 0 is half the farthest in its zone"},
    {"route.dead_ends", AT(route.dead_ends), DDN_SWITCH, ON,
     "Prefer dead ends for starts and goals"},
    {"route.min_length", AT(route.min_length), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "Least links from each start to its nearest goal", .added_after_1_0 = true},
    {"route.ends", AT(route.ends),
     DDN_KEYWORD(DIGDUN_ENDS_ANYWHERE, DIGDUN_ENDS_ROOMS, "anywhere|rooms"), DIGDUN_ENDS_ANYWHERE,
     "Where starts and goals may be", .added_after_1_0 = true},
    {"route.party", AT(route.party), DDN_SWITCH, OFF,
     "A team's starts stand together", .added_after_1_0 = true},
    {"route.start_at", AT(route.pins_start), DDN_COLUMN, OFF,
     "The column of the first start; give the goal of the floor above, and stairs line up",
     .added_after_1_0 = true},

    {"maze.width", AT(maze.width), DDN_INTEGER(1, DIGDUN_MAX_CELLS), 25,
     "Columns of the maze from west to east, without its outer wall"},
    {"maze.depth", AT(maze.depth), DDN_INTEGER(1, DIGDUN_MAX_CELLS), 25,
     "Columns of the maze from north to south, without its outer wall"},
    {"maze.walks", AT(maze.walks), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "Walks to make at most; 0 goes on until every node that can be reached is dug"},
    {"maze.braid_percent", AT(maze.braid_percent), DDN_PERCENT(0, 100), 0,
     "Share of dead ends opened into a neighbouring passage"},
    {"maze.goal", AT(maze.goal),
     DDN_KEYWORD(DIGDUN_MAZE_GOAL_FIRST_WALK, DIGDUN_MAZE_GOAL_FARTHEST, "first_walk|farthest"),
     DIGDUN_MAZE_GOAL_FIRST_WALK, "The goal is where the first walk ends, or farthest on foot"},

    {"prefab.rooms", AT(prefab.rooms), DDN_INTEGER(1, DDN_MAX_ROOMS), 12,
     "Exactly this many room units"},
    {"prefab.selection_percent", AT(prefab.selection_percent), DDN_PERCENT(0, 100), 40,
     "Chance that only passages are tried at a passage's door"},
    {"prefab.room_door_factor_percent", AT(prefab.room_door_factor_percent),
     DDN_PERCENT(0, 10000), 200, "Scales that chance at a room's door"},
    {"prefab.join_distance", AT(prefab.join_distance), DDN_INTEGER(0, 32), 6,
     "Leftover doors this many columns apart are joined where passages fit; 0 joins none"},
    {"prefab.prune", AT(prefab.prune), DDN_SWITCH, ON,
     "Take out passages that lead to no room"},
    {"prefab.max_units", AT(prefab.max_units), DDN_INTEGER(0, DIGDUN_MAX_CELLS), 0,
     "An attempt that lays more units fails; 0 chooses a bound from prefab.rooms"},

    {"regions.count", AT(regions.count), DDN_INTEGER(2, DDN_MAX_ROOMS), 16,
     "Exactly this many regions"},
    {"regions.min_size", AT(regions.min_size), DDN_INTEGER(1, 32), 3,
     "Least cells along each side of a region's room"},
    {"regions.max_size", AT(regions.max_size), DDN_INTEGER(1, 32), 7,
     "Most cells along each side of a region's room"},
    {"regions.grow_percent", AT(regions.grow_percent), DDN_PERCENT(1, 100), 50,
     "Chance of a child at each free place beside the region being expanded"},
    {"regions.max_ordinal_gap", AT(regions.max_ordinal_gap), DDN_INTEGER(0, DDN_MAX_ROOMS), 6,
     "No region is made beside one this much older, other than its parent; 0 is no limit"},
    {"regions.loop_percent", AT(regions.loop_percent), DDN_PERCENT(0, 100), 25,
     "Chance of a door to each neighbour other than the parent"},
    {"regions.special_percent", AT(regions.special_percent), DDN_PERCENT(0, 100), 20,
     "Chance that a region that may be special is"},
    {"regions.special_first", AT(regions.special_first), DDN_INTEGER(0, DDN_MAX_ROOMS), 2,
     "The first ordinal that may be special"},
    {"regions.special_last", AT(regions.special_last), DDN_INTEGER(0, DDN_MAX_ROOMS), 0,
     "The last ordinal that may be special; 0 is open-ended"},
    {"regions.special_max", AT(regions.special_max), DDN_INTEGER(0, DDN_MAX_ROOMS), 3,
     "Most special regions"},
    {"regions.special_spacing", AT(regions.special_spacing), DDN_INTEGER(0, DDN_MAX_ROOMS), 1,
     "Least ordinary ordinals between two special ones"},
    {"regions.special_pity", AT(regions.special_pity), DDN_INTEGER(0, DDN_MAX_ROOMS), 5,
     "After this many ordinary regions in a row the next is special; 0 is off"},
    {"regions.pity_overrides", AT(regions.pity_overrides), DDN_SWITCH, OFF,
     "Pity ignores the range of ordinals and special_max"},
    {"regions.goal", AT(regions.goal),
     DDN_KEYWORD(DIGDUN_REGIONS_GOAL_LAST, DIGDUN_REGIONS_GOAL_FARTHEST, "last|farthest"),
     DIGDUN_REGIONS_GOAL_LAST, "The goal is in the last region, or the farthest on foot"},

    {"chambers.rooms", AT(chambers.rooms), DDN_INTEGER(0, DDN_MAX_ROOMS), 16,
     "Exactly this many rooms; 0 is as many as fit the bounds", .added_after_1_0 = true},
    {"chambers.passage_percent", AT(chambers.passage_percent), DDN_PERCENT(0, 100), 30,
     "Share of rooms reached by a passage, and not a door alone", .added_after_1_0 = true},
    {"chambers.max_rise", AT(chambers.max_rise), DDN_INTEGER(0, DDN_MAX_RISE), 2,
     "Steps between a room and the next; 0 is flat", .added_after_1_0 = true},

    {"graph.ways", AT(ways), DDN_TEXT, 0,
     "Rooms and what joins them, as in a - b [key] c / b + d; with none the library writes a mission",
     .added_after_1_0 = true},
    {"graph.max_rise", AT(graph.max_rise), DDN_INTEGER(0, DDN_MAX_RISE), 2,
     "Most steps that the library puts between joined rooms; 0 is flat", .added_after_1_0 = true},
    {"graph.rooms", AT(graph.rooms), DDN_INTEGER(3, DIGDUN_MAX_GRAPH_ROOMS), 18,
     "A mission has exactly this many rooms", .added_after_1_0 = true},
    {"graph.patterns", AT(graph.patterns),
     DDN_SET(1, 6, "alternatives|lock_and_key|two_keys|shortcut|no_retreat|secret"),
     2 * DIGDUN_PATTERN_SECRET - 1, "What a mission may be made of", .added_after_1_0 = true},

    {"carve.trim_percent", AT(carve.trim_percent), DDN_PERCENT(0, 100), 0,
     "Share of the corridors that lead to nothing which are filled in", .added_after_1_0 = true},
    {"carve.width", AT(carve.width), DDN_INTEGER(1, 3), 1,
     "Widen passages to this where the rock allows", .added_after_1_0 = true},
    {"carve.erode_percent", AT(carve.erode_percent), DDN_PERCENT(0, 300), 0,
     "Cells wanted from the walls, as a share of the layout's, to make them irregular",
     .added_after_1_0 = true},

    {"landmarks.hollows", AT(landmarks.hollows), DDN_INTEGER(0, 100000), 4,
     "Hollows wanted, overhead and out of reach"},
    {"landmarks.chasms", AT(landmarks.chasms), DDN_INTEGER(0, 100000), 2,
     "Chasms wanted, beside junctions"},
    {"landmarks.hollow_size", AT(landmarks.hollow_size),
     DDN_INTEGER(2, DIGDUN_MAX_LANDMARK_SIZE), 3, "Columns along each side of a hollow"},
    {"landmarks.chasm_size", AT(landmarks.chasm_size),
     DDN_INTEGER(2, DIGDUN_MAX_LANDMARK_SIZE), 3, "Columns along each side of a chasm"},
    {"landmarks.chasm_depth", AT(landmarks.chasm_depth), DDN_INTEGER(1, DDN_MAX_CHASM_DEPTH), 3,
     "Steps that a chasm drops below the floor beside it"},

    {"gates.count", AT(gates.count), DDN_INTEGER(0, DIGDUN_MAX_GATES), 0,
     "Exactly this many locked gates on the way to the goal, each with a key"},

    {"pools.count", AT(pools.count), DDN_INTEGER(0, 100000), 0,
     "Pools wanted; the report says how many were made", .added_after_1_0 = true},
    {"pools.kinds", AT(pools.kinds), DDN_SET(1, 3, "water|deep|lava"),
     DIGDUN_LIQUID_WATER | DIGDUN_LIQUID_DEEP,
     "What a pool may hold; deep water and lava cannot be walked", .added_after_1_0 = true},
    {"pools.min_size", AT(pools.min_size), DDN_INTEGER(3, DDN_MAX_POOL_SIZE), 6,
     "Least cells in a pool", .added_after_1_0 = true},
    {"pools.max_size", AT(pools.max_size), DDN_INTEGER(3, DDN_MAX_POOL_SIZE), 60,
     "Most cells in a pool", .added_after_1_0 = true},
    {"pools.bridges", AT(pools.bridges), DDN_SWITCH, ON,
     "Lay a straight bridge where it saves a long walk", .added_after_1_0 = true},

    {"doors.percent", AT(doors.percent), DDN_PERCENT(0, 100), 0,
     "Share of the rooms' flat, one-wide doorways that get a door", .added_after_1_0 = true},
    {"doors.secret_percent", AT(doors.secret_percent), DDN_PERCENT(0, 100), 0,
     "Share of those doors wanted secret; no goal or key needs one", .added_after_1_0 = true},

    {"dressing.enabled", AT(dressing.enabled), DDN_SWITCH, ON,
     "Place markers; off leaves only the letters of prefab units"},
    {"dressing.theme", AT(dressing.theme),
     DDN_KEYWORD(DIGDUN_THEME_CAVE, DIGDUN_THEME_STREET, "cave|building|street"),
     DIGDUN_THEME_CAVE, "Decides props and the colour of light"},
    {"dressing.props_percent", AT(dressing.props_percent), DDN_PERCENT(0, 100), 50,
     "Share of the rooms with space that get pillars or a fountain"},
    {"dressing.lights_per_100", AT(dressing.lights_per_100), DDN_INTEGER(0, 100), 12,
     "Lights wanted for each 100 cells"},
    {"dressing.monsters_per_100", AT(dressing.monsters_per_100), DDN_INTEGER(0, 100), 4,
     "Monsters wanted for each 100 cells, at corners and dead ends"},
    {"dressing.safe_distance", AT(dressing.safe_distance), DDN_INTEGER(0, 1000), 5,
     "No monster is within this many cells of a start, on foot"},
    {"dressing.items_per_100", AT(dressing.items_per_100), DDN_INTEGER(0, 100), 3,
     "Items wanted for each 100 cells, in rooms and dead ends"},
    {"dressing.treasures", AT(dressing.treasures), DDN_INTEGER(0, 100000), 2,
     "Treasures wanted, far from the starts and goals"},
    {"dressing.quest", AT(dressing.quest), DDN_SWITCH, ON,
     "Mark the hub, or else a cell that every route passes"},
};
// clang-format on

const int32_t ddn_option_count = DDN_COUNT(ddn_options);
_Static_assert(DDN_COUNT(ddn_options) <= DDN_MAX_OPTIONS, "saves sort them on the stack");

const ddn_option *ddn_find_option(ddn_text name) {
    for (int32_t index = 0; index < ddn_option_count; index++) {
        if (ddn_text_equal(name, ddn_text_of(ddn_options[index].name)))
            return &ddn_options[index];
    }
    return NULL;
}
