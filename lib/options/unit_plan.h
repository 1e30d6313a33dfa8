/* The floor of a unit, with what its drawing leaves unsaid worked out. */
#ifndef DDN_OPTIONS_UNIT_PLAN_H
#define DDN_OPTIONS_UNIT_PLAN_H

#include "../drawing/pieces.h"
#include "../drawing/reading.h"
#include "drawing.h"

typedef struct ddn_unit_plan {
    /* The drawing with its outer doors walled up, since any of them may be closed. */
    ddn_drawing floor;
    uint8_t *levels, *door_sides; /* by column, as drawing/reading.h has them */
    /* The column from which the unit is best explored, or DIGDUN_NONE if any will do. */
    int32_t entrance;
    ddn_pieces plain; /* found only if there is an entrance */
} ddn_unit_plan;

/* Takes scratch until it is closed. False if memory ran out. */
bool ddn_open_unit_plan(ddn_unit_plan *plan, ddn_drawing drawing, ddn_scratch *scratch);
void ddn_close_unit_plan(const ddn_unit_plan *plan, ddn_scratch *scratch);

static inline int32_t ddn_plan_column(const ddn_unit_plan *plan, int32_t x, int32_t z) {
    return z * (plan->floor.width + 1) + x;
}

/* Steps above the base, or DIGDUN_NONE where there is no floor. */
static inline int32_t ddn_plan_level(const ddn_unit_plan *plan, int32_t x, int32_t z) {
    return ddn_is_drawn_cell(ddn_drawn_character(plan->floor, x, z))
               ? plan->levels[ddn_plan_column(plan, x, z)]
               : DIGDUN_NONE;
}

/* A number that is equal for floors with no secret door between them, or DIGDUN_NONE for a column
 * that is a secret door. */
int32_t ddn_plan_part(const ddn_unit_plan *plan, int32_t column);

/* Whether this column has a door with no side to hang on. */
static inline bool ddn_plan_has_loose_door(const ddn_unit_plan *plan, int32_t column) {
    return ddn_is_drawn_door(plan->floor.text[column]) &&
           plan->door_sides[column] == DDN_NO_DOOR_SIDE;
}

#endif
