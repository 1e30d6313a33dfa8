#include "positions.h"

#include "../dungeon/corners.h"

#include <digdun/movement.h>

bool ddn_point_of(const digdun_dungeon *dungeon, const double *position, ddn_point *point) {
    const double limit = 1 << 29;
    const double column = ddn_column_metres(dungeon);
    *point = (ddn_point){position[0] / column, position[1] / ddn_step_metres(dungeon),
                         position[2] / column};
    return ddn_magnitude(point->x) < limit && ddn_magnitude(point->y) < limit &&
           ddn_magnitude(point->z) < limit;
}

double ddn_off_diagonal(const ddn_cell *cell, double east, double south) {
    return (ddn_splits_from_north_east(cell) ? 1 - east : east) - south;
}

double ddn_ground_in(const ddn_cell *cell, double east, double south) {
    if (cell->corners == 0)
        return cell->floor;
    /* Mirrored if need be, so that the diagonal runs from corner 0 to corner 2. */
    const int32_t mirror = ddn_splits_from_north_east(cell);
    const double across = mirror ? 1 - east : east;
    const int32_t first = ddn_corner_rise(cell, mirror);
    const int32_t last = ddn_corner_rise(cell, 2 ^ mirror);
    const bool northern = across > south;
    const int32_t middle = ddn_corner_rise(cell, (northern ? 1 : 3) ^ mirror);
    return cell->floor + first + (middle - first) * (northern ? across : south) +
           (last - middle) * (northern ? south : across);
}

void ddn_ground_position(const digdun_dungeon *dungeon, const ddn_cell *cell, double east,
                         double south, double *position) {
    position[0] = (cell->x + east) * ddn_column_metres(dungeon);
    position[1] = ddn_ground_in(cell, east, south) * ddn_step_metres(dungeon);
    position[2] = (cell->z + south) * ddn_column_metres(dungeon);
}

int32_t ddn_highest_cell(const digdun_dungeon *dungeon, ddn_place place, int32_t lowest,
                         int32_t highest) {
    const ddn_cell *cells = dungeon->cells.items;
    int32_t best = DIGDUN_NONE;
    ddn_column_scan scan = ddn_scan_column(dungeon, place.x, place.z, lowest, highest);
    for (int32_t cell; (cell = ddn_scan_next(&scan)) != DIGDUN_NONE;)
        if (best == DIGDUN_NONE || cells[cell].floor > cells[best].floor)
            best = cell;
    return best;
}

int32_t digdun_cell_at(const digdun_dungeon *dungeon, double x, double y, double z) {
    ddn_point point;
    if (!dungeon || !ddn_point_of(dungeon, (const double[]){x, y, z}, &point))
        return DIGDUN_NONE;
    const ddn_place place = {ddn_round_down(point.x), ddn_round_down(point.z)};
    const int32_t highest = ddn_round_down(point.y + 0.5);
    /* A cell's height is one byte. */
    const int32_t cell = ddn_highest_cell(dungeon, place, highest - UINT8_MAX, highest);
    return cell != DIGDUN_NONE && point.y <= ddn_ceiling(&dungeon->cells.items[cell]) ? cell
                                                                                      : DIGDUN_NONE;
}

digdun_status digdun_ground_height(const digdun_dungeon *dungeon, int32_t cell, double x, double z,
                                   double *height) {
    if (!ddn_is_cell(dungeon, cell) || !height || ddn_is_nan(x) || ddn_is_nan(z))
        return DIGDUN_ERROR_ARGUMENT;
    const ddn_cell *stored = &dungeon->cells.items[cell];
    const double column = ddn_column_metres(dungeon);
    *height =
        ddn_step_metres(dungeon) * ddn_ground_in(stored, ddn_confine(x / column - stored->x, 0, 1),
                                                 ddn_confine(z / column - stored->z, 0, 1));
    return DIGDUN_OK;
}

digdun_status digdun_cell_middle(const digdun_dungeon *dungeon, int32_t cell, double *position) {
    if (!ddn_is_cell(dungeon, cell) || !position)
        return DIGDUN_ERROR_ARGUMENT;
    ddn_ground_position(dungeon, &dungeon->cells.items[cell], 0.5, 0.5, position);
    return DIGDUN_OK;
}
