/* The cells, doors and markers of each placement are what its drawing shows, and no more. */
#include "../../../verify/place_order.h"
#include "prefab_rules.h"

/* One placement, as far as it has been read. */
typedef struct reading {
    const ddn_inspection *inspection;
    const int32_t *letter_of; /* by cell: its marker, or DIGDUN_NONE */
    int32_t index;
    const ddn_placement *placement;
    ddn_laid_drawing drawing;
    int32_t floor_cells; /* all that the drawing has */
    int32_t door_cells, doors, letters;
} reading;

static digdun_status unlike(const reading *unit, const char *rule, ddn_place place,
                            const char *what) {
    return ddn_broken(unit->inspection, rule, DIGDUN_NONE,
                      "placement %d of unit %s does not have the %s drawn at x %d, z %d",
                      unit->index, ddn_inspected_unit(unit->inspection, unit->index)->record.name,
                      what, place.x, place.z);
}

static bool is_like(const reading *unit, int32_t index, int32_t kind, int32_t height) {
    const ddn_cell *cell = &unit->inspection->cells[index];
    return ddn_kind(cell) == kind && cell->height == height &&
           ddn_is_loop_cell(cell) == (unit->placement->loop != 0);
}

/* The middle of a cell lies on the diagonal that splits its floor. */
static int32_t ground_at_middle(const ddn_cell *cell) {
    int32_t corner = ddn_abs(ddn_corner_rise(cell, 0) - ddn_corner_rise(cell, 2)) <
                     ddn_abs(ddn_corner_rise(cell, 1) - ddn_corner_rise(cell, 3));
    return (ddn_corner_rise(cell, corner) + ddn_corner_rise(cell, corner + 2)) * DDN_MARKER_PARTS /
           2;
}

static bool has_letter(const reading *unit, int32_t cell, char letter) {
    const ddn_inspection *inspection = unit->inspection;
    if (unit->letter_of[cell] == DIGDUN_NONE)
        return false;
    const ddn_marker *marker = &inspection->dungeon->markers.items[unit->letter_of[cell]];
    return marker->tag == DDN_FIRST_LETTER_TAG + letter - 'A' &&
           marker->facing == ddn_opposite(unit->drawing.down) &&
           marker->offset[0] == DDN_MARKER_PARTS / 2 && marker->offset[2] == DDN_MARKER_PARTS / 2 &&
           marker->offset[1] == ground_at_middle(&inspection->cells[cell]);
}

/* The unit's cell in a column, or DIGDUN_NONE. A fitting's level is for a later rule. */
static int32_t floor_cell_at(const reading *unit, ddn_place place) {
    const digdun_placement *record = &unit->placement->record;
    const char character = ddn_laid_at(&unit->drawing, place);
    const int32_t lowest = ddn_laid_level(character);
    for (int32_t level = lowest; level <= (ddn_is_fitting(character) ? 9 : lowest); level++) {
        const int32_t cell = ddn_inspected_cell_at(unit->inspection, place, record->floor + level);
        if (ddn_in_range(cell, record->first_cell, unit->floor_cells))
            return cell;
    }
    return DIGDUN_NONE;
}

static digdun_status verify_floor(reading *unit, ddn_place place, char character) {
    const digdun_placement *record = &unit->placement->record;
    int32_t cell = floor_cell_at(unit, place);
    int32_t kind = record->group == DIGDUN_GROUP_ROOM ? DIGDUN_CELL_ROOM : DIGDUN_CELL_CORRIDOR;
    if (cell == DIGDUN_NONE ||
        !is_like(unit, cell, kind, record->ceiling - unit->inspection->cells[cell].floor))
        return unlike(unit, "drawing", place, "floor");
    if (!ddn_is_letter(character))
        return DIGDUN_OK;
    unit->letters++;
    return has_letter(unit, cell, character) ? DIGDUN_OK : unlike(unit, "markers", place, "letter");
}

static char beside(const reading *unit, ddn_place place, int32_t side) {
    return ddn_laid_at(&unit->drawing, ddn_offset(place, side, 1, 0));
}

static bool is_door_beside(const reading *unit, ddn_place place, int32_t side) {
    return ddn_laid_door_is_outer(&unit->drawing, ddn_offset(place, side, 1, 0));
}

/* The door whose first character, in reading order, lies at `place`. */
static digdun_door drawn_door(const reading *unit, ddn_place place) {
    int32_t facing = 0;
    while (facing < 3 && beside(unit, place, facing) != '_')
        facing++;
    int32_t along = (unit->drawing.right ^ facing) & 1 ? unit->drawing.right : unit->drawing.down;
    ddn_place last = place;
    while (is_door_beside(unit, last, along))
        last = ddn_offset(last, along, 1, 0);
    digdun_rect run = ddn_rect_of(ddn_box_between(place, last));
    int32_t behind = floor_cell_at(unit, ddn_offset(place, facing, -1, 0));
    return (digdun_door){.x = run.x,
                         .z = run.z,
                         .floor = behind == DIGDUN_NONE ? INT32_MIN
                                                        : unit->inspection->cells[behind].floor,
                         .width = run.width * run.depth,
                         .facing = facing};
}

/* The floor behind an open door is then linked to it, by the rule for links. */
static digdun_status verify_door_cells(reading *unit, const digdun_door *door) {
    const digdun_placement *record = &unit->placement->record;
    int32_t along = door->facing & 1 ? DIGDUN_SOUTH : DIGDUN_EAST;
    for (int32_t i = 0; i < door->width; i++, unit->door_cells++) {
        ddn_place place = ddn_offset((ddn_place){door->x, door->z}, along, i, 0);
        int32_t cell = ddn_inspected_cell_at(unit->inspection, place, door->floor);
        if (!ddn_in_range(cell, record->first_cell, record->cell_count) ||
            !is_like(unit, cell, DIGDUN_CELL_DOOR, unit->inspection->settings->world.headroom))
            return unlike(unit, "drawing", place, "open door");
    }
    return DIGDUN_OK;
}

static digdun_status verify_door(reading *unit, ddn_place place) {
    const digdun_placement *record = &unit->placement->record;
    if (is_door_beside(unit, place, ddn_opposite(unit->drawing.right)) ||
        is_door_beside(unit, place, ddn_opposite(unit->drawing.down)))
        return DIGDUN_OK;
    if (unit->doors == record->door_count)
        return unlike(unit, "drawing", place, "door");
    digdun_door drawn = drawn_door(unit, place);
    const digdun_door *door =
        &unit->inspection->dungeon->doors.items[record->first_door + unit->doors++];
    if (door->x != drawn.x || door->z != drawn.z || door->floor != drawn.floor ||
        door->width != drawn.width || door->facing != drawn.facing)
        return unlike(unit, "drawing", place, "door");
    return door->partner == DIGDUN_NONE ? DIGDUN_OK : verify_door_cells(unit, door);
}

static int32_t count_floor(const ddn_laid_drawing *drawing) {
    int32_t count = 0;
    for (int32_t row = 0; row < drawing->rows; row++) {
        for (int32_t column = 0; column < drawing->columns; column++) {
            const char character = drawing->text[row * (drawing->columns + 1) + column];
            count += character == '+'
                         ? !ddn_laid_door_is_outer(drawing, ddn_laid_place(drawing, column, row))
                         : ddn_is_drawn_cell(character);
        }
    }
    return count;
}

static digdun_status verify_drawing(reading *unit) {
    unit->floor_cells = count_floor(&unit->drawing);
    for (int32_t row = 0; row < unit->drawing.rows; row++) {
        for (int32_t column = 0; column < unit->drawing.columns; column++) {
            ddn_place place = ddn_laid_place(&unit->drawing, column, row);
            char character = ddn_laid_at(&unit->drawing, place);
            if (character == '+' && ddn_laid_door_is_outer(&unit->drawing, place))
                DDN_TRY(verify_door(unit, place));
            else if (ddn_is_drawn_cell(character))
                DDN_TRY(verify_floor(unit, place, character));
        }
    }
    const digdun_placement *record = &unit->placement->record;
    const ddn_room *rooms = unit->inspection->dungeon->rooms.items;
    if (record->cell_count != unit->floor_cells + unit->door_cells ||
        record->door_count != unit->doors ||
        (record->room != DIGDUN_NONE && rooms[record->room].record.cell_count != unit->floor_cells))
        return ddn_broken_placement(unit->inspection, "drawing", unit->index,
                                    "has other cells or doors than its floor and its open doors");
    return DIGDUN_OK;
}

digdun_status ddn_verify_drawings(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t *letter_of;
    DDN_TRY(ddn_take_by_cell(inspection, DIGDUN_NONE, &letter_of));
    int32_t lettered = 0;
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        if (!ddn_is_letter_marker(&dungeon->markers.items[i]))
            continue;
        letter_of[dungeon->markers.items[i].cell] = i;
        lettered++;
    }

    int32_t letters = 0;
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        reading unit = {.inspection = inspection,
                        .letter_of = letter_of,
                        .index = index,
                        .placement = ddn_inspected_placement(inspection, index),
                        .drawing = ddn_drawing_as_laid(inspection, index)};
        DDN_TRY(verify_drawing(&unit));
        letters += unit.letters;
    }
    if (letters != lettered)
        return ddn_broken(inspection, "markers", DIGDUN_NONE, "there are %d, for %d letters",
                          lettered, letters);
    return DIGDUN_OK;
}
