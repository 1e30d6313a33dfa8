/* Copying a dungeon, list by list. */
#include "lists.h"
#include "tallies.h"

static bool copy_list(digdun_dungeon *copy, const digdun_dungeon *original, const ddn_list *list,
                      int32_t more_cells) {
    const ddn_records from = ddn_records_of(original, list->offset);
    if (from.count == 0 || list->offset == DDN_LIST(doorways))
        return true;
    const bool is_by_cell = list->offset == DDN_LIST(cells) || list->offset == DDN_LIST(grounds) ||
                            list->offset == DDN_LIST(columns.next);
    ddn_records to = {0};
    to.items = ddn_array_grow(&copy->memory, NULL, 0, &to.capacity,
                              from.count + (is_by_cell ? more_cells : 0), list->record_size);
    if (!to.items)
        return false;
    to.count = from.count;
    memcpy(to.items, from.items, (size_t)from.count * list->record_size);
    ddn_store_records(copy, list->offset, to);
    return true;
}

/* Placements and tallies borrow their names from the dungeon's settings. */
static void borrow_own_names(digdun_dungeon *copy) {
    for (int32_t index = 0; index < copy->placements.count; index++) {
        ddn_placement *placement = &copy->placements.items[index];
        placement->record.name =
            ddn_units_in_use(&copy->settings.units).items[placement->unit].record.name;
    }
    for (int32_t index = 0; index < copy->tallies.count; index++) {
        digdun_tally *tally = &copy->tallies.items[index];
        const digdun_tally blank = ddn_blank_tally(copy, ddn_tally_named(copy, tally->name));
        tally->name = blank.name;
        tally->option = blank.option;
    }
}

digdun_dungeon *ddn_dungeon_copy(ddn_memory *sponsor, const digdun_dungeon *original,
                                 int32_t more_cells) {
    digdun_dungeon *copy = ddn_dungeon_create(sponsor, &original->settings, original->seed);
    if (!copy)
        return NULL;
    digdun_dungeon whole = *original;
    whole.memory = copy->memory;
    whole.settings = copy->settings;
    *copy = whole;
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++)
        ddn_store_records(copy, list->offset, (ddn_records){0});
    for (const ddn_list *list = ddn_lists; list < ddn_lists + ddn_list_count; list++) {
        if (!copy_list(copy, original, list, more_cells)) {
            digdun_dungeon_destroy(copy);
            return NULL;
        }
    }
    borrow_own_names(copy);
    return copy;
}
