#include "unit_mending.h"

#include "../drawing/mending.h"
#include "unit_plan.h"

#include <string.h>

/* Stands for a wall until all are built, so that floor beside it still counts as open. */
#define NEW_WALL '%'

/* The drawing with a margin of one column, for new walls. */
typedef struct canvas {
    char *text;
    ddn_drawing drawing;
} canvas;

static char *spot(const canvas *sheet, int32_t x, int32_t z) {
    return &sheet->text[z * (sheet->drawing.width + 1) + x];
}

static char *take_text(ddn_scratch *scratch, ddn_drawing drawing) {
    return (char *)ddn_scratch_take(scratch, ddn_drawing_size(drawing) / 4 + 1);
}

static bool open_canvas(canvas *sheet, const char *rows, ddn_scratch *scratch) {
    ddn_drawing drawing = {.depth = 2};
    for (const char *row = rows; *row != '\0'; row = strchr(row, '\n') + 1, drawing.depth++)
        drawing.width = ddn_max(drawing.width, (int32_t)strcspn(row, "\n") + 2);
    drawing.text = sheet->text = take_text(scratch, drawing);
    sheet->drawing = drawing;
    if (!sheet->text)
        return false;
    memset(sheet->text, '_', (size_t)ddn_drawing_size(drawing));
    for (int32_t z = 0; z < drawing.depth; z++)
        *spot(sheet, drawing.width, z) = '\n';
    for (int32_t z = 1; *rows != '\0'; rows = strchr(rows, '\n') + 1, z++)
        memcpy(spot(sheet, 1, z), rows, strcspn(rows, "\n"));
    return true;
}

static void build_wall(const canvas *sheet, int32_t x, int32_t z, char wall) {
    if (*spot(sheet, x, z) == '_')
        *spot(sheet, x, z) = wall;
}

static void build_around(const canvas *sheet, int32_t x, int32_t z, char wall) {
    for (int32_t around = 0; around < 9; around++)
        build_wall(sheet, x + around % 3 - 1, z + around / 3 - 1, wall);
}

static void wall_in_floor(const canvas *sheet) {
    const ddn_drawing drawing = sheet->drawing;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        if (!ddn_is_drawn_cell(sheet->text[column]) || sheet->text[column] == '+')
            continue;
        for (int32_t side = 0; side < 4; side++) {
            const char beside = sheet->text[ddn_column_beside(drawing, column, side)];
            if (beside == '_' || beside == NEW_WALL)
                build_around(sheet, column % (drawing.width + 1), column / (drawing.width + 1),
                             NEW_WALL);
        }
    }
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        if (sheet->text[column] == NEW_WALL)
            sheet->text[column] = '#';
    }
}

/* Gives an outer door walls at its ends. False if it cannot be made one. */
static bool frame_door(const canvas *sheet, int32_t x, int32_t z) {
    const int32_t facing = ddn_door_facing(sheet->drawing, x, z);
    if (facing == DIGDUN_NONE)
        return false;
    for (int32_t side = !(facing & 1); side < 4; side += 2)
        build_wall(sheet, x + ddn_side_x(side), z + ddn_side_z(side), '#');
    return ddn_door_is_framed(sheet->drawing, x, z, facing);
}

/* Those that cannot be outer doors become inner ones. True if any did, since its new walls may have
 * spoilt another. */
static bool wall_in_doors(const canvas *sheet) {
    bool has_built = false;
    for (int32_t z = 0; z < sheet->drawing.depth; z++) {
        for (int32_t x = 0; x < sheet->drawing.width; x++) {
            if (!ddn_is_outer_door(sheet->drawing, x, z) || frame_door(sheet, x, z))
                continue;
            build_around(sheet, x, z, '#');
            has_built = true;
        }
    }
    return has_built;
}

static bool is_beside_outer_door(ddn_drawing drawing, int32_t x, int32_t z) {
    for (int32_t side = 0; side < 4; side++) {
        if (ddn_is_outer_door(drawing, x + ddn_side_x(side), z + ddn_side_z(side)))
            return true;
    }
    return false;
}

/* The outer wall and its doors must stay, so the floor is joined on a copy that lacks them. */
static bool join_floor(const canvas *sheet, ddn_scratch *scratch) {
    const ddn_drawing drawing = sheet->drawing;
    char *inside = take_text(scratch, drawing);
    if (!inside)
        return false;
    memcpy(inside, drawing.text, (size_t)ddn_drawing_size(drawing));
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        const int32_t x = column % (drawing.width + 1);
        const int32_t z = column / (drawing.width + 1);
        const bool is_at_door = is_beside_outer_door(drawing, x, z);
        if (x < drawing.width &&
            (ddn_touches_outside(drawing, x, z) || (is_at_door && inside[column] == '#')))
            inside[column] = '_';
        else if (is_at_door && ddn_is_drawn_hazard(inside[column]))
            inside[column] = '=';
    }
    if (!ddn_mend(inside, (ddn_drawing){inside, drawing.width, drawing.depth}, scratch))
        return false;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        if (inside[column] != '_')
            sheet->text[column] = inside[column];
    }
    ddn_scratch_give_back(scratch, (int32_t *)(void *)inside);
    return true;
}

/* Taking one away may move the entrance, and so turn others. */
static bool remove_loose_doors(const canvas *sheet, ddn_scratch *scratch) {
    for (bool has_removed = true; has_removed;) {
        ddn_unit_plan plan;
        if (!ddn_open_unit_plan(&plan, sheet->drawing, scratch))
            return false;
        has_removed = false;
        for (int32_t column = 0; column < ddn_drawing_size(sheet->drawing); column++) {
            if (!ddn_plan_has_loose_door(&plan, column))
                continue;
            sheet->text[column] = ".123456789"[plan.levels[column]];
            has_removed = true;
        }
        ddn_close_unit_plan(&plan, scratch);
    }
    return true;
}

static bool has_wall_in_margin(const canvas *sheet, int32_t side) {
    const ddn_drawing drawing = sheet->drawing;
    const int32_t x = side == DIGDUN_EAST ? drawing.width - 1 : 0;
    const int32_t z = side == DIGDUN_SOUTH ? drawing.depth - 1 : 0;
    for (int32_t at = 0; at < ((side & 1) ? drawing.depth : drawing.width); at++) {
        if (*((side & 1) ? spot(sheet, x, at) : spot(sheet, at, z)) == '#')
            return true;
    }
    return false;
}

/* Spoils the canvas. */
static ddn_mended_drawing cut_unused_margins(const canvas *sheet) {
    int32_t kept[4];
    for (int32_t side = 0; side < 4; side++)
        kept[side] = has_wall_in_margin(sheet, side);
    const int32_t width = sheet->drawing.width - 2 + kept[DIGDUN_WEST] + kept[DIGDUN_EAST];
    const int32_t depth = sheet->drawing.depth - 2 + kept[DIGDUN_NORTH] + kept[DIGDUN_SOUTH];
    char *row = sheet->text;
    for (int32_t z = 0; z < depth; z++, row += width + 1) {
        memmove(row, spot(sheet, !kept[DIGDUN_WEST], z + !kept[DIGDUN_NORTH]), (size_t)width);
        row[width] = '\n';
    }
    *row = '\0';
    return (ddn_mended_drawing){{sheet->text, width, depth}, kept[DIGDUN_WEST], kept[DIGDUN_NORTH]};
}

bool ddn_mend_unit(ddn_mended_drawing *mended, const char *rows, ddn_scratch *scratch) {
    canvas sheet;
    if (!open_canvas(&sheet, rows, scratch))
        return false;
    wall_in_floor(&sheet);
    while (wall_in_doors(&sheet))
        continue;
    if (!join_floor(&sheet, scratch) || !remove_loose_doors(&sheet, scratch))
        return false;
    *mended = cut_unused_margins(&sheet);
    return true;
}
