/* What one walks on: crossing and corners. */
#include "../../dungeon/crossings.h"
#include "rules.h"

static bool suits_rise(const digdun_leveling_config *leveling, int32_t via, int32_t rise) {
    if (rise == 0)
        return via == DIGDUN_VIA_FLAT;
    if (rise <= leveling->max_slope_rise)
        return via == leveling->slope && (via == DIGDUN_VIA_RAMP || via == DIGDUN_VIA_STAIRS);
    return via == leveling->lift && via >= DIGDUN_VIA_LADDER && via <= DIGDUN_VIA_ELEVATOR;
}

static int32_t ground_at(const ddn_cell *cell, int32_t corner) {
    return cell->floor + ddn_corner_rise(cell, corner & 3);
}

/* Each end of a link is checked for the corner where its own side begins, which covers both. */
static digdun_status verify_link(const ddn_inspection *inspection, int32_t index, int32_t side) {
    const digdun_leveling_config *leveling = &inspection->settings->leveling;
    const ddn_cell *cell = &inspection->cells[index];
    int32_t other = cell->links[side];
    int32_t rise = ddn_link_rise(inspection, cell, side);
    int32_t via = ddn_via(inspection->dungeon, cell, side);
    if (!suits_rise(leveling, via, rise))
        return ddn_broken(inspection, "crossing", index,
                          "has a rise of %d to cell %d, which via %d does not cross", rise, other,
                          via);
    if (rise <= leveling->max_slope_rise &&
        ground_at(cell, side) != ground_at(&inspection->cells[other], side + 3))
        return ddn_broken(inspection, "corners", index, "has a gap in the floor towards cell %d",
                          other);
    return DIGDUN_OK;
}

/* Whether a cell that is joined around this corner has its floor at the ground's height there.
 * `turn` is 1 or 3, for the two ways round. */
static bool is_held_up(const ddn_inspection *inspection, const ddn_cell *cell, int32_t corner,
                       int32_t turn) {
    int32_t ground = ground_at(cell, corner);
    int32_t side = turn == 1 ? ddn_anticlockwise(corner) : corner;
    for (int32_t step = 0; step < 3; step++) {
        if (cell->links[side] < 0 || ddn_link_needs_lift(inspection, cell, side))
            return false;
        cell = &inspection->cells[cell->links[side]];
        if (cell->floor == ground)
            return true;
        side = (side + turn) & 3;
    }
    return false;
}

static digdun_status verify_corner(const ddn_inspection *inspection, int32_t index,
                                   int32_t corner) {
    const ddn_cell *cell = &inspection->cells[index];
    int32_t rise = ddn_corner_rise(cell, corner);
    int32_t most = inspection->settings->leveling.max_slope_rise;
    if (rise > most)
        return ddn_broken(inspection, "corners", index,
                          "has a corner rise of %d, above leveling.max_slope_rise %d", rise, most);
    if (rise > 0 && !is_held_up(inspection, cell, corner, 1) &&
        !is_held_up(inspection, cell, corner, 3))
        return ddn_broken(inspection, "corners", index,
                          "has corner %d higher than every floor around it", corner);
    return DIGDUN_OK;
}

digdun_status ddn_verify_ground(const ddn_inspection *inspection) {
    for (int32_t index = 0; index < inspection->count; index++) {
        const ddn_cell *cell = &inspection->cells[index];
        for (int32_t corner = 0; corner < 4 && cell->corners != 0; corner++)
            DDN_TRY(verify_corner(inspection, index, corner));
        for (int32_t side = 0; side < 4; side++)
            if (cell->links[side] >= 0)
                DDN_TRY(verify_link(inspection, index, side));
    }
    return DIGDUN_OK;
}
