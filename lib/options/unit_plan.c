#include "unit_plan.h"

#include <string.h>

static void wall_up_outer_doors(char *floor, ddn_drawing drawing) {
    for (char *door = strchr(floor, '+'); door; door = strchr(door + 1, '+')) {
        const int32_t column = (int32_t)(door - floor);
        if (ddn_touches_outside(drawing, column % (drawing.width + 1),
                                column / (drawing.width + 1)))
            *door = '#';
    }
}

static bool is_behind_outer_door(const ddn_unit_plan *plan, ddn_drawing drawing, int32_t column) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_column_beside(drawing, column, side);
        if (drawing.text[next] != plan->floor.text[next])
            return true;
    }
    return false;
}

/* Behind the door that opens on the most floor, or else the first floor that is no secret. */
static int32_t choose_entrance(const ddn_unit_plan *plan, ddn_drawing drawing) {
    int32_t best = DIGDUN_NONE;
    int32_t most = 0;
    for (int32_t column = 0; column < ddn_drawing_size(drawing); column++) {
        int32_t merit = ddn_is_drawn_cell(plan->floor.text[column]);
        if (plan->plain.parents[column] != DDN_IN_NO_PIECE)
            merit += 1 + is_behind_outer_door(plan, drawing, column) *
                             ddn_piece_size(&plan->plain, column);
        best = merit > most ? column : best;
        most = ddn_max(most, merit);
    }
    return best;
}

bool ddn_open_unit_plan(ddn_unit_plan *plan, ddn_drawing drawing, ddn_scratch *scratch) {
    const int32_t size = ddn_drawing_size(drawing);
    /* One block holds a number and three bytes for each column, and the end of the text. */
    int32_t *block = ddn_scratch_take(scratch, 2 * size);
    if (!block)
        return false;
    uint8_t *levels = (uint8_t *)(block + size);
    uint8_t *door_sides = memset(levels + size, DDN_NO_DOOR_SIDE, (size_t)size);
    char *floor = memcpy(door_sides + size, drawing.text, (size_t)size);
    floor[size] = '\0';
    wall_up_outer_doors(floor, drawing);
    *plan = (ddn_unit_plan){
        {floor, drawing.width, drawing.depth}, levels, door_sides, DIGDUN_NONE, {block, 0}};
    if (!ddn_read_levels(plan->floor, false, scratch, levels))
        return false;
    if (!strpbrk(floor, "+sdl"))
        return true;
    ddn_find_pieces(&plan->plain, plan->floor, DDN_PLAIN_CELLS);
    plan->entrance = choose_entrance(plan, drawing);
    return ddn_read_door_sides(plan->floor, levels, plan->entrance, scratch, door_sides);
}

void ddn_close_unit_plan(const ddn_unit_plan *plan, ddn_scratch *scratch) {
    ddn_scratch_give_back(scratch, plan->plain.parents);
}

int32_t ddn_plan_part(const ddn_unit_plan *plan, int32_t column) {
    if (plan->entrance == DIGDUN_NONE)
        return 0;
    return plan->plain.parents[column] == DDN_IN_NO_PIECE ? DIGDUN_NONE
                                                          : ddn_piece_of(&plan->plain, column);
}
