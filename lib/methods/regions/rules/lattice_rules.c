/* How regions lie on the lattice, and the order in which they grew. */
#include "../../../base/sort.h"
#include "regions_rules.h"

typedef struct lattice {
    const ddn_inspection *inspection;
    const digdun_regions_config *config;
    const digdun_region *regions;
    int32_t count;
    int32_t *order; /* the ordinals, by row and column */
} lattice;

static ddn_place place_of(const digdun_region *region) {
    return (ddn_place){region->column, region->row};
}

static int32_t ahead_of(const digdun_region *region, ddn_place place) {
    return region->row != place.z ? region->row - place.z : region->column - place.x;
}

static bool precedes(const void *context, int32_t first, int32_t second) {
    const digdun_region *regions = context;
    int32_t ahead = ahead_of(&regions[first], place_of(&regions[second]));
    return ahead != 0 ? ahead < 0 : first < second;
}

/* The earliest region at a place, or DIGDUN_NONE. */
static int32_t region_at(const lattice *grid, ddn_place place) {
    int32_t low = 0;
    int32_t high = grid->count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (ahead_of(&grid->regions[grid->order[middle]], place) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return ahead_of(&grid->regions[grid->order[low]], place) == 0 ? grid->order[low] : DIGDUN_NONE;
}

static int32_t region_beside(const lattice *grid, ddn_place place, int32_t side) {
    return region_at(grid, ddn_offset(place, side, 1, 0));
}

static digdun_status verify_place(const lattice *grid, int32_t ordinal) {
    const digdun_region *region = &grid->regions[ordinal];
    if (region_at(grid, place_of(region)) != ordinal)
        return ddn_broken(grid->inspection, "lattice", DIGDUN_NONE,
                          "region %d is in the place of another", ordinal);
    bool joins_parent = false;
    for (int32_t side = 0; side < 4; side++) {
        int32_t other = region->doors[side];
        if (other == DIGDUN_NONE)
            continue;
        if (other != region_beside(grid, place_of(region), side))
            return ddn_broken(grid->inspection, "lattice", DIGDUN_NONE,
                              "region %d has a door to %d, which is not there", ordinal, other);
        joins_parent |= other == region->parent;
    }
    bool rooted = ordinal == 0 ? region->column == 0 && region->row == 0 : joins_parent;
    if (!rooted || region->parent >= ordinal)
        return ddn_broken(grid->inspection, "lattice", DIGDUN_NONE,
                          "region %d neither begins the lattice nor joins an earlier parent",
                          ordinal);
    return DIGDUN_OK;
}

static bool is_shortcut(const lattice *grid, int32_t earlier, int32_t later) {
    int32_t gap = grid->config->max_ordinal_gap;
    return gap != 0 && later - earlier >= gap;
}

/* Against the earlier regions beside it, other than its parent. */
static digdun_status verify_neighbours(const lattice *grid, int32_t ordinal, int32_t *loops) {
    const digdun_region *region = &grid->regions[ordinal];
    int32_t percent = grid->config->loop_percent;
    for (int32_t side = 0; side < 4; side++) {
        int32_t other = region_beside(grid, place_of(region), side);
        if (other == DIGDUN_NONE || other > ordinal || other == region->parent)
            continue;
        if (is_shortcut(grid, other, ordinal))
            return ddn_broken(grid->inspection, "shortcuts", DIGDUN_NONE,
                              "region %d is beside %d, with regions.max_ordinal_gap %d", ordinal,
                              other, grid->config->max_ordinal_gap);
        bool joined = region->doors[side] == other;
        /* A keep-out area may lie between the two. */
        if (joined ? percent == 0
                   : percent == 100 && grid->inspection->settings->keep_out.count == 0)
            return ddn_broken(grid->inspection, "loops", DIGDUN_NONE,
                              "region %d has %s door to %d, with regions.loop_percent %d", ordinal,
                              joined ? "a" : "no", other, percent);
        *loops += joined;
    }
    return DIGDUN_OK;
}

/* Whether region `next` could have grown from `parent` at this place. */
static bool was_eligible(const lattice *grid, ddn_place place, int32_t parent, int32_t next) {
    if (ddn_in_range(region_at(grid, place), 0, next))
        return false;
    for (int32_t side = 0; side < 4; side++) {
        int32_t other = region_beside(grid, place, side);
        if (ddn_in_range(other, 0, next) && other != parent && is_shortcut(grid, other, next))
            return false;
    }
    return true;
}

static bool could_grow(const lattice *grid, int32_t parent, int32_t next) {
    for (int32_t side = 0; side < 4; side++)
        if (was_eligible(grid, ddn_offset(place_of(&grid->regions[parent]), side, 1, 0), parent,
                         next))
            return true;
    return false;
}

/* A region that is passed over has no eligible place, and never has one again. The result does
 * not show which places the bounds ruled out, so with bounds only the second half is checked. */
static digdun_status verify_growth(const lattice *grid) {
    const ddn_settings *settings = grid->inspection->settings;
    bool unbounded =
        settings->bounds.width == 0 && settings->bounds.depth == 0 && settings->keep_out.count == 0;
    int32_t *waiting = ddn_scratch_take(grid->inspection->scratch, grid->count);
    if (!waiting)
        return ddn_inspection_no_memory(grid->inspection);
    int32_t top = 0;
    waiting[0] = 0;
    for (int32_t next = 1; next < grid->count; next++) {
        int32_t parent = grid->regions[next].parent;
        if (parent != grid->regions[next - 1].parent) {
            while (waiting[top] > parent && !(unbounded && could_grow(grid, waiting[top], next)))
                top--;
            if (waiting[top] != parent)
                return ddn_broken(grid->inspection, "growth", DIGDUN_NONE,
                                  "region %d grew from %d, when it was the turn of %d", next,
                                  parent, waiting[top]);
        }
        waiting[++top] = next;
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_lattice(const ddn_inspection *inspection) {
    const lattice grid = {
        inspection, &inspection->settings->regions, inspection->dungeon->regions.items,
        inspection->dungeon->regions.count,
        ddn_scratch_take(inspection->scratch, inspection->dungeon->regions.count)};
    if (!grid.order)
        return ddn_inspection_no_memory(inspection);
    for (int32_t ordinal = 0; ordinal < grid.count; ordinal++)
        grid.order[ordinal] = ordinal;
    ddn_sort(grid.order, grid.count, precedes, grid.regions);

    int32_t loops = 0;
    for (int32_t ordinal = 0; ordinal < grid.count; ordinal++) {
        DDN_TRY(verify_place(&grid, ordinal));
        DDN_TRY(verify_neighbours(&grid, ordinal, &loops));
    }
    DDN_TRY(ddn_verify_loop_count(inspection, loops));
    return verify_growth(&grid);
}
