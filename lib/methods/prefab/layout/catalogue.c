#include "catalogue.h"

#include <string.h>

/* Covers the drawing with boxes: each run of a row lengthens the box above it, or begins one. */
static bool read_boxes(ddn_catalogue *catalogue, ddn_memory *memory, ddn_shape *shape) {
    shape->first_box = catalogue->boxes.count;
    for (int32_t z = 0; z < shape->drawing.depth; z++) {
        for (int32_t x = 0; x < shape->drawing.width; x++) {
            ddn_box run = {x, z, x, z};
            while (ddn_drawn_character(shape->drawing, x, z) != '_')
                run.east = x++;
            if (x == run.west)
                continue;
            int32_t above = catalogue->boxes.count - 1;
            const ddn_box *boxes = catalogue->boxes.items;
            while (above >= shape->first_box &&
                   (boxes[above].west != run.west || boxes[above].east != run.east ||
                    boxes[above].south != z - 1))
                above--;
            if (above >= shape->first_box)
                catalogue->boxes.items[above].south = z;
            else if (!DDN_PUSH(memory, catalogue->boxes, run))
                return false;
        }
    }
    shape->box_count = catalogue->boxes.count - shape->first_box;
    return true;
}

/* Also fills `numbers` with the cell in each column of the drawing.  */
static void read_cells(ddn_catalogue *catalogue, const ddn_settings *settings, ddn_shape *shape,
                       const ddn_unit_plan *plan, int32_t *numbers) {
    shape->first_cell = catalogue->cells.count;
    const ddn_drawn_floor floor = ddn_read_drawn_floor(
        settings, shape->unit, plan, &catalogue->cells.items[shape->first_cell], numbers);
    shape->cell_count = floor.count;
    shape->floor_box = floor.box;
    shape->lowest_level = floor.lowest_level;
    shape->highest_level = floor.highest_level;
    shape->height = floor.height;
    catalogue->cells.count += shape->cell_count;
    shape->has_fittings = strpbrk(plan->floor.text, "+s~dl=") != NULL;
    shape->entrance = plan->entrance == DIGDUN_NONE ? 0 : numbers[plan->entrance];
    shape->entrance_part = ddn_plan_part(plan, plan->entrance);
}

static bool read_letters(ddn_catalogue *catalogue, ddn_memory *memory, ddn_shape *shape) {
    const ddn_drawn_cell *cells = &catalogue->cells.items[shape->first_cell];
    shape->first_letter = catalogue->letters.count;
    for (int32_t cell = 0; cell < shape->cell_count; cell++) {
        if (ddn_is_letter(cells[cell].character) && !DDN_PUSH(memory, catalogue->letters, cell))
            return false;
    }
    shape->letter_count = catalogue->letters.count - shape->first_letter;
    return true;
}

static bool find_kind(ddn_catalogue *catalogue, ddn_memory *memory, ddn_shape_door *door) {
    for (door->kind = 0; door->kind < catalogue->kinds.count; door->kind++) {
        const ddn_shape_door *first = &catalogue->doors.items[catalogue->kinds.items[door->kind]];
        if (first->drawn.width == door->drawn.width &&
            ddn_text_equal(ddn_text_of(first->socket), ddn_text_of(door->socket)))
            return true;
    }
    return DDN_PUSH(memory, catalogue->kinds, catalogue->doors.count);
}

static bool read_door(ddn_catalogue *catalogue, ddn_build *build, const ddn_unit *unit,
                      ddn_shape *shape, ddn_drawn_door drawn, const ddn_unit_plan *plan,
                      const int32_t *numbers) {
    const digdun_prefab_config *config = &build->settings->prefab;
    ddn_shape_door door = {.drawn = drawn,
                           .socket = "",
                           .part = DIGDUN_NONE,
                           .number = shape->door_count,
                           .coefficient = DIGDUN_NONE,
                           .first_behind = catalogue->behind.count};
    if (unit->doors) {
        door.socket = unit->doors[shape->door_count].socket;
        door.coefficient = unit->doors[shape->door_count].selection_percent;
    }
    if (door.coefficient == DIGDUN_NONE)
        door.coefficient =
            ddn_min(config->selection_percent *
                        (ddn_is_room(shape) ? config->room_door_factor_percent : 100) / 100,
                    100);
    for (int32_t column = 0; column < drawn.width; column++) {
        ddn_place place =
            ddn_offset(ddn_along_door((ddn_place){drawn.x, drawn.z}, drawn.facing, column),
                       drawn.facing, -1, 0);
        const int32_t behind = ddn_plan_column(plan, place.x, place.z);
        door.level = plan->levels[behind];
        if (door.part == DIGDUN_NONE || ddn_plan_part(plan, behind) == shape->entrance_part)
            door.part = ddn_plan_part(plan, behind);
        if (!DDN_PUSH(build->memory, catalogue->behind, numbers[behind]))
            return false;
    }
    shape->door_count++;
    return find_kind(catalogue, build->memory, &door) &&
           DDN_PUSH(build->memory, catalogue->doors, door);
}

static bool read_shape(ddn_catalogue *catalogue, ddn_build *build, const ddn_unit *unit,
                       ddn_shape *shape) {
    const digdun_unit *record = &unit->record;
    const bool is_single = ddn_is_single_role(record->role);
    *shape = (ddn_shape){
        .unit = record,
        .drawing = ddn_drawing_of(record->drawing),
        .first_door = catalogue->doors.count,
        .min_uses = is_single ? 1 : record->min_uses,
        .max_uses = is_single ? 1 : record->max_uses,
    };
    if (shape->max_uses == 0)
        shape->max_uses = DDN_NO_LIMIT;
    const int32_t area = shape->drawing.width * shape->drawing.depth;
    int32_t *numbers = ddn_scratch_take(build->scratch, ddn_drawing_size(shape->drawing));
    ddn_unit_plan plan;
    if (!numbers || !ddn_open_unit_plan(&plan, shape->drawing, build->scratch) ||
        !DDN_RESERVE(build->memory, catalogue->cells, catalogue->cells.count + area) ||
        !read_boxes(catalogue, build->memory, shape))
        return false;
    read_cells(catalogue, build->settings, shape, &plan, numbers);
    for (int32_t z = 0; z < shape->drawing.depth; z++) {
        for (int32_t x = 0; x < shape->drawing.width; x++) {
            ddn_drawn_door drawn;
            if (ddn_is_outer_door(shape->drawing, x, z) &&
                ddn_door_begins_at(shape->drawing, x, z, &drawn) &&
                !read_door(catalogue, build, unit, shape, drawn, &plan, numbers))
                return false;
        }
    }
    ddn_close_unit_plan(&plan, build->scratch);
    ddn_scratch_give_back(build->scratch, numbers);
    build->work_since_report += area;
    return read_letters(catalogue, build->memory, shape) &&
           DDN_PUSH(build->memory, catalogue->groups[ddn_is_room(shape)], catalogue->shapes.count);
}

bool ddn_catalogue_read(ddn_catalogue *catalogue, ddn_build *build, ddn_unit_set units) {
    if (!DDN_RESERVE(build->memory, catalogue->shapes, units.count))
        return false;
    for (; catalogue->shapes.count < units.count; catalogue->shapes.count++) {
        if (!read_shape(catalogue, build, &units.items[catalogue->shapes.count],
                        &catalogue->shapes.items[catalogue->shapes.count]))
            return false;
    }
    return true;
}

void ddn_catalogue_free(ddn_catalogue *catalogue, ddn_memory *memory) {
    DDN_FREE(memory, catalogue->shapes);
    DDN_FREE(memory, catalogue->boxes);
    DDN_FREE(memory, catalogue->cells);
    DDN_FREE(memory, catalogue->doors);
    DDN_FREE(memory, catalogue->groups[0]);
    DDN_FREE(memory, catalogue->groups[1]);
    DDN_FREE(memory, catalogue->letters);
    DDN_FREE(memory, catalogue->behind);
    DDN_FREE(memory, catalogue->kinds);
}
