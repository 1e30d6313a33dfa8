#include "navigator.h"

#include "bridges.h"
#include "view.h"

#include <string.h>

static size_t count_lift_ends(const digdun_dungeon *dungeon) {
    size_t ends = 0;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        for (int32_t side = 0; side < 4; side++)
            ends += ddn_is_lift(dungeon, &dungeon->cells.items[cell], side);
    return ends;
}

/* Gives out the next part of a block, or only measures it if there is no block yet. */
static void *carve(digdun_navigator *navigator, unsigned char *block, size_t size) {
    const size_t at = navigator->size;
    navigator->size += size;
    return block ? block + at : NULL;
}

/* The widest items come first, which keeps all of them aligned. */
static void lay_out(digdun_navigator *navigator, unsigned char *block, size_t lift_ends) {
    const size_t count = (size_t)navigator->count;
    const size_t by_cell = count * sizeof(int32_t);
    navigator->size = sizeof *navigator;
    navigator->beams = carve(navigator, block, sizeof(ddn_beam) * 2 * DDN_BEAMS_PER_FRONT);
    navigator->subtrees = carve(navigator, block, count * sizeof(ddn_subtree));
    ddn_flood *floods[] = {&navigator->field, &navigator->search};
    for (int32_t i = 0; i < 2; i++) {
        floods[i]->costs = carve(navigator, block, by_cell);
        floods[i]->reached = carve(navigator, block, by_cell + sizeof(int32_t));
        if (block)
            memset(floods[i]->costs, 0xFF, by_cell);
    }
    for (int32_t i = 0; i < DDN_COUNT(navigator->spare); i++)
        navigator->spare[i] = carve(navigator, block, by_cell);
    navigator->rides = carve(navigator, block, lift_ends * sizeof(int32_t));
    uint16_t *obstacles = carve(navigator, block, count * sizeof *obstacles);
    navigator->features = carve(navigator, block, count);
    bool *is_open =
        carve(navigator, block, (size_t)navigator->dungeon->barriers.count * sizeof *is_open);
    if (block)
        navigator->crossings = ddn_note_crossings(navigator->dungeon, obstacles, is_open);
}

static void note_cells(digdun_navigator *navigator) {
    for (int32_t cell = 0; cell < navigator->count; cell++) {
        navigator->features[cell] = 0;
        navigator->tallest_air = ddn_max(navigator->tallest_air, navigator->cells[cell].height);
    }
}

static void note_props(digdun_navigator *navigator) {
    const digdun_dungeon *dungeon = navigator->dungeon;
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        const ddn_marker *marker = &dungeon->markers.items[i];
        if (marker->kind == DIGDUN_MARKER_PILLAR)
            navigator->features[marker->cell] |= DDN_HAS_PILLAR;
        if (marker->kind == DIGDUN_MARKER_FOUNTAIN)
            navigator->features[marker->cell] |= DDN_HAS_FOUNTAIN;
    }
}

static void note_landmarks(digdun_navigator *navigator) {
    const digdun_dungeon *dungeon = navigator->dungeon;
    const int32_t tallest_cell = navigator->tallest_air;
    for (int32_t i = 0; i < dungeon->landmarks.count; i++) {
        const digdun_landmark *landmark = &dungeon->landmarks.items[i].record;
        const ddn_box near = ddn_box_grown(ddn_box_of(landmark->area), 1);
        for (int32_t z = near.north; z <= near.south; z++) {
            for (int32_t x = near.west; x <= near.east; x++) {
                ddn_column_scan scan = ddn_scan_column(
                    dungeon, x, z, landmark->floor - tallest_cell, landmark->ceiling);
                for (int32_t cell; (cell = ddn_scan_next(&scan)) != DIGDUN_NONE;)
                    navigator->features[cell] |= DDN_NEAR_LANDMARK;
            }
        }
        navigator->tallest_air =
            ddn_max(navigator->tallest_air, tallest_cell + landmark->ceiling - landmark->floor);
    }
}

digdun_status digdun_navigator_create(const digdun_dungeon *dungeon, digdun_navigator **navigator,
                                      digdun_error *error) {
    if (navigator)
        *navigator = NULL;
    if (!dungeon || !navigator)
        return ddn_fail_null(error, dungeon ? "the place for the navigator" : "the dungeon");
    /* A copy of the account, since other threads may be reading the dungeon. */
    digdun_navigator plan = {.memory = dungeon->memory,
                             .dungeon = dungeon,
                             .cells = dungeon->cells.items,
                             .count = dungeon->cells.count};
    const size_t lift_ends = count_lift_ends(dungeon);
    lay_out(&plan, NULL, lift_ends);
    digdun_navigator *made = ddn_allocate(&plan.memory, plan.size);
    if (!made)
        return ddn_out_of_memory(&plan.memory, error);
    *made = plan;
    lay_out(made, (unsigned char *)made, lift_ends);
    note_cells(made);
    note_props(made);
    note_landmarks(made);
    ddn_note_bridges(made);
    *navigator = made;
    return DIGDUN_OK;
}

void digdun_navigator_destroy(digdun_navigator *navigator) {
    if (!navigator)
        return;
    ddn_memory memory = navigator->memory;
    ddn_release(&memory, navigator, navigator->size);
}

static bool can_be_opened(const digdun_navigator *navigator, int32_t barrier) {
    return navigator && ddn_in_range(barrier, 0, navigator->dungeon->barriers.count) &&
           navigator->dungeon->barriers.items[barrier].kind != DIGDUN_BARRIER_ONE_WAY;
}

digdun_status digdun_open_barrier(digdun_navigator *navigator, int32_t barrier, int32_t is_open,
                                  digdun_error *error) {
    if (!navigator)
        return ddn_fail_null(error, "the navigator");
    if (!can_be_opened(navigator, barrier))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "barrier",
                        "%d is no door or secret door among the %d barriers", barrier,
                        navigator->dungeon->barriers.count);
    navigator->crossings.is_open[barrier] = is_open != 0;
    return DIGDUN_OK;
}

int32_t digdun_barrier_is_open(const digdun_navigator *navigator, int32_t barrier) {
    return can_be_opened(navigator, barrier) && navigator->crossings.is_open[barrier];
}

digdun_status ddn_open_cell_list(ddn_cell_list *list, int32_t *cells, int32_t capacity,
                                 int32_t *count, digdun_error *error) {
    list->cells = cells;
    list->capacity = capacity;
    list->count = count;
    if (!count || (!cells && capacity > 0))
        return ddn_fail_null(error, count ? "the place for the cells" : "the place for the count");
    if (capacity < 0)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "capacity", "%d is below 0", capacity);
    *count = 0;
    return DIGDUN_OK;
}

digdun_status ddn_require_cell(const digdun_navigator *navigator, const char *name, int32_t cell,
                               digdun_error *error) {
    if (!navigator)
        return ddn_fail_null(error, "the navigator");
    if (!ddn_is_cell(navigator->dungeon, cell))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, name,
                        "there is no cell %d; they are numbered 0 to %d", cell,
                        navigator->count - 1);
    return DIGDUN_OK;
}
