/* Moving a caller's body: its checks, and the change from metres to a place in a cell and back. */
#include "../base/sized.h"
#include "sliding.h"

#include <digdun/movement.h>

/* Columns. Even a point keeps this far from a wall, so that rounding never puts it inside. */
#define LEAST_RADIUS 1e-6
/* Columns. A game that keeps positions as floats may hand one back this far outside its cell. */
#define LEEWAY 0.01

static digdun_status read_body(const digdun_body *callers, digdun_body *body, ddn_slider *slider,
                               digdun_error *error) {
    const digdun_dungeon *dungeon = slider->navigator->dungeon;
    DDN_TRY(ddn_read_sized(body, sizeof *body, callers, error));
    DDN_TRY(ddn_require_liquids(body->liquids, error));
    slider->liquids = body->liquids;
    const double radius = body->radius / ddn_column_metres(dungeon);
    if (!(radius >= 0 && radius * 100 <= DIGDUN_MAX_BODY_PERCENT + LEAST_RADIUS))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "radius",
                        "give metres, from 0 to %d%% of the %d mm of a column",
                        DIGDUN_MAX_BODY_PERCENT, dungeon->settings.world.cell_mm);
    ddn_point point;
    const bool known = ddn_point_of(dungeon, body->position, &point);
    if (body->cell == DIGDUN_NONE)
        body->cell =
            digdun_cell_at(dungeon, body->position[0], body->position[1], body->position[2]);
    if (!known || body->cell == DIGDUN_NONE)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "position",
                        "it is in no cell; digdun_cell_middle() gives one that is");
    DDN_TRY(ddn_require_cell(slider->navigator, "cell", body->cell, error));

    const ddn_cell *cell = &dungeon->cells.items[body->cell];
    slider->cell = body->cell;
    slider->radius = radius > LEAST_RADIUS ? radius : LEAST_RADIUS;
    slider->at = (ddn_vector){point.x - cell->x, point.z - cell->z};
    if (ddn_magnitude(slider->at.x - 0.5) > 0.5 + LEEWAY ||
        ddn_magnitude(slider->at.z - 0.5) > 0.5 + LEEWAY)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "position",
                        "it is outside cell %d; set the cell to DIGDUN_NONE to have it found",
                        body->cell);
    return DIGDUN_OK;
}

static digdun_status write_body(digdun_body *callers, digdun_body *body, const ddn_slider *slider) {
    const digdun_navigator *navigator = slider->navigator;
    body->cell = slider->cell;
    ddn_ground_position(navigator->dungeon, &navigator->cells[slider->cell], slider->at.x,
                        slider->at.z, body->position);
    body->lift = body->gate = body->barrier = DIGDUN_NONE;
    for (int32_t side = 0; side < 4; side++) {
        if (!(slider->stopped_by >> side & 1))
            continue;
        if (ddn_side_has(&navigator->crossings, slider->cell, side, DDN_LIFT))
            body->lift = side;
        if (ddn_side_has(&navigator->crossings, slider->cell, side, DDN_GATE))
            body->gate = ddn_gate_number(&navigator->crossings, slider->cell, side);
        if (ddn_side_has(&navigator->crossings, slider->cell, side, DDN_BARRIER))
            body->barrier = ddn_barrier_at(navigator->dungeon, slider->cell, side);
    }
    return ddn_write_sized(callers, body, sizeof *body);
}

digdun_status digdun_move_body(const digdun_navigator *navigator, digdun_body *body, double east,
                               double south, uint32_t open_gates, digdun_error *error) {
    if (!navigator || !body)
        return ddn_fail_null(error, navigator ? "the body" : "the navigator");
    if (!ddn_is_finite(east) || !ddn_is_finite(south))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, ddn_is_finite(east) ? "south" : "east",
                        "the move is not a finite number of metres");
    digdun_body own = {0};
    ddn_slider slider = {.navigator = navigator, .open_gates = open_gates};
    DDN_TRY(read_body(body, &own, &slider, error));

    /* One divisor turns metres into columns and cuts a long move short, with no overflow. */
    const double longest = ddn_magnitude(ddn_magnitude(east) > ddn_magnitude(south) ? east : south);
    const double column = ddn_column_metres(navigator->dungeon);
    const double unit = longest / DIGDUN_MAX_MOVE > column ? longest / DIGDUN_MAX_MOVE : column;
    ddn_slide(&slider, (ddn_vector){east / unit, south / unit});
    return write_body(body, &own, &slider);
}

digdun_status digdun_take_lift(const digdun_navigator *navigator, digdun_body *body, int32_t side,
                               uint32_t open_gates, digdun_error *error) {
    if (!navigator || !body)
        return ddn_fail_null(error, navigator ? "the body" : "the navigator");
    digdun_body own = {0};
    ddn_slider slider = {.navigator = navigator, .open_gates = open_gates};
    DDN_TRY(read_body(body, &own, &slider, error));
    if (side < 0 || side > 3 || !ddn_side_has(&navigator->crossings, slider.cell, side, DDN_LIFT))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "side", "cell %d has no lift on side %d",
                        slider.cell, side);

    if (ddn_stops(&navigator->crossings, slider.cell, side, false, slider.liquids))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "side",
                        "the lift on side %d of cell %d leads to unsafe ground", side, slider.cell);

    /* The edge is closed behind it, and pushes it into the new cell. */
    ddn_slider_cross(&slider, side);
    ddn_slide(&slider, (ddn_vector){0, 0});
    slider.stopped_by = 0;
    return write_body(body, &own, &slider);
}
