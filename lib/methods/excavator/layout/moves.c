#include "moves.h"

#include "../../../dungeon/corners.h"

void ddn_weigh_moves(ddn_digger *digger, const digdun_dig_config *config) {
    digger->up = config->max_rise > 0 ? digger->config->up : 0;
    digger->down = config->max_rise > 0 ? digger->config->down : 0;
    digger->sides = 0;
    for (int32_t side = 0; side < 4; side++)
        digger->sides |= (uint32_t)(ddn_side_weight(digger->config, side) > 0) << side;
    for (int32_t heading = 0; heading < 4; heading++) {
        ddn_odds *odds = digger->odds[heading];
        odds[0] = (ddn_odds){{0}};
        for (int32_t side = 0; side < 4; side++) {
            const int32_t weight = ddn_side_weight(digger->config, side) *
                                   (side == heading ? 1 + config->straightness : 1);
            /* The sets that end with this side, from those of the sides before it. */
            for (int32_t earlier = 0; earlier < 1 << side; earlier++) {
                for (int32_t last = 0; last < 4; last++)
                    odds[earlier + (1 << side)].up_to[last] =
                        odds[earlier].up_to[last] + (last >= side ? weight : 0);
            }
        }
    }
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

/* Those that have dig.extra_rock ahead and to both hands. */
static uint32_t sides_with_rock(const ddn_build *build, const ddn_cell *from, uint32_t sides) {
    const int32_t reach = 1 + build->settings->dig.extra_rock;
    const ddn_place place = ddn_place_of(from);
    for (int32_t side = 0; side < 4; side++) {
        if ((sides >> side & 1) &&
            !ddn_space_is_free(build->space,
                               ddn_box_between(ddn_offset(place, side, 1, -reach),
                                               ddn_offset(place, side, 1 + reach, reach)),
                               from->floor, from->floor + build->settings->world.headroom))
            sides &= ~(1U << side);
    }
    return sides;
}

uint32_t ddn_sides_unhampered(const ddn_build *build, int32_t from, uint32_t sides) {
    const ddn_cell *cell = &build->dungeon->cells.items[from];
    if (build->bounds.limit_the_plan)
        sides = sides_within_bounds(build, cell, sides);
    if (build->settings->leveling.straight)
        sides &= ddn_sides_along_flights(build->dungeon, from);
    if (build->settings->dig.extra_rock > 0)
        sides = sides_with_rock(build, cell, sides & ~ddn_linked_sides(cell));
    return sides;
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
    const ddn_space *space = build->space;
    const int32_t floor = from->floor + run->sense * (run->surveyed + 1);
    const int32_t top = floor + build->settings->world.headroom;
    uint32_t sides = run->sides[run->surveyed];
    if (space->single_layer) {
        /* Height makes no difference. */
    } else if (run->sense < 0) {
        /* The new cell is a shaft, and below the digger's floor it must clear that row too. */
        uint64_t window = ddn_space_slice(space, ddn_place_of(from), floor);
        sides &= ddn_sides_clear_in(window) & ((window & DDN_WINDOW_ROW(0) ? 0U : 5U) |
                                               (window & DDN_WINDOW_FILE(0) ? 0U : 10U));
    } else {
        /* The digger's own cell is the shaft, and what it gains must meet nothing. */
        uint64_t overhead = ddn_space_slice(space, ddn_place_of(from), top);
        if (top > ddn_ceiling(from) && (overhead & DDN_WINDOW_AROUND))
            return false;
        sides = allowed & ~ddn_linked_sides(from) &
                ddn_sides_clear_in(overhead | ddn_space_slice(space, ddn_place_of(from), floor));
    }
    run->sides[++run->surveyed] = sides;
    return true;
}

/* Goes on from a first up or down move. False if no sideways move can follow it. */
static bool finish_climb(ddn_build *build, const ddn_odds *odds, uint32_t allowed, climb *run,
                         ddn_move *move) {
    const ddn_cell *cells = build->dungeon->cells.items;
    int32_t steps = 1;
    while (steps > 0) {
        bool reached =
            steps <= run->surveyed || survey_step(build, &cells[move->from], allowed, run);
        if (!reached || (run->sides[steps] == 0 && steps == run->limit))
            run->limit = --steps;
        else if ((move->side = ddn_draw_side(&build->random, &odds[run->sides[steps]],
                                             steps < run->limit ? run->weight : 0)) == DDN_VERTICAL)
            steps++;
        else if (!ddn_corners_allow(cells, move->from, move->side, move->floor + run->sense * steps,
                                    build->settings->leveling.max_slope_rise) ||
                 !ddn_flights_allow(build->dungeon, move->from, move->side,
                                    move->floor + run->sense * steps))
            run->sides[steps] &= ~(1U << move->side);
        else
            break;
    }
    move->floor += run->sense * steps;
    return steps > 0;
}

/* Draws up or down from `vertical`, and strikes it out there if it leads nowhere. */
static bool try_climbing(ddn_build *build, const ddn_odds *odds, uint32_t allowed,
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
    return run.limit > 0 && finish_climb(build, odds, allowed, &run, move);
}

/* A room opens only in free rock, so this leaves the move to a corridor and the doorway flat. */
static void claim_for_corridor(ddn_build *build, const ddn_move *move) {
    const ddn_place from = ddn_place_of(&build->dungeon->cells.items[move->from]);
    ddn_space_claim(build->space, ddn_box_at(ddn_offset(from, move->side, 1, 0)), move->floor,
                    move->floor + build->settings->world.headroom);
}

bool ddn_choose_climb(ddn_build *build, const ddn_digger *digger, uint32_t allowed,
                      uint32_t level_sides, ddn_move *move) {
    const ddn_odds *odds = digger->odds[ddn_digger_heading(digger)];
    int32_t vertical[2] = {digger->up, digger->down};
    while (!try_climbing(build, odds, allowed, level_sides, vertical, move)) {
        if (level_sides == 0 && vertical[0] + vertical[1] == 0)
            return false;
        move->side = ddn_draw_side(&build->random, &odds[level_sides], vertical[0] + vertical[1]);
        if (move->side != DDN_VERTICAL)
            return true;
    }
    if (build->settings->leveling.straight)
        claim_for_corridor(build, move);
    return true;
}
