#include "../methods/registry.h"
#include "../verify/rules.h"

static digdun_status verify_rules(const ddn_inspection *inspection) {
    DDN_TRY(ddn_verify_space(inspection));
    DDN_TRY(ddn_verify_ground(inspection));
    DDN_TRY(ddn_verify_ways(inspection));
    DDN_TRY(ddn_verify_room_lists(inspection));
    DDN_TRY(ddn_verify_method(inspection));
    return ddn_verify_finishing(inspection);
}

digdun_status digdun_verify(const digdun_dungeon *dungeon, digdun_error *error) {
    if (!dungeon)
        return ddn_fail_null(error, "the dungeon");
    ddn_inspection inspection = {
        .dungeon = dungeon,
        .settings = &dungeon->settings,
        .cells = dungeon->cells.items,
        .count = dungeon->cells.count,
        .error = error,
    };
    DDN_TRY(ddn_verify_records(&inspection));

    /* A copy of the account, since other threads may be reading the dungeon. */
    ddn_memory memory = dungeon->memory;
    size_t size = 3 * sizeof(int32_t) * (size_t)inspection.count;
    int32_t *scratch = ddn_allocate(&memory, size);
    if (!scratch)
        return ddn_out_of_memory(&memory, error);
    inspection.memory = &memory;
    inspection.by_place = scratch;
    inspection.distance = inspection.by_place + inspection.count;
    inspection.queue = inspection.distance + inspection.count;

    digdun_status status = verify_rules(&inspection);
    ddn_release(&memory, scratch, size);
    return status;
}
