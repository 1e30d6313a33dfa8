#include "tunnels.h"

#include "../../../dungeon/corners.h"
#include "../../../dungeon/flights.h"

/* Within an end's own height, what lies beside it is linked to it and may be diagonal to the
 * tunnel. Beyond that height there must be rock, and above it all round, as it may be a shaft. */
static bool end_allows(const ddn_build *build, int32_t end, int32_t side, int32_t floor,
                       int32_t ceiling) {
    const ddn_space *space = build->space;
    const ddn_cell *cells = build->dungeon->cells.items;
    const ddn_place place = ddn_place_of(&cells[end]);
    return cells[end].links[side] == DIGDUN_NONE &&
           ddn_corners_allow(cells, end, side, floor, build->settings->leveling.max_slope_rise) &&
           ddn_flights_allow(build->dungeon, end, side, floor) &&
           (space->single_layer || (ddn_space_is_free(space, ddn_box_across(place, side, 0), floor,
                                                      cells[end].floor - 1) &&
                                    ddn_space_is_free(space, ddn_box_grown(ddn_box_at(place), 1),
                                                      ddn_ceiling(&cells[end]) + 1, ceiling)));
}

static int32_t ceiling_at(const ddn_build *build, const ddn_tunnel *tunnel, int32_t at) {
    const int32_t *floors = tunnel->floors;
    return ddn_max(floors[at - 1], ddn_max(floors[at], floors[at + 1])) +
           build->settings->world.headroom;
}

static bool floors_fit(const ddn_build *build, const ddn_tunnel *tunnel) {
    const ddn_place origin = ddn_place_of(&build->dungeon->cells.items[tunnel->origin]);
    const int32_t length = tunnel->length;
    /* From the far end, where most tunnels fail. */
    for (int32_t at = length; at >= 1; at--) {
        ddn_box rows =
            ddn_box_between(ddn_offset(origin, tunnel->side, ddn_max(at - 1, 1), -1),
                            ddn_offset(origin, tunnel->side, ddn_min(at + 1, length), 1));
        if (!ddn_space_is_free(build->space, rows, tunnel->floors[at],
                               ceiling_at(build, tunnel, at)))
            return false;
    }
    return end_allows(build, tunnel->origin, tunnel->side, tunnel->floors[1],
                      ceiling_at(build, tunnel, 1)) &&
           end_allows(build, tunnel->target, ddn_opposite(tunnel->side), tunnel->floors[length],
                      ceiling_at(build, tunnel, length));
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
    for (int32_t choice = 0; choice < (flat_links > 0 ? DDN_COUNT(delays) : 1); choice++) {
        for (int32_t at = 0; at <= tunnel->length + 1; at++) {
            int32_t climbed = ddn_max(at - delays[choice], 0) * slope;
            tunnel->floors[at] = origin->floor + ddn_clamp(rise, -climbed, climbed);
        }
        if (floors_fit(build, tunnel))
            return true;
    }
    return false;
}

uint32_t ddn_tunnel_sides(const ddn_build *build, int32_t origin) {
    const ddn_cell *cell = &build->dungeon->cells.items[origin];
    const int32_t rows = ddn_min(build->settings->loops.min_length, 2);
    uint64_t window = ddn_space_window(build->space, ddn_place_of(cell), cell->floor,
                                       cell->floor + build->settings->world.headroom);
    uint32_t sides = 0;
    for (int32_t side = 0; side < 4; side++)
        sides |=
            (uint32_t)((window & (ddn_window_across(side, 1) | ddn_window_across(side, rows))) == 0)
            << side;
    return sides;
}

bool ddn_survey_tunnel(const ddn_build *build, ddn_tunnel *tunnel, int32_t origin, int32_t side,
                       ddn_target_fn suits, ddn_target_fn is_worthwhile, void *context) {
    const digdun_loop_config *config = &build->settings->loops;
    const ddn_cell *cells = build->dungeon->cells.items;
    const ddn_place from = ddn_place_of(&cells[origin]);
    const int32_t floor = cells[origin].floor;
    const int32_t slope = build->settings->leveling.max_slope_rise;
    const int32_t longest =
        ddn_min(config->max_length, DIGDUN_MAX_CELLS - build->dungeon->cells.count);
    ddn_box targets = {0};
    uint64_t taken = 0;
    tunnel->origin = origin;
    tunnel->side = side;
    for (tunnel->length = config->min_length; tunnel->length <= longest; tunnel->length++) {
        const ddn_place end = ddn_offset(from, side, tunnel->length + 1, 0);
        const int32_t climb = slope * (tunnel->length + 1);
        /* Only the columns that hold something are looked up. The space tells a tile of them. */
        if ((tunnel->length - config->min_length) % DDN_TILE == 0) {
            const int32_t last = ddn_min(tunnel->length + DDN_TILE, longest + 1);
            targets = ddn_box_between(end, ddn_offset(from, side, last, 0));
            taken =
                ddn_space_taken(build->space, targets, floor - slope * last, floor + slope * last);
        }
        if (taken == 0)
            tunnel->length += DDN_TILE - 1;
        if (!(taken >> ((DDN_TILE * (end.z - targets.north) + end.x - targets.west) & 63) & 1))
            continue;
        ddn_column_scan scan =
            ddn_scan_column(build->dungeon, end.x, end.z, floor - climb, floor + climb);
        while ((tunnel->target = ddn_scan_next(&scan)) != DIGDUN_NONE) {
            if (suits(context, origin, tunnel->target) &&
                ddn_bounds_allow(&build->bounds, ddn_box_between(from, end)) &&
                choose_floors(build, tunnel) && is_worthwhile(context, origin, tunnel->target))
                return true;
            if (cells[tunnel->target].floor == floor)
                return false; /* it stands squarely in the way */
        }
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
        if (!ddn_columns_add(dungeon, cell))
            return false;
        ddn_space_claim_cell(build->space, &dungeon->cells.items[cell]);
        ddn_join(build, previous, tunnel->side, cell);
        previous = cell;
    }
    ddn_join(build, previous, tunnel->side, tunnel->target);
    return true;
}
