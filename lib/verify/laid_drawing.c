#include "laid_drawing.h"

#include <string.h>

ddn_laid_drawing ddn_drawing_as_laid(const ddn_inspection *inspection, int32_t placement) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, placement)->record;
    const char *text = ddn_inspected_unit(inspection, placement)->record.drawing;
    int32_t columns = (int32_t)strcspn(text, "\n");
    int32_t right = ((record->mirrored ? DIGDUN_WEST : DIGDUN_EAST) + record->turn / 90) & 3;
    int32_t down = (DIGDUN_SOUTH + record->turn / 90) & 3;
    ddn_box box = ddn_box_of(record->area);
    ddn_place origin = {right == DIGDUN_WEST || down == DIGDUN_WEST ? box.east : box.west,
                        right == DIGDUN_NORTH || down == DIGDUN_NORTH ? box.south : box.north};
    return (ddn_laid_drawing){text,   columns, (int32_t)strlen(text) / (columns + 1),
                              origin, right,   down};
}

ddn_place ddn_laid_place(const ddn_laid_drawing *drawing, int32_t column, int32_t row) {
    return ddn_offset(ddn_offset(drawing->origin, drawing->right, column, 0), drawing->down, row,
                      0);
}

static int32_t steps_towards(ddn_place from, ddn_place to, int32_t side) {
    return (to.x - from.x) * ddn_side_x(side) + (to.z - from.z) * ddn_side_z(side);
}

char ddn_laid_at(const ddn_laid_drawing *drawing, ddn_place place) {
    int32_t column = steps_towards(drawing->origin, place, drawing->right);
    int32_t row = steps_towards(drawing->origin, place, drawing->down);
    if (!ddn_in_range(column, 0, drawing->columns) || !ddn_in_range(row, 0, drawing->rows))
        return '_';
    return drawing->text[row * (drawing->columns + 1) + column];
}

bool ddn_laid_door_is_outer(const ddn_laid_drawing *drawing, ddn_place place) {
    for (int32_t side = 0; side < 4 && ddn_laid_at(drawing, place) == '+'; side++)
        if (ddn_laid_at(drawing, ddn_offset(place, side, 1, 0)) == '_')
            return true;
    return false;
}

digdun_status ddn_broken_placement(const ddn_inspection *inspection, const char *rule,
                                   int32_t placement, const char *fault) {
    return ddn_broken(inspection, rule,
                      ddn_inspected_placement(inspection, placement)->record.first_cell,
                      "begins placement %d of unit %s, which %s", placement,
                      ddn_inspected_unit(inspection, placement)->record.name, fault);
}
