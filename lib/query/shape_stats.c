#include "shape_stats.h"

#include "../base/random.h"

enum {
    LARGE_LOOP = 10
};

static int32_t safe_link(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    const int32_t next = cell == DIGDUN_NONE ? cell : dungeon->cells.items[cell].links[side & 3];
    return next == DIGDUN_NONE || ddn_hazard(dungeon, next) ? DIGDUN_NONE : next;
}

static bool is_narrow(const digdun_dungeon *dungeon, int32_t cell) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t across = safe_link(dungeon, safe_link(dungeon, cell, side), side + 1);
        if (across != DIGDUN_NONE &&
            across == safe_link(dungeon, safe_link(dungeon, cell, side + 1), side))
            return false;
    }
    return true;
}

/* The next wall of someone who keeps walls on the left hand. A wall is 4 * cell + side. */
static int32_t next_wall(const digdun_dungeon *dungeon, int32_t wall) {
    int32_t cell = wall / 4;
    int32_t side = ddn_clockwise(wall % 4);
    for (int32_t next; (next = safe_link(dungeon, cell, side)) != DIGDUN_NONE; cell = next)
        side = ddn_anticlockwise(side);
    return 4 * cell + side;
}

/* The columns that the walls from this one on go round, or a negative number if they face inwards.
 * With no memory to mark walls in, only the wall that is first in a scrambled order gets an answer
 * but 0. Most give up after a few steps. */
static int64_t area_behind(const digdun_dungeon *dungeon, int32_t first) {
    const uint64_t rank = ddn_scramble((uint32_t)first);
    int64_t area = 0;
    int32_t wall = first;
    do {
        const int32_t x = dungeon->cells.items[wall / 4].x;
        area += wall % 4 == DIGDUN_WEST ? x : wall % 4 == DIGDUN_EAST ? -x - 1 : 0;
        wall = next_wall(dungeon, wall);
        if (ddn_scramble((uint32_t)wall) < rank)
            return 0;
    } while (wall != first);
    return area;
}

static int32_t count_route_rooms(const digdun_dungeon *dungeon) {
    int32_t count = 0;
    int32_t last = DIGDUN_NONE;
    for (int32_t place = 0; place < dungeon->route.count; place++) {
        const int32_t cell = dungeon->route.items[place];
        const int32_t room = ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM
                                 ? ddn_room_of(dungeon, cell)
                                 : last;
        count += room != last;
        last = room;
    }
    return count;
}

static bool is_dead_end(const digdun_dungeon *dungeon, int32_t cell) {
    return ddn_link_count(&dungeon->cells.items[cell]) == 1;
}

static int32_t count_things_in_dead_ends(const digdun_dungeon *dungeon) {
    int32_t count = 0;
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        count += is_dead_end(dungeon, dungeon->starts.items[index].cell);
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        count += is_dead_end(dungeon, dungeon->goals.items[index].cell);
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        count += is_dead_end(dungeon, dungeon->gates.items[index].key);
    for (int32_t index = 0; index < dungeon->markers.count; index++)
        count += dungeon->markers.items[index].kind != DIGDUN_MARKER_LIGHT &&
                 is_dead_end(dungeon, dungeon->markers.items[index].cell);
    return count;
}

static int32_t percent_of(int64_t part, int64_t whole) {
    return (int32_t)((100 * part + whole / 2) / whole);
}

void ddn_measure_shape(const digdun_dungeon *dungeon, digdun_stats *stats) {
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++) {
        if (ddn_hazard(dungeon, cell))
            continue;
        stats->safe_cells++;
        stats->narrow_cells += is_narrow(dungeon, cell);
        for (int32_t side = 0; side < 4; side++)
            stats->large_loops += safe_link(dungeon, cell, side) == DIGDUN_NONE &&
                                  area_behind(dungeon, 4 * cell + side) >= LARGE_LOOP;
    }
    const digdun_bounds_config *bounds = &dungeon->settings.bounds;
    stats->floor_percent =
        percent_of(stats->safe_cells, (int64_t)(ddn_max(bounds->width, stats->width) + 2) *
                                          (ddn_max(bounds->depth, stats->depth) + 2));
    stats->corridor_percent = percent_of(stats->narrow_cells, ddn_max(stats->safe_cells, 1));
    stats->route_rooms = count_route_rooms(dungeon);
    stats->empty_dead_ends = ddn_max(stats->dead_ends - count_things_in_dead_ends(dungeon), 0);
}
