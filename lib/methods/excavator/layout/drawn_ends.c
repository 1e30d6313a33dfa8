#include "drawn_ends.h"

#include "../../../build/walks.h"
#include "../../../options/drawing.h"
#include "../../../stages/leveling.h"
#include "../../../stages/unit_roles.h"
#include "party.h"

static int32_t zone_of(const digdun_dungeon *dungeon, int32_t placement) {
    return ddn_zone(&dungeon->cells.items[dungeon->placements.items[placement].record.first_cell]);
}

int32_t ddn_zone_of_first_team(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    const digdun_route_config *config = &build->settings->route;
    const int32_t zones = build->settings->dig.excavators;
    const int32_t start = ddn_placement_with_role(dungeon, DIGDUN_ROLE_START);
    const int32_t goal = ddn_placement_with_role(dungeon, DIGDUN_ROLE_GOAL);
    if (config->pins_start)
        return ddn_zone(&dungeon->cells.items[dungeon->starts.items[0].cell]);
    if (start != DIGDUN_NONE)
        return zone_of(dungeon, start);
    if (goal != DIGDUN_NONE)
        return (zone_of(dungeon, goal) + zones - 1) % zones;
    return config->start_zone >= 0 ? config->start_zone : ddn_random_below(&build->random, zones);
}

digdun_status ddn_rule_out_drawn_cells(ddn_build *build, int32_t *from_hub) {
    const digdun_dungeon *dungeon = build->dungeon;
    int32_t *unfit = ddn_scratch_take_filled(build->scratch, dungeon->cells.count, false);
    if (!unfit)
        return ddn_no_memory(build);
    ddn_flag_doors_and_pools(dungeon, unfit, true);
    DDN_TRY(ddn_flag_out_of_reach(build, dungeon->hub, unfit, true));
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *unit = &dungeon->placements.items[index].record;
        const int32_t role = ddn_role_of(dungeon, index);
        for (int32_t cell = unit->first_cell; cell < unit->first_cell + unit->cell_count; cell++)
            unfit[cell] |= role == DIGDUN_ROLE_SIDE ||
                           (role == DIGDUN_ROLE_NONE && ddn_has_letter(dungeon, cell));
    }
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        from_hub[cell] = unfit[cell] ? 0 : from_hub[cell];
    ddn_scratch_give_back(build->scratch, unfit);
    return DIGDUN_OK;
}

/* Plain ground counts most, then having no letter, then being near `middle`, in half columns. */
static int32_t best_spot(const ddn_build *build, const digdun_placement *unit,
                         const int32_t *from_hub, ddn_place middle) {
    const digdun_dungeon *dungeon = build->dungeon;
    int32_t best = DIGDUN_NONE;
    int32_t least = INT32_MAX;
    for (int32_t cell = unit->first_cell; cell < unit->first_cell + unit->cell_count; cell++) {
        const ddn_cell *own = &dungeon->cells.items[cell];
        const int32_t cost = ddn_abs(2 * own->x - middle.x) + ddn_abs(2 * own->z - middle.z) +
                             (ddn_has_letter(dungeon, cell) << 10) +
                             (!ddn_is_plain_ground(build, cell) << 11);
        if (from_hub[cell] > 0 && cost < least && !ddn_holds_an_end(dungeon, cell)) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

digdun_status ddn_put_ends_in(ddn_build *build, int32_t placement, const int32_t *from_hub) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_placement *placed = &dungeon->placements.items[placement];
    const digdun_unit *unit = &dungeon->settings.units.items[placed->unit].record;
    const digdun_rect area = placed->record.area;
    const bool are_starts = unit->role == DIGDUN_ROLE_START;
    const int32_t count = are_starts ? build->settings->route.starts : build->settings->route.goals;
    ddn_place middle = {2 * area.x + area.width - 1, 2 * area.z + area.depth - 1};
    for (int32_t index = 0; index < count; index++) {
        const int32_t cell = best_spot(build, &placed->record, from_hub, middle);
        if (cell == DIGDUN_NONE)
            return ddn_fail_in_unit(
                build->error, DIGDUN_ERROR_IMPOSSIBLE, unit, -1, 0,
                "it has dry floor in plain reach for only %d of the %d %s; draw more", index, count,
                are_starts ? "route.starts" : "route.goals");
        if (are_starts)
            dungeon->starts.items[dungeon->starts.count++] = (digdun_start){.cell = cell};
        else
            dungeon->goals.items[dungeon->goals.count++] = (digdun_goal){.cell = cell};
        if (index == 0)
            middle =
                (ddn_place){2 * dungeon->cells.items[cell].x, 2 * dungeon->cells.items[cell].z};
    }
    return DIGDUN_OK;
}
