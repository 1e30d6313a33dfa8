#include "room_ends.h"

#include "../options/drawing.h"
#include "end_demands.h"
#include "leveling.h"

bool ddn_holds_an_end(const digdun_dungeon *dungeon, int32_t cell) {
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (dungeon->starts.items[index].cell == cell)
            return true;
    }
    for (int32_t index = 0; index < dungeon->goals.count; index++) {
        if (dungeon->goals.items[index].cell == cell)
            return true;
    }
    return false;
}

int32_t ddn_spot_in_room(const ddn_build *build, int32_t room, const int32_t *is_fit,
                         ddn_place wish) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_room *record = &dungeon->rooms.items[room].record;
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t cell = record->first_cell; cell < record->first_cell + record->cell_count;
         cell++) {
        const ddn_cell *own = &dungeon->cells.items[cell];
        int32_t cost = ddn_abs(2 * own->x - wish.x) + ddn_abs(2 * own->z - wish.z);
        if (!is_fit[cell] || cost >= least)
            continue;
        cost += (ddn_has_letter(dungeon, cell) << 10) + (!ddn_is_plain_ground(build, cell) << 11);
        if (cost < least && !ddn_holds_an_end(dungeon, cell)) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

static digdun_status refuse_crowd(const ddn_build *build, int32_t room, bool are_starts,
                                  int32_t placed) {
    const digdun_dungeon *dungeon = build->dungeon;
    const char *option = are_starts ? "route.starts" : "route.goals";
    const int32_t placement =
        ddn_placement_of(dungeon, dungeon->rooms.items[room].record.first_cell);
    if (placement == DIGDUN_NONE)
        return ddn_fail(build->error, DIGDUN_ERROR_ATTEMPTS, option,
                        "their room holds only %d; lower it", placed);
    return ddn_fail_in_unit(
        build->error, DIGDUN_ERROR_IMPOSSIBLE,
        &dungeon->settings.units.items[dungeon->placements.items[placement].unit].record, -1, 0,
        "it has dry floor in plain reach for only %d of the %s; draw more, or lower that", placed,
        option);
}

static ddn_place wish_for(const ddn_build *build, int32_t room, bool are_starts) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_rect area = dungeon->rooms.items[room].record.area;
    ddn_place place = ddn_pinned_column(build->settings);
    if ((are_starts ? dungeon->starts.count : dungeon->goals.count) > 0)
        place = ddn_place_of(&dungeon->cells.items[are_starts ? dungeon->starts.items[0].cell
                                                              : dungeon->goals.items[0].cell]);
    else if (!are_starts || !build->settings->route.pins_start)
        return (ddn_place){2 * area.x + area.width - 1, 2 * area.z + area.depth - 1};
    return (ddn_place){2 * place.x, 2 * place.z};
}

digdun_status ddn_put_ends_in(ddn_build *build, int32_t room, bool are_starts,
                              const int32_t *is_fit) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t wanted =
        are_starts ? build->settings->route.starts : build->settings->route.goals;
    for (int32_t placed = are_starts ? dungeon->starts.count : dungeon->goals.count;
         placed < wanted; placed++) {
        const int32_t cell =
            ddn_spot_in_room(build, room, is_fit, wish_for(build, room, are_starts));
        if (cell == DIGDUN_NONE)
            return refuse_crowd(build, room, are_starts, placed);
        if (!(are_starts ? DDN_PUSH(&dungeon->memory, dungeon->starts, (digdun_start){.cell = cell})
                         : DDN_PUSH(&dungeon->memory, dungeon->goals, (digdun_goal){.cell = cell})))
            return ddn_no_memory(build);
    }
    return DIGDUN_OK;
}
