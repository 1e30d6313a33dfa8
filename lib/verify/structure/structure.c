#include "structure.h"

#include "../place_order.h"
#include "rules.h"

static digdun_status inspect(ddn_inspection *inspection, const ddn_rules_fn *further) {
    static const ddn_rules_fn rules[] = {ddn_verify_space,
                                         ddn_verify_ground,
                                         ddn_verify_barriers,
                                         ddn_verify_pools,
                                         ddn_verify_ways,
                                         ddn_verify_room_lists,
                                         ddn_verify_placement_lists,
                                         ddn_verify_landmarks,
                                         ddn_verify_gates,
                                         ddn_verify_markers,
                                         NULL};
    DDN_TRY(ddn_verify_records(inspection));
    DDN_TRY(ddn_sort_by_place(inspection));
    DDN_TRY(ddn_apply_rules(inspection, rules));
    return ddn_apply_rules(inspection, further);
}

digdun_status ddn_inspect(const digdun_dungeon *dungeon, const ddn_rules_fn *further,
                          digdun_error *error) {
    /* A copy of the account, since other threads may be reading the dungeon. */
    ddn_memory memory = dungeon->memory;
    ddn_scratch scratch = {.memory = &memory};
    ddn_inspection inspection = {
        .dungeon = dungeon,
        .settings = &dungeon->settings,
        .cells = dungeon->cells.items,
        .count = dungeon->cells.count,
        .error = error,
        .scratch = &scratch,
    };
    const digdun_status status = inspect(&inspection, further);
    ddn_scratch_free(&scratch);
    return status;
}
