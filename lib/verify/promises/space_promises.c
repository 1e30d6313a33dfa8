/* Where generation keeps the cells: bounds and diagonals. */
#include "../place_order.h"
#include "promises.h"

static bool share_a_unit(const ddn_inspection *inspection, int32_t a, int32_t b) {
    const ddn_placement *placements = inspection->dungeon->placements.items;
    int32_t low = 0;
    int32_t high = inspection->dungeon->placements.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        const digdun_placement *unit = &placements[middle].record;
        if (ddn_in_range(a, unit->first_cell, unit->cell_count))
            return ddn_in_range(b, unit->first_cell, unit->cell_count);
        if (a < unit->first_cell)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}

/* Towards the south-east or the south-west, as `side` is east or west. */
static digdun_status verify_diagonals(const ddn_inspection *inspection, int32_t side) {
    ddn_meetings pair = {.dx = ddn_side_x(side), .dz = 1};
    while (ddn_next_meeting(inspection, &pair)) {
        const int32_t *north = inspection->cells[pair.first].links;
        const int32_t *south = inspection->cells[pair.second].links;
        if (north[side] >= 0 && north[side] == south[DIGDUN_NORTH])
            continue;
        if (north[DIGDUN_SOUTH] >= 0 && north[DIGDUN_SOUTH] == south[ddn_opposite(side)])
            continue;
        if (share_a_unit(inspection, pair.first, pair.second))
            continue;
        return ddn_broken(inspection, "diagonals", pair.first,
                          "meets cell %d at an edge, with no neighbour in common", pair.second);
    }
    return DIGDUN_OK;
}

static bool in_bound(int32_t value, int32_t size) {
    return size == 0 || ddn_in_range(value, -(size / 2), size);
}

static bool in_plan(const digdun_bounds_config *bounds, ddn_place place) {
    return in_bound(place.x, bounds->width) && in_bound(place.z, bounds->depth);
}

static const digdun_rect *keep_out_at(const ddn_rects *keep_out, ddn_place place) {
    for (int32_t i = 0; i < keep_out->count; i++) {
        const digdun_rect *area = &keep_out->items[i];
        if (ddn_in_range(place.x, area->x, area->width) &&
            ddn_in_range(place.z, area->z, area->depth))
            return area;
    }
    return NULL;
}

bool ddn_may_hold_air(const ddn_inspection *inspection, ddn_place place) {
    return in_plan(&inspection->settings->bounds, place) &&
           !keep_out_at(&inspection->settings->keep_out, place);
}

static digdun_status verify_bounds(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    const digdun_bounds_config *bounds = &inspection->settings->bounds;
    if (!in_plan(bounds, ddn_place_of(cell)) || !in_bound(cell->floor, bounds->height))
        return ddn_broken(inspection, "bounds", index, "is outside width %d, depth %d, height %d",
                          bounds->width, bounds->depth, bounds->height);
    const digdun_rect *area = keep_out_at(&inspection->settings->keep_out, ddn_place_of(cell));
    if (area)
        return ddn_broken(inspection, "bounds", index, "is in the keep-out area %d,%d,%d,%d",
                          area->x, area->z, area->width, area->depth);
    return DIGDUN_OK;
}

digdun_status ddn_verify_space_promises(const ddn_inspection *inspection) {
    for (int32_t cell = 0; cell < inspection->count; cell++)
        DDN_TRY(verify_bounds(inspection, cell));
    DDN_TRY(verify_diagonals(inspection, DIGDUN_EAST));
    return verify_diagonals(inspection, DIGDUN_WEST);
}
