#include "dungeon.h"

#include "../base/sort.h"
#include "lists.h"

digdun_dungeon *ddn_dungeon_create(ddn_memory *sponsor, const ddn_settings *settings,
                                   uint64_t seed) {
    ddn_memory memory = ddn_memory_sponsored_by(sponsor);
    digdun_dungeon *dungeon = ddn_allocate(&memory, sizeof *dungeon);
    if (!dungeon)
        return NULL;
    *dungeon = (digdun_dungeon){.memory = memory, .seed = seed, .hub = DIGDUN_NONE};
    if (!ddn_settings_copy(&dungeon->settings, &dungeon->memory, settings)) {
        digdun_dungeon_destroy(dungeon);
        return NULL;
    }
    return dungeon;
}

void ddn_dungeon_clear(digdun_dungeon *dungeon) {
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        ddn_records records = ddn_records_of(dungeon, list->offset);
        records.count = 0;
        ddn_store_records(dungeon, list->offset, records);
    }
    dungeon->loops = 0;
    dungeon->save_format = 0;
    dungeon->extent =
        (ddn_extent){{INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN}, INT32_MAX, INT32_MIN, INT32_MIN};
}

void digdun_dungeon_destroy(digdun_dungeon *dungeon) {
    if (!dungeon)
        return;
    ddn_memory memory = dungeon->memory;
    ddn_settings_free(&dungeon->settings, &memory);
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        const ddn_records records = ddn_records_of(dungeon, list->offset);
        if (records.items)
            ddn_release(&memory, records.items, (size_t)records.capacity * list->record_size);
    }
    ddn_release(&memory, dungeon, sizeof *dungeon);
}

int32_t ddn_room_of(const digdun_dungeon *dungeon, int32_t cell) {
    return ddn_last_at_most(dungeon->rooms.items, dungeon->rooms.count, sizeof(ddn_room),
                            offsetof(ddn_room, record.first_cell), cell);
}

int32_t ddn_placement_of(const digdun_dungeon *dungeon, int32_t cell) {
    const int32_t last =
        ddn_last_at_most(dungeon->placements.items, dungeon->placements.count,
                         sizeof(ddn_placement), offsetof(ddn_placement, record.first_cell), cell);
    if (last < 0)
        return DIGDUN_NONE;
    const digdun_placement *record = &dungeon->placements.items[last].record;
    return cell - record->first_cell < record->cell_count ? last : DIGDUN_NONE;
}

void ddn_flag_occupied(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag) {
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        by_cell[dungeon->starts.items[index].cell] |= flag;
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        by_cell[dungeon->goals.items[index].cell] |= flag;
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        by_cell[dungeon->gates.items[index].key] |= flag;
    for (int32_t index = 0; index < dungeon->markers.count; index++)
        by_cell[dungeon->markers.items[index].cell] |= flag;
}

void ddn_flag_doors_and_pools(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag) {
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++)
        by_cell[cell] |= dungeon->grounds.items[cell] != DIGDUN_GROUND_DRY ? flag : 0;
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        by_cell[dungeon->barriers.items[index].from] |= flag;
}

void ddn_flag_bars(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag) {
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        by_cell[dungeon->gates.items[index].from] |= flag;
        by_cell[dungeon->gates.items[index].to] |= flag;
    }
    for (int32_t index = 0; index < dungeon->barriers.count; index++) {
        by_cell[dungeon->barriers.items[index].from] |= flag;
        by_cell[dungeon->barriers.items[index].to] |= flag;
    }
}

bool ddn_has_letter(const digdun_dungeon *dungeon, int32_t cell) {
    int32_t last = ddn_last_at_most(dungeon->markers.items, dungeon->markers.count,
                                    sizeof(ddn_marker), offsetof(ddn_marker, cell), cell);
    return last >= 0 && dungeon->markers.items[last].cell == cell;
}
