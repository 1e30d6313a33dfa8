#include "tunnels.h"

#include "../../world/corners.h"
#include "../../world/distances.h"

static uint64_t span_bits(const ddn_tunnel *tunnel, int32_t floor, int32_t ceiling) {
    return ddn_bit_range(ddn_clamp(floor - tunnel->base, 0, 63),
                         ddn_min(ceiling - tunnel->base, 63));
}

/* What is taken across an end of the tunnel, or behind it, at heights that the end does not have.
 * Within its own height, what lies beside it is linked to it and may be diagonal to the tunnel. */
static uint64_t taken_beyond(const ddn_build *build, const ddn_tunnel *tunnel, const ddn_cell *end,
                             int32_t ahead) {
    const ddn_space *space = &build->scratch->space;
    if (space->single_layer)
        return 0;
    ddn_box row = ddn_box_across(ddn_place_of(end), tunnel->side, ahead);
    return ddn_space_taken(space, row, tunnel->base, tunnel->top) &
           ~span_bits(tunnel, end->floor, ddn_ceiling(end));
}

/* An end below the tunnel becomes a shaft, which must meet nothing behind it either. */
static bool end_allows(const ddn_build *build, const ddn_tunnel *tunnel, int32_t end,
                       int32_t floor) {
    const ddn_cell *cells = build->dungeon->cells.items;
    bool is_origin = end == tunnel->origin;
    int32_t side = is_origin ? tunnel->side : ddn_opposite(tunnel->side);
    if (!ddn_corners_allow(cells, end, side, floor, build->settings->leveling.max_slope_rise))
        return false;
    uint64_t opening = span_bits(tunnel, floor, floor + build->settings->world.headroom);
    return floor <= cells[end].floor ||
           (taken_beyond(build, tunnel, &cells[end], is_origin ? -1 : 1) & opening) == 0;
}

static bool floors_fit(const ddn_build *build, const ddn_tunnel *tunnel, uint64_t at_target) {
    const int32_t *floors = tunnel->floors;
    for (int32_t at = 1; at <= tunnel->length; at++) {
        int32_t highest = ddn_max(floors[at - 1], ddn_max(floors[at], floors[at + 1]));
        uint64_t taken = tunnel->rows[at - 1] | tunnel->rows[at] |
                         (at < tunnel->length ? tunnel->rows[at + 1] : at_target);
        if (taken & span_bits(tunnel, floors[at], highest + build->settings->world.headroom))
            return false;
    }
    return end_allows(build, tunnel, tunnel->origin, floors[1]) &&
           end_allows(build, tunnel, tunnel->target, floors[tunnel->length]);
}

/* Tries one run of slopes in the middle of the tunnel, then at its start, then at its end. */
static bool choose_floors(const ddn_build *build, ddn_tunnel *tunnel) {
    const ddn_cell *origin = &build->dungeon->cells.items[tunnel->origin];
    const ddn_cell *target = &build->dungeon->cells.items[tunnel->target];
    const int32_t slope = build->settings->leveling.max_slope_rise;
    const int32_t rise = target->floor - origin->floor;
    const int32_t flat_links =
        rise == 0 ? 0 : tunnel->length + 1 - (ddn_abs(rise) + slope - 1) / slope;
    const int32_t delays[] = {flat_links / 2, 0, flat_links};
    tunnel->rows[0] = taken_beyond(build, tunnel, origin, 0);
    const uint64_t at_target = taken_beyond(build, tunnel, target, 0);
    for (int32_t choice = 0; choice < (flat_links > 0 ? DDN_COUNT(delays) : 1); choice++) {
        for (int32_t at = 0; at <= tunnel->length + 1; at++) {
            int32_t climbed = ddn_max(at - delays[choice], 0) * slope;
            tunnel->floors[at] = origin->floor + ddn_clamp(rise, -climbed, climbed);
        }
        if (floors_fit(build, tunnel, at_target))
            return true;
    }
    return false;
}

static uint64_t widen(uint64_t floors, int32_t steps) {
    for (; steps > 0; steps--)
        floors |= floors << 1 | floors >> 1;
    return floors;
}

bool ddn_survey_tunnel(const ddn_build *build, ddn_tunnel *tunnel, int32_t origin, int32_t side,
                       ddn_target_fn suits, ddn_target_fn is_worthwhile, void *context) {
    const ddn_settings *settings = build->settings;
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t slope = settings->leveling.max_slope_rise;
    const int32_t climb = ddn_min(slope * (settings->loops.max_length + 1), DDN_MAX_RISE);
    const int32_t longest =
        ddn_min(settings->loops.max_length, DIGDUN_MAX_CELLS - build->dungeon->cells.count);
    tunnel->origin = origin;
    tunnel->side = side;
    tunnel->base = cells[origin].floor - climb;
    tunnel->top = cells[origin].floor + climb + settings->world.headroom;

    uint64_t floors = (uint64_t)1 << climb; /* that the tunnel could have got to so far */
    for (int32_t at = 1; floors != 0 && at <= longest + 1; at++) {
        ddn_place place = ddn_offset(ddn_place_of(&cells[origin]), side, at, 0);
        if (!ddn_bounds_allow(&build->bounds, ddn_box_at(place)))
            return false;
        floors = widen(floors, slope) & ddn_low_bits(2 * climb + 1);
        tunnel->rows[at] = ddn_space_taken(&build->scratch->space, ddn_box_across(place, side, 0),
                                           tunnel->base, tunnel->top);
        tunnel->length = at - 1;
        if (tunnel->length >= settings->loops.min_length && (tunnel->rows[at] & floors) != 0) {
            ddn_column_scan scan = ddn_scan_column(build->dungeon, place.x, place.z, tunnel->base,
                                                   tunnel->base + 2 * climb);
            while ((tunnel->target = ddn_scan_next(&scan)) != DIGDUN_NONE) {
                if ((floors >> (cells[tunnel->target].floor - tunnel->base) & 1) &&
                    suits(context, origin, tunnel->target) && choose_floors(build, tunnel) &&
                    is_worthwhile(context, origin, tunnel->target))
                    return true;
            }
        }
        floors &= ~ddn_floors_blocked(tunnel->rows[at], settings->world.headroom);
    }
    return false;
}

bool ddn_dig_tunnel(ddn_build *build, const ddn_tunnel *tunnel) {
    digdun_dungeon *dungeon = build->dungeon;
    if (!ddn_reserve_cells(build, tunnel->length))
        return false;
    const ddn_cell *origin = &dungeon->cells.items[tunnel->origin];
    uint8_t traits = (uint8_t)(ddn_traits(DIGDUN_CELL_CORRIDOR, ddn_zone(origin)) | DDN_LOOP);
    int32_t previous = tunnel->origin;
    for (int32_t at = 1; at <= tunnel->length; at++) {
        ddn_place place = ddn_offset(ddn_place_of(origin), tunnel->side, at, 0);
        int32_t cell = ddn_add_cell(dungeon, place.x, place.z, tunnel->floors[at],
                                    build->settings->world.headroom, traits);
        if (!ddn_columns_add(dungeon, cell) ||
            !DDN_PUSH(build->memory, build->scratch->distances, DDN_FAR))
            return false;
        ddn_space_claim_cell(&build->scratch->space, &dungeon->cells.items[cell]);
        ddn_join(build, previous, tunnel->side, cell);
        previous = cell;
    }
    ddn_join(build, previous, tunnel->side, tunnel->target);
    return true;
}
