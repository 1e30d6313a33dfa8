/* A unit's drawing where a placement says it lies. */
#ifndef DDN_PREFAB_RULES_LAID_DRAWING_H
#define DDN_PREFAB_RULES_LAID_DRAWING_H

#include "../../../verify/inspection.h"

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

/* Steps above the base, or DIGDUN_NONE for a character that is not floor. */
static inline int32_t ddn_laid_level(char character) {
    if (character >= '1' && character <= '9')
        return character - '0';
    return character == '.' || (character >= 'A' && character <= 'Z') ? 0 : DIGDUN_NONE;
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
