/* Where air and rock may be: headroom, slab, links, diagonals and bounds. */
#include "../place_order.h"
#include "../rules.h"

static digdun_status verify_headroom(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    int32_t headroom = inspection->settings->world.headroom;
    if (cell->height < headroom)
        return ddn_broken(inspection, "headroom", index, "is %d steps high, not %d", cell->height,
                          headroom);
    for (int32_t side = 0; side < 4; side++) {
        int32_t other = cell->links[side];
        if (other >= 0 && ddn_ceiling(cell) - inspection->cells[other].floor < headroom)
            return ddn_broken(inspection, "headroom", index,
                              "has an opening to cell %d that is under %d steps high", other,
                              headroom);
    }
    return DIGDUN_OK;
}

static digdun_status verify_slabs(const ddn_inspection *inspection) {
    for (int32_t place = 1; place < inspection->count; place++) {
        int32_t below = inspection->by_place[place - 1];
        int32_t above = inspection->by_place[place];
        const ddn_cell *lower = &inspection->cells[below];
        const ddn_cell *upper = &inspection->cells[above];
        if (lower->x != upper->x || lower->z != upper->z)
            continue;
        if (!inspection->settings->world.overpasses)
            return ddn_broken(inspection, "slab", above,
                              "lies above cell %d, though dungeon.overpasses is off", below);
        if (ddn_spans_meet(lower, upper))
            return ddn_broken(inspection, "slab", above, "has no rock between it and cell %d",
                              below);
    }
    return DIGDUN_OK;
}

/* That linked cells meet follows from the headroom of their opening. */
static digdun_status verify_links_made(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    for (int32_t side = 0; side < 4; side++) {
        int32_t link = cell->links[side];
        if (link < 0)
            continue;
        const ddn_cell *other = &inspection->cells[link];
        if (other->x != cell->x + ddn_side_x(side) || other->z != cell->z + ddn_side_z(side))
            return ddn_broken(inspection, "links", index,
                              "links to cell %d, which is not at that side", link);
        if (other->links[ddn_opposite(side)] != index)
            return ddn_broken(inspection, "links", index,
                              "links to cell %d, which does not link back", link);
    }
    return DIGDUN_OK;
}

/* Without overpasses the dungeon is a tile map, in which neighbours are linked at any height. */
static digdun_status verify_links_due(const ddn_inspection *inspection, int32_t side) {
    ddn_meetings pair = {.dx = ddn_side_x(side),
                         .dz = ddn_side_z(side),
                         .at_any_height = !inspection->settings->world.overpasses};
    while (ddn_next_meeting(inspection, &pair))
        if (inspection->cells[pair.first].links[side] != pair.second)
            return ddn_broken(inspection, "links", pair.first,
                              "is beside cell %d and not linked to it", pair.second);
    return DIGDUN_OK;
}

/* Placements that are out of order give a wrong answer here, and break a later rule. */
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

digdun_status ddn_verify_space(const ddn_inspection *inspection) {
    for (int32_t cell = 0; cell < inspection->count; cell++) {
        DDN_TRY(verify_bounds(inspection, cell));
        DDN_TRY(verify_links_made(inspection, cell));
        DDN_TRY(verify_headroom(inspection, cell));
    }
    ddn_sort_by_place(inspection);
    DDN_TRY(verify_slabs(inspection));
    DDN_TRY(verify_links_due(inspection, DIGDUN_EAST));
    DDN_TRY(verify_links_due(inspection, DIGDUN_SOUTH));
    DDN_TRY(verify_diagonals(inspection, DIGDUN_EAST));
    return verify_diagonals(inspection, DIGDUN_WEST);
}
