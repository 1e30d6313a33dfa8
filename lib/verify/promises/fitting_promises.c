/* The inner doors and the ground of each placement are what its drawing shows. */
#include "../laid_drawing.h"
#include "promises.h"

/* What a cell holds is noted as 0, as 1 + the kind of its barrier, or as this. */
enum {
    SEVERAL_DOORS = -1
};

static int32_t doors_drawn_as(char character) {
    if (!ddn_is_drawn_door(character))
        return 0;
    return 1 + (character == 's' ? DIGDUN_BARRIER_SECRET : DIGDUN_BARRIER_DOOR);
}

static bool lies_lowest(const ddn_inspection *inspection, int32_t cell) {
    for (int32_t side = 0; side < 4; side++)
        if (inspection->cells[ddn_linked_or_self(inspection->cells, cell, side)].floor <
            inspection->cells[cell].floor)
            return false;
    return true;
}

static digdun_status verify_placement(const ddn_inspection *inspection, int32_t index,
                                      const int32_t *doors) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, index)->record;
    const digdun_unit *unit = &ddn_inspected_unit(inspection, index)->record;
    const ddn_laid_drawing drawing = ddn_drawing_as_laid(inspection, index);
    for (int32_t cell = record->first_cell; cell < record->first_cell + record->cell_count;
         cell++) {
        if (ddn_kind(&inspection->cells[cell]) == DIGDUN_CELL_DOOR)
            continue;
        const char character = ddn_laid_under(&drawing, &inspection->cells[cell]);
        const bool may_be_flooded = unit->dress && !ddn_is_fitting(character);
        const char *fault = NULL;
        if (doors[cell] != doors_drawn_as(character))
            fault = "door";
        else if (!may_be_flooded &&
                 ddn_ground(inspection->dungeon, cell) != ddn_drawn_ground(character))
            fault = "ground";
        else if (ddn_is_fitting(character) && !lies_lowest(inspection, cell))
            fault = "level";
        if (fault)
            return ddn_broken(inspection, "drawing", cell,
                              "does not have the %s of the '%c' in unit %s", fault, character,
                              unit->name);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_fittings(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t *doors;
    DDN_TRY(ddn_take_by_cell(inspection, 0, &doors));
    for (int32_t i = 0; i < dungeon->barriers.count; i++) {
        int32_t *own = &doors[dungeon->barriers.items[i].from];
        *own = *own == 0 ? 1 + dungeon->barriers.items[i].kind : SEVERAL_DOORS;
    }
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        DDN_TRY(verify_placement(inspection, index, doors));
    return DIGDUN_OK;
}
