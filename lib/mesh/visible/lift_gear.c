/* Ladders, ropes and elevators, built of beams. */
#include "../lifts.h"
#include "../pools.h"
#include "boxes.h"
#include "visible.h"

/* Sizes here are in metres at the default scale, in which a step is as high as the player. They
 * follow the step, and shrink in a column too narrow for them. */
#define PLAYER 1.75
#define NARROWEST_COLUMN 4.0
#define RUNG_SPACING 0.35
#define KNOT_SPACING 0.7
#define GANTRY 2.2 /* above the upper ground */

typedef struct site {
    ddn_faces *faces;
    const ddn_span *span;
    int32_t side;
    double columns_per_metre;
    double footing, foot, head; /* above the span's floor */
} site;

static ddn_range around(double middle, double width) {
    return (ddn_range){middle - width / 2, middle + width / 2};
}

/* From the middle of the wall: to the right, upwards from the floor, and out into the air. */
static void add_beam(const site *at, int32_t material, ddn_range right, ddn_range up,
                     ddn_range out) {
    const double scale = at->columns_per_metre;
    const double floor = at->span->floor;
    ddn_add_box(at->faces, material, at->span->place, at->side,
                (ddn_block){{0.5 + right.from * scale, 0.5 + right.to * scale},
                            {out.from * scale, out.to * scale},
                            {floor + up.from / PLAYER, floor + up.to / PLAYER}});
}

/* One on either hand, from the floor up. */
static void add_posts(const site *at, int32_t material, double apart, double width, double height,
                      double out) {
    for (int32_t hand = -1; hand <= 1; hand += 2)
        add_beam(at, material, around(hand * apart / 2, width), (ddn_range){at->footing, height},
                 around(out, width));
}

static void add_ladder(const site *at) {
    add_posts(at, DIGDUN_MATERIAL_LADDER, 0.9, 0.1, at->head + 0.9, 0.11);
    for (int32_t rung = 0; at->head - rung * RUNG_SPACING > at->foot + 0.1; rung++)
        add_beam(at, DIGDUN_MATERIAL_LADDER, around(0, 0.9),
                 around(at->head - rung * RUNG_SPACING, 0.06), around(0.11, 0.06));
}

static void add_rope(const site *at) {
    const double top = at->head + GANTRY;
    add_posts(at, DIGDUN_MATERIAL_LADDER, 1.7, 0.18, top, 0.12);
    add_beam(at, DIGDUN_MATERIAL_LADDER, around(0, 2.1), around(top, 0.2), around(0.12, 0.22));
    add_beam(at, DIGDUN_MATERIAL_LADDER, around(0, 0.16), around(top + 0.15, 0.16),
             (ddn_range){0.03, 0.5});
    add_beam(at, DIGDUN_MATERIAL_ROPE, around(0, 0.06), (ddn_range){at->foot + 0.2, top + 0.1},
             around(0.35, 0.06));
    for (int32_t knot = 0; at->foot + knot * KNOT_SPACING < at->head + 1; knot++)
        add_beam(at, DIGDUN_MATERIAL_ROPE, around(0, 0.13),
                 around(at->foot + 0.3 + knot * KNOT_SPACING, 0.12), around(0.35, 0.13));
}

static void add_elevator(const site *at) {
    const double top = at->head + GANTRY;
    const double rows[2] = {0.08, 1.54};
    for (int32_t row = 0; row < 2; row++) {
        add_posts(at, DIGDUN_MATERIAL_ELEVATOR, 1.6, 0.1, top, rows[row]);
        add_beam(at, DIGDUN_MATERIAL_ELEVATOR, around(0, 1.74), around(top, 0.16),
                 around(rows[row], 0.14));
        add_beam(at, DIGDUN_MATERIAL_ELEVATOR, around(1.6 * row - 0.8, 0.12), around(top, 0.12),
                 (ddn_range){rows[0], rows[1]});
    }
    add_beam(at, DIGDUN_MATERIAL_PLATFORM, around(0, 1.48), around(at->foot, 0.16),
             (ddn_range){0.02, 1.6});
}

void ddn_add_lifts(digdun_mesher *mesher, const ddn_span *span) {
    const double by_step = mesher->output.step / PLAYER / mesher->output.column;
    const int32_t via = mesher->dungeon->settings.leveling.lift;
    for (int32_t side = 0; side < 4; side++) {
        ddn_lift lift;
        if (!ddn_find_lift(mesher->dungeon, span, side, &lift))
            continue;
        const site at = {&mesher->faces,
                         span,
                         side,
                         ddn_confine(by_step, 0, 1 / NARROWEST_COLUMN),
                         ddn_span_is_wet(mesher->dungeon, span) ? -DDN_FOOTING * PLAYER : -0.05,
                         (lift.foot - span->floor) * PLAYER,
                         (lift.head - span->floor) * PLAYER};
        if (via == DIGDUN_VIA_LADDER)
            add_ladder(&at);
        else if (via == DIGDUN_VIA_ROPE)
            add_rope(&at);
        else
            add_elevator(&at);
    }
}
