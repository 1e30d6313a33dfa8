#include "terraces.h"

#include "../dungeon/flights.h"
#include "reshaping.h"

typedef struct terracing {
    ddn_build *build;
    int32_t max_rise;
    bool moved_an_extreme; /* a floor that was the dungeon's lowest or highest */
} terracing;

static bool try_plan(terracing *work, ddn_reshaping *plan) {
    const ddn_extent *extent = &work->build->dungeon->extent;
    if (!ddn_try_reshaping(work->build, plan))
        return false;
    for (int32_t index = 0; index < plan->count; index++)
        work->moved_an_extreme |= plan->changes[index].floor == extent->lowest_floor ||
                                  plan->changes[index].floor == extent->highest_floor;
    return true;
}

/* Junctions stay as well: moving one would add a slope in a sense that a weight of 0 forbids. */
static bool is_plain_corridor(const ddn_cell *cells, int32_t index) {
    const ddn_cell *cell = &cells[index];
    if (ddn_kind(cell) != DIGDUN_CELL_CORRIDOR || (cell->traits & DDN_LOOP) ||
        ddn_link_count(cell) > 2)
        return false;
    for (int32_t side = 0; side < 4; side++) {
        if (cell->links[side] != DIGDUN_NONE &&
            ddn_kind(&cells[cell->links[side]]) == DIGDUN_CELL_HUB)
            return false;
    }
    return true;
}

/* The side by which a plain corridor goes on, entered heading this way; none at a dead end. */
static int32_t onward_side(const ddn_cell *cell, int32_t heading) {
    for (int32_t side = 0; side < 4; side++) {
        if (side != ddn_opposite(heading) && cell->links[side] != DIGDUN_NONE)
            return side;
    }
    return DIGDUN_NONE;
}

/* Plans `floor` for a cell at the end of a lift, and as little change along the corridor beyond it
 * as keeps every link a slope. `floor_behind` is what the lift's other end is to have. */
static bool plan_corridor(const terracing *work, ddn_reshaping *plan, int32_t cell, int32_t heading,
                          int32_t floor, int32_t floor_behind) {
    const ddn_build *build = work->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t limit = build->settings->leveling.max_slope_rise;
    for (;;) {
        bool changes = floor != cells[cell].floor;
        if (!is_plain_corridor(cells, cell))
            return !changes;
        if (changes && !ddn_plan_floor(plan, cell, floor))
            return false;
        int32_t side = onward_side(&cells[cell], heading);
        if (side == DIGDUN_NONE)
            return true;
        int32_t next = cells[cell].links[side];
        /* Another lift has its own turn; until then it only has to stay within the limit. */
        bool is_lift = ddn_abs(cells[next].floor - cells[cell].floor) > limit;
        int32_t most = is_lift ? ddn_max(work->max_rise, limit) : limit;
        int32_t next_floor = ddn_clamp(cells[next].floor, floor - most, floor + most);
        /* Slopes before and after a turn share a corner. */
        if (side != heading && !is_lift && ddn_abs(floor - floor_behind) <= limit)
            next_floor = ddn_clamp(next_floor, floor_behind - limit, floor_behind + limit);
        /* A straight flight waits for a foot that has nothing beside it. */
        if (build->settings->leveling.straight && !is_lift &&
            ddn_has_link_across(&cells[next_floor > floor ? cell : next], side))
            next_floor = floor;
        if (!changes && next_floor == cells[next].floor)
            return true;
        floor_behind = floor;
        floor = next_floor;
        cell = next;
        heading = side;
    }
}

/* Tries each way of sharing the excess between the two sides, cutting before filling. */
static void terrace_lift(terracing *work, int32_t lower, int32_t side) {
    const ddn_build *build = work->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t limit = build->settings->leveling.max_slope_rise;
    const int32_t upper = cells[lower].links[side];
    for (int32_t foot = cells[lower].floor; foot + limit <= cells[upper].floor; foot++) {
        ddn_reshaping plan;
        plan.count = 0;
        if (plan_corridor(work, &plan, upper, side, foot + limit, foot) &&
            plan_corridor(work, &plan, lower, ddn_opposite(side), foot, foot + limit) &&
            try_plan(work, &plan))
            return;
    }
}

/* A cell between two upward slopes would have all four corners raised. */
static void fill_dip(terracing *work, int32_t cell) {
    const ddn_build *build = work->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    for (int32_t side = 0; side < 2; side++) {
        int32_t before = cells[cell].links[side];
        int32_t after = cells[cell].links[ddn_opposite(side)];
        if (before == DIGDUN_NONE || after == DIGDUN_NONE)
            continue;
        int32_t level = ddn_min(cells[before].floor, cells[after].floor);
        if (level <= cells[cell].floor || !is_plain_corridor(cells, cell))
            continue;
        ddn_reshaping plan;
        plan.count = 0;
        ddn_plan_floor(&plan, cell, level);
        try_plan(work, &plan);
    }
}

/* Whether the cell is the foot of a lift or lies in a dip. Most shafts are neither, and this tells
 * them with no branch. */
static bool needs_terracing(const ddn_cell *cells, int32_t cell, int32_t max_slope_rise) {
    int32_t rises[4];
    bool lift = false;
    for (int32_t side = 0; side < 4; side++) {
        rises[side] = cells[ddn_linked_or_self(cells, cell, side)].floor - cells[cell].floor;
        lift |= rises[side] > max_slope_rise;
    }
    return lift | (ddn_max(ddn_min(rises[0], rises[2]), ddn_min(rises[1], rises[3])) > 0);
}

static void terrace_shaft(terracing *work, int32_t cell) {
    const ddn_build *build = work->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    for (int32_t side = 0; side < 4; side++) {
        if (cells[ddn_linked_or_self(cells, cell, side)].floor - cells[cell].floor >
            build->settings->leveling.max_slope_rise)
            terrace_lift(work, cell, side);
    }
    fill_dip(work, cell);
}

digdun_status ddn_terrace(ddn_build *build, int32_t max_rise) {
    const digdun_leveling_config *leveling = &build->settings->leveling;
    if (!leveling->terrace || leveling->max_slope_rise == 0)
        return DIGDUN_OK;
    const ddn_cell *cells = build->dungeon->cells.items;
    const ddn_indices *shafts = build->shafts;
    terracing work = {.build = build, .max_rise = max_rise};
    /* Terracing lists further shafts, but only below slopes. */
    const int32_t count = shafts->count;
    for (int32_t index = 0; index < count; index++) {
        int32_t cell = ddn_visit_shaft(build, index);
        if (needs_terracing(cells, cell, leveling->max_slope_rise))
            terrace_shaft(&work, cell);
        DDN_TRY(ddn_tick(build, 8, index, 2 * count));
    }
    if (work.moved_an_extreme)
        ddn_measure_heights(build->dungeon);
    return DIGDUN_OK;
}
