#include "drawn_ends.h"

#include "../../../build/walks.h"
#include "../../../stages/unit_roles.h"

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
