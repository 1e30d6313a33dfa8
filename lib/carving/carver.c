#include "carver.h"

#include "../dungeon/corners.h"

/* A cell that could be carved. */
typedef struct cut {
    int32_t from;
    ddn_place place;
    int32_t floor, ceiling;
    int32_t ring[8]; /* the cells round it, clockwise from the north; side s is at 2 * s */
    int32_t links;
    bool is_level;
    int32_t heights[4]; /* of its corners, unless it is level */
} cut;

/* False if the arc closes, since the last rock of a pillar must stay. */
static bool trace_arc(const ddn_cell *cells, int32_t first, cut *site) {
    for (int32_t at = 0; at < 8; at++)
        site->ring[at] = DIGDUN_NONE;
    site->ring[first] = site->from;
    int32_t length = 1;
    for (int32_t step = 1; step < 8; step += 6) {
        for (int32_t at = first; length < 8; at = (at + step) & 7, length++) {
            const int32_t onward = step == 1 ? (at + 1) / 2 + 1 : at / 2 + 3;
            const int32_t next = cells[site->ring[at]].links[onward & 3];
            if (next == DIGDUN_NONE)
                break;
            site->ring[(at + step) & 7] = next;
        }
    }
    return length < 8;
}

static int32_t beside(const cut *site, int32_t side) {
    return site->ring[2 * side & 7];
}

static bool keeps_its_walls(const ddn_carver *carver, int32_t cell) {
    return ddn_in_range(cell, 0, carver->layout_cells) && carver->facts[cell] & DDN_KEEPS_ITS_WALLS;
}

/* Beside the hub, the ways out of it must stay apart. */
static bool is_across_zones(const ddn_carver *carver, int32_t from, int32_t next) {
    const ddn_cell *cells = carver->dungeon->cells.items;
    return carver->dungeon->hub != DIGDUN_NONE && ddn_kind(&cells[next]) != DIGDUN_CELL_HUB &&
           ddn_zone(&cells[next]) != ddn_zone(&cells[from]);
}

/* No ceiling of the layout is lifted, no new link is a lift, and no neck at a bend is cut short. */
static bool may_link(const ddn_carver *carver, cut *site) {
    const ddn_settings *settings = &carver->dungeon->settings;
    int32_t highest_floor = site->floor;
    site->ceiling = INT32_MAX;
    site->links = 0;
    site->is_level = true;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = beside(site, side);
        if (next == DIGDUN_NONE)
            continue;
        const ddn_cell *other = &carver->dungeon->cells.items[next];
        if (keeps_its_walls(carver, next) || is_across_zones(carver, site->from, next) ||
            (beside(site, side + 1) != DIGDUN_NONE &&
             keeps_its_walls(carver, site->ring[2 * side + 1])) ||
            other->links[ddn_opposite(side)] != DIGDUN_NONE ||
            ddn_abs(other->floor - site->floor) > settings->leveling.max_slope_rise ||
            ddn_ceiling(other) < site->floor + settings->world.headroom)
            return false;
        highest_floor = ddn_max(highest_floor, other->floor);
        site->ceiling = ddn_min(site->ceiling, ddn_ceiling(other));
        site->is_level &= other->floor == site->floor && other->corners == 0;
        site->links++;
    }
    site->ceiling = ddn_max(site->ceiling, highest_floor + settings->world.headroom);
    return site->is_level || !settings->leveling.straight;
}

/* The space must show the arc and nothing else, at every step. Steps that look alike are asked
 * about at once. */
static bool meets_only_its_arc(const ddn_carver *carver, const cut *site) {
    /* Where the ring's cells are in a tile whose corner is north-west of the site. */
    static const uint8_t bits[8] = {1, 2, 10, 18, 17, 16, 8, 0};
    const ddn_space *space = carver->build->space;
    for (int32_t low = site->floor, high = 0; low <= site->ceiling; low = high + 1) {
        uint64_t expected = 0;
        high = site->ceiling;
        for (int32_t at = 0; at < 8; at++) {
            if (site->ring[at] == DIGDUN_NONE)
                continue;
            const ddn_cell *other = &carver->dungeon->cells.items[site->ring[at]];
            const bool is_there = other->floor <= low && ddn_ceiling(other) >= low;
            expected |= (uint64_t)(is_there || space->single_layer) << bits[at];
            if (is_there || other->floor > low)
                high = ddn_min(high, is_there ? ddn_ceiling(other) : other->floor - 1);
        }
        if (ddn_space_taken(space, ddn_box_grown(ddn_box_at(site->place), 1), low, high) !=
            expected)
            return false;
    }
    return true;
}

/* It takes the slopes that are there, and may raise a corner only in other carved cells. */
static bool fits_corner(const ddn_carver *carver, cut *site, int32_t corner) {
    const ddn_cell *cells = carver->dungeon->cells.items;
    const int32_t most = carver->dungeon->settings.leveling.max_slope_rise;
    const int32_t around[3] = {beside(site, corner), site->ring[(2 * corner + 7) & 7],
                               beside(site, corner + 3)};
    ddn_floor_range range = {site->floor, site->floor};
    for (int32_t at = 0; at < 3; at += 2) {
        if (around[at] == DIGDUN_NONE)
            continue;
        const ddn_floor_range own =
            ddn_floors_at_corner(cells, around[at], (corner + 3 - at) & 3, most);
        range = (ddn_floor_range){ddn_min(range.lowest, own.lowest),
                                  ddn_max(range.highest, own.highest)};
    }
    site->heights[corner] = range.highest;
    for (int32_t at = 0; at < 3; at++) {
        if (ddn_in_range(around[at], 0, carver->layout_cells) &&
            cells[around[at]].floor + ddn_corner_rise(&cells[around[at]], (corner + 3 - at) & 3) !=
                range.highest)
            return false;
    }
    return range.highest - range.lowest <= most;
}

static bool were_near_on_foot(ddn_carver *carver, int32_t origin, int32_t other) {
    const ddn_cell *cells = carver->dungeon->cells.items;
    const int32_t walk = carver->walk += DDN_ONE_WALK;
    int32_t head = 0;
    int32_t tail = 0;
    carver->queue[tail++] = origin;
    for (int32_t steps = 0; steps < DDN_NEAR_ON_FOOT && origin != other; steps++) {
        for (const int32_t end = tail; head < end; head++) {
            for (int32_t side = 0; side < 4; side++) {
                const int32_t next = cells[carver->queue[head]].links[side];
                if (next == other)
                    return true;
                if (!ddn_in_range(next, 0, carver->layout_cells) || carver->facts[next] >= walk)
                    continue;
                carver->facts[next] = walk + carver->facts[next] % DDN_ONE_WALK;
                carver->queue[tail++] = next;
            }
        }
    }
    return origin == other;
}

static bool survey(ddn_carver *carver, int32_t from, int32_t side, cut *site) {
    const ddn_cell *cells = carver->dungeon->cells.items;
    site->from = from;
    site->place = ddn_offset(ddn_place_of(&cells[from]), side, 1, 0);
    site->floor = cells[from].floor;
    if (cells[from].links[side] != DIGDUN_NONE || ddn_kind(&cells[from]) == DIGDUN_CELL_HUB ||
        ddn_cut_depth(carver, from) == DDN_DEEPEST_CUT ||
        !trace_arc(cells, 2 * ddn_opposite(side), site) || !may_link(carver, site) ||
        !ddn_bounds_allow(&carver->build->bounds, ddn_box_at(site->place)) ||
        !meets_only_its_arc(carver, site))
        return false;
    for (int32_t at = 0; at < 4; at++) {
        if ((!site->is_level && !fits_corner(carver, site, at)) ||
            (beside(site, at) != DIGDUN_NONE &&
             !were_near_on_foot(carver, ddn_origin_of(carver, from),
                                ddn_origin_of(carver, beside(site, at)))))
            return false;
    }
    return true;
}

static bool open_cut(ddn_carver *carver, const cut *site) {
    digdun_dungeon *dungeon = carver->dungeon;
    const int32_t origin = ddn_origin_of(carver, site->from);
    const int32_t record = 8 * origin + ddn_cut_depth(carver, site->from) + 1;
    if (!ddn_reserve_cells(carver->build, 1) ||
        !DDN_PUSH(carver->build->memory, *carver->origins, record))
        return false;
    ddn_cell *cells = dungeon->cells.items;
    const bool is_room =
        ddn_kind(&cells[origin]) == DIGDUN_CELL_ROOM && !(carver->facts[origin] & DDN_ROOM_IS_FULL);
    const int32_t cell = ddn_add_cell(
        dungeon, site->place.x, site->place.z, site->floor, site->ceiling - site->floor,
        ddn_traits(is_room ? DIGDUN_CELL_ROOM : DIGDUN_CELL_CORRIDOR, ddn_zone(&cells[origin])) |
            DDN_AT_DOORWAY);
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = cells[cell].links[side] = beside(site, side);
        if (next == DIGDUN_NONE)
            continue;
        cells[next].links[ddn_opposite(side)] = cell;
        cells[next].traits |= DDN_AT_DOORWAY;
    }
    for (int32_t corner = 0; corner < 4 && !site->is_level; corner++)
        ddn_set_corner(cells, cell, corner, site->heights[corner],
                       dungeon->settings.leveling.max_slope_rise);
    ddn_space_claim_cell(carver->build->space, &cells[cell]);
    return true;
}

/* The cell along the wall whose own wall can be opened as well, or DIGDUN_NONE. */
static int32_t find_partner(ddn_carver *carver, int32_t from, int32_t side) {
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const int32_t along = carver->dungeon->cells.items[from].links[(side + turn) & 3];
        cut other;
        if (along != DIGDUN_NONE && survey(carver, along, side, &other))
            return along;
    }
    return DIGDUN_NONE;
}

digdun_status ddn_carve(ddn_carver *carver, int32_t from, int32_t side) {
    const int32_t left = carver->limit - carver->dungeon->cells.count;
    cut site;
    if (left == 0 || !survey(carver, from, side, &site))
        return ddn_tick_in_place(carver->build, 1);
    const int32_t partner =
        site.links == 1 && left > 1 ? find_partner(carver, from, side) : DIGDUN_NONE;
    if ((site.links > 1 || partner != DIGDUN_NONE) && !open_cut(carver, &site))
        return ddn_no_memory(carver->build);
    if (partner != DIGDUN_NONE && survey(carver, partner, side, &site) && !open_cut(carver, &site))
        return ddn_no_memory(carver->build);
    return ddn_tick_in_place(carver->build, 4);
}
