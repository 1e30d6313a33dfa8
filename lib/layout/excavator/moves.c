/* Choosing a move. One window on the space settles all four sides at a height. Other heights are
 * looked at only when up or down is drawn; if that leads nowhere it is struck out and the draw is
 * repeated, which comes to the same as drawing among the legal moves. */
#include "../../world/corners.h"
#include "digger.h"

/* A new cell must meet nothing in the two rows ahead. What it meets in the digger's own row, within
 * the digger's own height, is linked to the digger's cell already and so may lie diagonal to it. */
static inline uint32_t sides_clear_in(uint64_t window) {
    uint32_t sides = 0;
    for (int32_t side = 0; side < 4; side++)
        sides |=
            (uint32_t)((window & (ddn_window_across(side, 1) | ddn_window_across(side, 2))) == 0)
            << side;
    return sides;
}

static uint32_t sides_within_bounds(const ddn_build *build, const ddn_cell *from, uint32_t sides) {
    for (int32_t side = 0; side < 4; side++) {
        if ((sides >> side & 1) &&
            !ddn_bounds_allow(&build->bounds,
                              ddn_box_at(ddn_offset(ddn_place_of(from), side, 1, 0))))
            sides &= ~(1U << side);
    }
    return sides;
}

/* A side, or 4 if the draw fell on `vertical`. */
static inline int32_t draw_side(ddn_random *random, const int32_t weights[4], uint32_t sides,
                                int32_t vertical) {
    int32_t north = weights[0] * (int32_t)(sides & 1);
    int32_t east = north + weights[1] * (int32_t)(sides >> 1 & 1);
    int32_t south = east + weights[2] * (int32_t)(sides >> 2 & 1);
    int32_t west = south + weights[3] * (int32_t)(sides >> 3);
    int32_t draw = ddn_random_below(random, west + vertical);
    return (draw >= north) + (draw >= east) + (draw >= south) + (draw >= west);
}

/* A run of up or down moves. */
typedef struct climb {
    int32_t sense;                    /* 1 or -1 */
    int32_t weight;                   /* of going on in that sense */
    int32_t limit;                    /* steps; falls as higher ones prove useless */
    int32_t surveyed;                 /* steps */
    uint32_t sides[DDN_MAX_RISE + 1]; /* that a cell could be dug to, by steps climbed */
} climb;

/* Fills in the sides one step further. False if the rock allows no such step. */
static bool survey_step(const ddn_build *build, const ddn_cell *from, uint32_t allowed,
                        climb *run) {
    const ddn_space *space = &build->scratch->space;
    const int32_t floor = from->floor + run->sense * (run->surveyed + 1);
    const int32_t top = floor + build->settings->world.headroom;
    uint32_t sides = run->sides[run->surveyed];
    if (space->single_layer) {
        /* Height makes no difference. */
    } else if (run->sense < 0) {
        /* The new cell is a shaft, and below the digger's floor it must clear that row too. */
        uint64_t window = ddn_space_window(space, ddn_place_of(from), floor, floor);
        sides &= sides_clear_in(window) & ((window & DDN_WINDOW_ROW(0) ? 0U : 5U) |
                                           (window & DDN_WINDOW_FILE(0) ? 0U : 10U));
    } else {
        /* The digger's own cell is the shaft, and what it gains must meet nothing. */
        uint64_t overhead = ddn_space_window(space, ddn_place_of(from), top, top);
        if (top > ddn_ceiling(from) && (overhead & DDN_WINDOW_AROUND))
            return false;
        sides =
            allowed & ~ddn_linked_sides(from) &
            sides_clear_in(overhead | ddn_space_window(space, ddn_place_of(from), floor, floor));
    }
    run->sides[++run->surveyed] = sides;
    return true;
}

/* Goes on from a first up or down move. False if no sideways move can follow it. */
static bool finish_climb(ddn_build *build, const int32_t weights[4], uint32_t allowed, climb *run,
                         ddn_move *move) {
    const ddn_cell *cells = build->dungeon->cells.items;
    int32_t steps = 1;
    while (steps > 0) {
        bool reached =
            steps <= run->surveyed || survey_step(build, &cells[move->from], allowed, run);
        if (!reached || (run->sides[steps] == 0 && steps == run->limit))
            run->limit = --steps;
        else if ((move->side = draw_side(&build->random, weights, run->sides[steps],
                                         steps < run->limit ? run->weight : 0)) == 4)
            steps++;
        else if (!ddn_corners_allow(cells, move->from, move->side, move->floor + run->sense * steps,
                                    build->settings->leveling.max_slope_rise))
            run->sides[steps] &= ~(1U << move->side);
        else
            break;
    }
    move->floor += run->sense * steps;
    return steps > 0;
}

/* Draws up or down from `vertical`, and strikes it out there if it leads nowhere. */
static bool try_climbing(ddn_build *build, const int32_t weights[4], uint32_t allowed,
                         uint32_t level_sides, int32_t vertical[2], ddn_move *move) {
    const bool down = ddn_random_below(&build->random, vertical[0] + vertical[1]) >= vertical[0];
    const int32_t leeway =
        down ? move->floor - build->bounds.lowest_floor : build->bounds.highest_floor - move->floor;
    climb run;
    run.sense = down ? -1 : 1;
    run.weight = vertical[down];
    run.limit = ddn_min(build->settings->dig.max_rise, leeway);
    run.surveyed = 0;
    run.sides[0] = level_sides;
    vertical[down] = 0;
    return run.limit > 0 && finish_climb(build, weights, allowed, &run, move);
}

bool ddn_choose_move(ddn_build *build, const ddn_digger *digger, ddn_move *move) {
    const int32_t standing = digger->way->items[digger->way->count - 1];
    const int32_t *weights = digger->weights[standing & 3];
    ddn_cell *from = &build->dungeon->cells.items[standing >> 2];
    uint32_t allowed = digger->sides;
    /* The window shows every linked cell, except from the foot of a tall shaft. */
    if (from->height > 2 * build->settings->world.headroom)
        allowed &= ~ddn_linked_sides(from);
    if (build->bounds.limit_the_plan)
        allowed = sides_within_bounds(build, from, allowed);
    const uint32_t sides =
        allowed &
        sides_clear_in(ddn_space_window(&build->scratch->space, ddn_place_of(from), from->floor,
                                        from->floor + build->settings->world.headroom));
    if (sides == 0 && !digger->climbs_out)
        return false;
    int32_t vertical[2] = {digger->up, digger->down};
    move->from = standing >> 2;
    move->floor = from->floor;
    do {
        if (sides == 0 && vertical[0] + vertical[1] == 0)
            return false;
        move->side = draw_side(&build->random, weights, sides, vertical[0] + vertical[1]);
    } while (move->side == 4 && !try_climbing(build, weights, allowed, sides, vertical, move));
    /* Saves looking again if this move takes the last open side. */
    uint32_t others = (sides & ~(1U << move->side)) | digger->climbs_out;
    from->traits |= others == 0 ? DDN_BOXED_IN : 0;
    return true;
}
