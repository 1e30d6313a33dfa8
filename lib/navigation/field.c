/* The distance field that a navigator keeps. */
#include "../base/sized.h"
#include "flood.h"

digdun_status digdun_compute_field(digdun_navigator *navigator, const int32_t *sources,
                                   int32_t source_count, int32_t range, const digdun_travel *travel,
                                   digdun_error *error) {
    if (!navigator || (!sources && source_count > 0))
        return ddn_fail_null(error, navigator ? "the list of sources" : "the navigator");
    if (source_count < 0)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "source_count", "%d is below 0",
                        source_count);
    if (range < DIGDUN_NONE)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "range",
                        "%d is below 0; pass DIGDUN_NONE for no limit", range);
    for (int32_t i = 0; i < source_count; i++)
        DDN_TRY(ddn_require_cell(navigator, "sources", sources[i], error));
    digdun_travel own;
    DDN_TRY(ddn_read_travel(&own, travel, error));

    ddn_flood *field = &navigator->field;
    ddn_flood_clear(field);
    field->travel = own;
    for (int32_t i = 0; i < source_count; i++)
        ddn_flood_reach(field, sources[i], 0);
    ddn_flood_spread(navigator, field, range == DIGDUN_NONE ? INT32_MAX : range);
    return DIGDUN_OK;
}

int32_t digdun_field_distance(const digdun_navigator *navigator, int32_t cell) {
    return navigator && ddn_is_cell(navigator->dungeon, cell) ? navigator->field.costs[cell]
                                                              : DIGDUN_NONE;
}

int32_t digdun_field_next(const digdun_navigator *navigator, int32_t cell) {
    return digdun_field_distance(navigator, cell) > 0
               ? ddn_flood_next(navigator, &navigator->field, cell)
               : DIGDUN_NONE;
}

int32_t digdun_field_count(const digdun_navigator *navigator) {
    return navigator ? navigator->field.count : 0;
}

int32_t digdun_copy_field(const digdun_navigator *navigator, int32_t first, int32_t count,
                          int32_t *cells, int32_t *distances) {
    if (!navigator)
        return 0;
    const ddn_flood *field = &navigator->field;
    const int32_t copied = ddn_records_to_copy(field->count, first, count, cells, sizeof *cells);
    for (int32_t i = 0; i < copied; i++) {
        cells[i] = field->reached[first + i];
        if (distances)
            distances[i] = field->costs[cells[i]];
    }
    return copied;
}
