/* A unit's drawing where a placement says it lies. */
#ifndef DDN_VERIFY_LAID_DRAWING_H
#define DDN_VERIFY_LAID_DRAWING_H

#include "../drawing/legend.h"
#include "inspection.h"

typedef struct ddn_laid_drawing {
    const char *text;
    int32_t columns, rows;
    ddn_place origin;    /* of its first character */
    int32_t right, down; /* the sides towards which its rows and its columns run */
} ddn_laid_drawing;

ddn_laid_drawing ddn_drawing_as_laid(const ddn_inspection *inspection, int32_t placement);

/* Where a character lies. */
ddn_place ddn_laid_place(const ddn_laid_drawing *drawing, int32_t column, int32_t row);

/* The character that lies at a place near the drawing: '_' beyond its edge. */
char ddn_laid_at(const ddn_laid_drawing *drawing, ddn_place place);

/* Whether a `+` lies there, with the outside beside it. */
bool ddn_laid_door_is_outer(const ddn_laid_drawing *drawing, ddn_place place);

/* Inner doors and pools, which have no digit and lie level with the lowest floor beside them. */
static inline bool ddn_is_fitting(char character) {
    return ddn_is_drawn_door(character) || ddn_drawn_ground(character) != DIGDUN_GROUND_DRY;
}

/* The character of a cell's column, or '#' for the cell of an outer door. */
static inline char ddn_laid_under(const ddn_laid_drawing *drawing, const ddn_cell *cell) {
    if (ddn_kind(cell) == DIGDUN_CELL_DOOR)
        return '#';
    return ddn_laid_at(drawing, ddn_place_of(cell));
}

/* Steps above the base, of floor that is no fitting. */
static inline int32_t ddn_laid_level(char character) {
    return ddn_is_raised_floor(character) ? character - '0' : 0;
}

/* Reports "rule: cell 7 ... begins placement 2 of unit crypt, which " and the fault. */
digdun_status ddn_broken_placement(const ddn_inspection *inspection, const char *rule,
                                   int32_t placement, const char *fault);

static inline int32_t ddn_open_doors_of(const ddn_inspection *inspection, int32_t placement) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, placement)->record;
    int32_t open = 0;
    for (int32_t i = 0; i < record->door_count; i++)
        open += inspection->dungeon->doors.items[record->first_door + i].partner != DIGDUN_NONE;
    return open;
}

#endif
