#include "presets.h"

#include "../base/error.h"
#include "../base/numbers.h"
#include "access.h"

typedef struct preset {
    const char *name;
    const char *help;
    const char *values; /* name=value, separated by spaces */
} preset;

static const preset presets[] = {
    {"bare", "The default layout, leveling and route, and nothing more",
     "landmarks.hollows=0 landmarks.chasms=0 dressing.enabled=off"},
    {"flat", "No height: a tile map for 2D games", "dig.max_rise=0 dungeon.height=1"},
    {"descent", "Downhill from start to goal; only a loop may climb",
     "excavator.0.up=5 excavator.0.down=0 excavator.1.up=0 excavator.1.down=5"},
    {"tower", "Storey upon storey in a narrow footprint, climbed from below the hub to above it",
     "dungeon.width=13 dungeon.depth=13 loops.min_length=2 loops.min_detour=8 "
     "excavator.0.start_rise=-3 excavator.0.up=0 excavator.0.down=8 "
     "excavator.0.east=3 excavator.0.west=3 "
     "excavator.1.start_rise=3 excavator.1.up=8 excavator.1.down=0 "
     "excavator.1.east=3 excavator.1.west=3"},
    {"crossroads", "Four zones around an arena", "dig.excavators=4 dig.cells=480 hub.size=3"},
    {"versus", "Two teams that run in opposite directions and cross in an arena",
     /* Short runs give enough far dead ends to match the teams' distances. */
     "route.teams=2 route.starts=3 hub.size=7 hub.extra_height=2 dig.cells=480 branch.max_run=8 "
     "loops.count=4 loops.min_length=1"},
    {"labyrinth", "No rooms, winding passages and many loops",
     "rooms.ratio_percent=0 dig.straightness=0 loops.count=14 loops.min_length=1 "
     "loops.min_detour=10 dressing.items_per_100=1"},
    {"halls", "Mostly rooms, large and high",
     "dig.cells=600 rooms.ratio_percent=75 rooms.min_size=3 rooms.max_size=8 loops.min_length=1 "
     "rooms.extra_height=3"},
    {"maze", "A maze with one way between any two places",
     "dungeon.method=maze maze.goal=farthest dressing.items_per_100=2"},
    {"prefab", "Drawn rooms and passages, joined at their doors",
     "dungeon.method=prefab landmarks.chasms=0"},
    {"regions", "Rooms grown on a lattice, some of them special",
     "dungeon.method=regions landmarks.chasms=0"},
    {"chambers", "Rooms grown wall to wall",
     "dungeon.method=chambers rooms.min_size=3 rooms.max_size=8 rooms.shapes=box,round,cross,ring "
     "landmarks.chasms=0"},
    {"rogue", "One screen of a classic roguelike: flat chambers, doors, secrets and pools",
     "dungeon.method=chambers dungeon.width=77 dungeon.depth=27 dungeon.height=1 chambers.rooms=0 "
     "chambers.max_rise=0 rooms.min_size=3 rooms.max_size=13 "
     "rooms.shapes=box,round,cross,ring,cave "
     "loops.count=5 loops.min_detour=24 loops.max_length=4 doors.percent=70 "
     "doors.secret_percent=15 "
     "pools.count=3 pools.kinds=water,deep,lava pools.min_size=10 pools.max_size=120 "
     "landmarks.hollows=0 landmarks.chasms=0 dressing.lights_per_100=5 dressing.monsters_per_100=2 "
     "dressing.items_per_100=1 dressing.props_percent=30"},
    {"quest", "An adventure of gates, keys, shortcuts and secrets, with a boss before the exit",
     "dungeon.method=graph gates.count=3 rooms.min_size=4 rooms.max_size=8 "
     "rooms.shapes=box,round,cross,ring rooms.extra_height=2 leveling.slope=stairs "
     "dressing.theme=building dressing.monsters_per_100=3 "
     "dressing.items_per_100=1"},
    {"stronghold", "Shaped halls with doors and stairs, round an arena",
     "dig.cells=900 dig.excavators=3 dig.straightness=8 dig.max_rise=1 hub.size=7 "
     "hub.extra_height=2 branch.max_run=40 rooms.ratio_percent=78 rooms.min_size=4 "
     "rooms.max_size=9 rooms.extra_height=2 rooms.shapes=box,round,cross,ring loops.count=4 "
     "loops.min_length=1 loops.max_length=10 loops.min_detour=20 carve.trim_percent=100 "
     "leveling.slope=stairs leveling.straight=on route.ends=rooms doors.percent=75 "
     "doors.secret_percent=10 landmarks.chasms=0 dressing.theme=building "
     "dressing.monsters_per_100=2 dressing.items_per_100=1"},
    {"caverns", "Eroded caves and winding ways, with pools",
     "dig.cells=800 dig.excavators=3 dig.straightness=1 dig.max_rise=1 dig.extra_rock=3 "
     "hub.size=3 "
     "rooms.ratio_percent=66 rooms.min_size=6 rooms.max_size=13 rooms.extra_height=3 "
     "rooms.shapes=cave loops.count=4 loops.max_length=10 loops.min_detour=30 route.ends=rooms "
     "carve.trim_percent=100 carve.width=2 carve.erode_percent=40 pools.count=4 "
     "pools.kinds=water,deep,lava pools.min_size=10 dressing.lights_per_100=6 "
     "dressing.monsters_per_100=2 dressing.items_per_100=1 dressing.props_percent=0"},
};

static digdun_status refuse_name(ddn_text name, digdun_error *error) {
    ddn_fail(error, DIGDUN_ERROR_OPTION, "preset", "there is none called '%s'; choose from ",
             ddn_quote(name).text);
    for (int32_t index = 0; index < DDN_COUNT(presets); index++)
        ddn_error_append(error, "%s%s", index > 0 ? ", " : "", presets[index].name);
    return DIGDUN_ERROR_OPTION;
}

digdun_status ddn_apply_preset(ddn_settings *settings, ddn_memory *memory, ddn_text name,
                               digdun_error *error) {
    int32_t index = 0;
    while (index < DDN_COUNT(presets) && !ddn_text_equal(name, ddn_text_of(presets[index].name)))
        index++;
    if (index == DDN_COUNT(presets))
        return refuse_name(name, error);
    ddn_text rest = ddn_text_of(presets[index].values);
    ddn_text value;
    while (ddn_text_split(&rest, ' ', &value)) {
        ddn_text option;
        ddn_text_split(&value, '=', &option);
        DDN_TRY(ddn_set_by_name(settings, memory, option, value, error));
    }
    return DIGDUN_OK;
}

int32_t digdun_preset_count(void) {
    return DDN_COUNT(presets);
}

const char *digdun_preset_name(int32_t index) {
    return index >= 0 && index < DDN_COUNT(presets) ? presets[index].name : NULL;
}

const char *digdun_preset_help(int32_t index) {
    return index >= 0 && index < DDN_COUNT(presets) ? presets[index].help : NULL;
}
