/* The steps that the pipeline takes. */
#include "../../../stages/end_demands.h"
#include "../../../stages/single_route.h"
#include "../../method.h"
#include "lattice.h"

static int32_t squares_within(int32_t bound, int32_t pitch) {
    return (bound + DDN_LATTICE_GAP) / pitch;
}

/* Where the square nearest 0 begins, if as many as fit are centred within the bound. */
static int32_t first_edge(int32_t bound, int32_t size) {
    if (bound < size)
        return ddn_centred_start(size);
    int32_t pitch = size + DDN_LATTICE_GAP;
    int32_t squares = squares_within(bound, pitch);
    int32_t spare = bound + DDN_LATTICE_GAP - squares * pitch;
    return ddn_centred_start(bound) + spare / 2 + squares / 2 * pitch;
}

/* How far a square has to move along an axis to hold a column `ahead` of its first. Whole pitches
 * keep the lattice where the most squares fit, so only a column between two squares shifts it. */
static int32_t shift_to_hold(int32_t ahead, int32_t pitch) {
    const int32_t size = pitch - DDN_LATTICE_GAP;
    const int32_t into = (ahead % pitch + pitch) % pitch;
    return ahead - ddn_min(into, size - 1);
}

/* Moves the first square over the pinned column, and then the least way into the clear. */
static digdun_status pin_lattice(const ddn_build *build, ddn_region_lattice *lattice) {
    const ddn_place column = ddn_pinned_column(build->settings);
    const int32_t size = build->settings->regions.max_size;
    const ddn_box wanted =
        ddn_box_moved(lattice->first, shift_to_hold(column.x - lattice->first.west, lattice->pitch),
                      shift_to_hold(column.z - lattice->first.north, lattice->pitch));
    int32_t least = INT32_MAX;
    for (int32_t at = 0; at < size * size; at++) {
        const ddn_box square =
            ddn_box_of((digdun_rect){column.x - at % size, column.z - at / size, size, size});
        const int32_t shift =
            ddn_abs(square.west - wanted.west) + ddn_abs(square.north - wanted.north);
        if (shift < least && ddn_bounds_allow(&build->bounds, square)) {
            least = shift;
            lattice->first = square;
        }
    }
    return least < INT32_MAX ? DIGDUN_OK
                             : ddn_refuse_pinned_column(build, DIGDUN_ERROR_IMPOSSIBLE,
                                                        "no room of regions.max_size fits there");
}

static digdun_status find_lattice(const ddn_build *build, ddn_region_lattice *lattice) {
    const int32_t size = build->settings->regions.max_size;
    const digdun_bounds_config *bounds = &build->settings->bounds;
    lattice->pitch = size + DDN_LATTICE_GAP;
    lattice->first = ddn_box_of((digdun_rect){first_edge(bounds->width, size),
                                              first_edge(bounds->depth, size), size, size});
    DDN_TRY(ddn_find_clear_place(&build->bounds, &lattice->first, lattice->pitch,
                                 "a room of regions.max_size", build->error));
    return build->settings->route.pins_start ? pin_lattice(build, lattice) : DIGDUN_OK;
}

static digdun_status check(ddn_build *build) {
    const digdun_regions_config *config = &build->settings->regions;
    const digdun_bounds_config *bounds = &build->settings->bounds;
    DDN_TRY(ddn_require_order("regions.min_size", config->min_size, "regions.max_size",
                              config->max_size, build->error));
    if (config->special_last > 0)
        DDN_TRY(ddn_require_order("regions.special_first", config->special_first,
                                  "regions.special_last", config->special_last, build->error));
    DDN_TRY(ddn_require_order("rooms.min_count", build->settings->rooms.min_count, "regions.count",
                              config->count, build->error));
    if (build->settings->loops.min_count > 0 && config->loop_percent == 0)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "loops.min_count",
                        "no region gets a second door; set it to 0, or raise regions.loop_percent");
    int32_t least_cells =
        config->count * (config->min_size * config->min_size + DDN_LATTICE_GAP) - DDN_LATTICE_GAP;
    if (least_cells > DIGDUN_MAX_CELLS)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "regions.count",
                        "%d rooms of regions.min_size %d make at least %d cells, and the limit is "
                        "%d; lower either",
                        config->count, config->min_size, least_cells, DIGDUN_MAX_CELLS);
    ddn_region_lattice lattice;
    DDN_TRY(find_lattice(build, &lattice));
    int32_t columns = squares_within(bounds->width, lattice.pitch);
    int32_t rows = squares_within(bounds->depth, lattice.pitch);
    if (bounds->width > 0 && bounds->depth > 0 && (int64_t)columns * rows < config->count)
        return ddn_fail(build->error, DIGDUN_ERROR_IMPOSSIBLE, "regions.count",
                        "dungeon.width %d and dungeon.depth %d hold %d by %d regions, %d columns "
                        "apart, and not %d; lower it or regions.max_size, or raise them",
                        bounds->width, bounds->depth, columns, rows, lattice.pitch, config->count);
    return DIGDUN_OK;
}

static digdun_status lay_out(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    ddn_region_lattice lattice;
    DDN_TRY(find_lattice(build, &lattice));
    DDN_TRY(ddn_grow_regions(build, &lattice));
    return ddn_carve_regions(build, &lattice);
}

static digdun_status choose_route(ddn_build *build, ddn_indices *notes) {
    (void)notes;
    const digdun_regions_config *config = &build->settings->regions;
    return ddn_route_between_rooms(
        build, 0, config->goal == DIGDUN_REGIONS_GOAL_LAST ? config->count - 1 : DIGDUN_NONE);
}

static void advise(const ddn_settings *settings, ddn_need need, digdun_error *error) {
    const digdun_regions_config *regions = &settings->regions;
    const bool wants_one_way = need == DDN_NEED_LENGTH || need == DDN_NEED_CHOKEPOINTS;
    const bool is_bounded = settings->bounds.width > 0 && settings->bounds.depth > 0;
    ddn_suggest(error, need == DDN_NEED_LOOPS && regions->max_ordinal_gap > 0,
                "set regions.max_ordinal_gap to 0");
    ddn_suggest(error, need == DDN_NEED_LOOPS && regions->grow_percent < 100,
                "raise regions.grow_percent");
    ddn_suggest(error, wants_one_way && regions->loop_percent > 0, "lower regions.loop_percent");
    ddn_suggest(error, wants_one_way && regions->goal != DIGDUN_REGIONS_GOAL_FARTHEST,
                "set regions.goal to farthest");
    ddn_suggest(error, true,
                is_bounded ? "raise regions.count and the bounds" : "raise regions.count");
}

const ddn_steps ddn_regions_steps = {
    .check = check,
    .lay_out = lay_out,
    .choose_route = choose_route,
    .advise = advise,
};
