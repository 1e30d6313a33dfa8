#include "unit_roles.h"

#include "../build/distances.h"

int32_t ddn_role_of(const digdun_dungeon *dungeon, int32_t placement) {
    if (placement == DIGDUN_NONE)
        return DIGDUN_ROLE_NONE;
    const int32_t unit = dungeon->placements.items[placement].unit;
    return ddn_units_in_use(&dungeon->settings.units).items[unit].record.role;
}

int32_t ddn_placement_with_role(const digdun_dungeon *dungeon, int32_t role) {
    /* The built-in units have no roles. */
    for (int32_t index = 0; dungeon->settings.units.count > 0 && index < dungeon->placements.count;
         index++) {
        if (ddn_role_of(dungeon, index) == role)
            return index;
    }
    return DIGDUN_NONE;
}

bool ddn_roles_limit_ends(const digdun_dungeon *dungeon) {
    return ddn_placement_with_role(dungeon, DIGDUN_ROLE_HUB) != DIGDUN_NONE ||
           ddn_placement_with_role(dungeon, DIGDUN_ROLE_SIDE) != DIGDUN_NONE;
}

/* The hub's cells begin at a distance that no search can lower, so none passes through them. */
static digdun_status flag_sides_of_hub(ddn_build *build, const digdun_placement *hub, int32_t start,
                                       int32_t *by_cell) {
    const int32_t count = build->dungeon->cells.count;
    int32_t *distances = ddn_scratch_take_filled(build->scratch, count, DDN_FAR);
    if (!distances)
        return ddn_no_memory(build);
    for (int32_t cell = hub->first_cell; cell < hub->first_cell + hub->cell_count; cell++)
        distances[cell] = 0;
    distances[start] = 0;
    DDN_TRY(ddn_spread_distances(build, &start, 1, distances));
    for (int32_t cell = 0; cell < count; cell++)
        by_cell[cell] |= distances[cell] == DDN_FAR ? DDN_NO_START_HERE : DDN_NO_GOAL_HERE;
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}

digdun_status ddn_flag_by_roles(ddn_build *build, int32_t start, int32_t *by_cell) {
    const digdun_dungeon *dungeon = build->dungeon;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const int32_t role = ddn_role_of(dungeon, index);
        if (role != DIGDUN_ROLE_HUB && role != DIGDUN_ROLE_SIDE)
            continue;
        const digdun_placement *unit = &dungeon->placements.items[index].record;
        for (int32_t cell = unit->first_cell; cell < unit->first_cell + unit->cell_count; cell++)
            by_cell[cell] |= DDN_NO_END_HERE;
    }
    const int32_t hub = ddn_placement_with_role(dungeon, DIGDUN_ROLE_HUB);
    return hub == DIGDUN_NONE
               ? DIGDUN_OK
               : flag_sides_of_hub(build, &dungeon->placements.items[hub].record, start, by_cell);
}
