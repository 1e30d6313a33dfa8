/* Choosing a move. One window on the space settles all four sides at a height. Other heights are
 * looked at only when up or down is drawn; if that leads nowhere it is struck out and the draw is
 * repeated, which comes to the same as drawing among the legal moves.
 *
 * Most moves are level, so that part is inline. */
#ifndef DDN_EXCAVATOR_MOVES_H
#define DDN_EXCAVATOR_MOVES_H

#include "../../../dungeon/flights.h"
#include "digger.h"

enum {
    DDN_VERTICAL = 4 /* drawn in place of a side */
};

/* Fills in the digger's weights from its config. */
void ddn_weigh_moves(ddn_digger *digger, const digdun_dig_config *config);

/* Those of the sides that the bounds, leveling.straight and dig.extra_rock leave. */
uint32_t ddn_sides_unhampered(const ddn_build *build, int32_t from, uint32_t sides);

/* Goes on from a first draw of DDN_VERTICAL. Of the `allowed` sides, `level_sides` are clear. */
bool ddn_choose_climb(ddn_build *build, const ddn_digger *digger, uint32_t allowed,
                      uint32_t level_sides, ddn_move *move);

/* A new cell must meet nothing in the two rows ahead. What it meets in the digger's own row, within
 * the digger's own height, is linked to the digger's cell already and so may lie diagonal to it. */
static inline uint32_t ddn_sides_clear_in(uint64_t window) {
    uint32_t sides = 0;
    for (int32_t side = 3; side >= 0; side--)
        sides =
            2 * sides + ((window & (ddn_window_across(side, 1) | ddn_window_across(side, 2))) == 0);
    return sides;
}

/* Whether no cell dug after this one, nor a shaft raised beside that, can show in its window. */
static inline bool ddn_is_undisturbed(const digdun_dungeon *dungeon, int32_t cell) {
    enum {
        REACH = 3
    };
    const ddn_cell *cells = dungeon->cells.items;
    if (dungeon->cells.count - cell > DIGDUN_MAX_EXCAVATORS)
        return false; /* quicker to look again */
    for (int32_t later = cell + 1; later < dungeon->cells.count; later++) {
        if (ddn_abs(cells[later].x - cells[cell].x) <= REACH &&
            ddn_abs(cells[later].z - cells[cell].z) <= REACH)
            return false;
    }
    return true;
}

/* A side, or DDN_VERTICAL. */
static inline int32_t ddn_draw_side(ddn_random *random, const ddn_odds *odds, int32_t vertical) {
    const int32_t draw = ddn_random_below(random, odds->up_to[3] + vertical);
    if (draw >= odds->up_to[3])
        return DDN_VERTICAL;
    return (draw >= odds->up_to[0]) + (draw >= odds->up_to[1]) + (draw >= odds->up_to[2]);
}

/* Draws a move from where the digger stands. False if it has none. */
static inline bool ddn_choose_move(ddn_build *build, const ddn_digger *digger, ddn_move *move) {
    const int32_t headroom = build->settings->world.headroom;
    const int32_t standing = ddn_standing_on(digger);
    const int32_t heading = ddn_digger_heading(digger);
    ddn_cell *from = &build->dungeon->cells.items[standing];
    uint32_t allowed = digger->sides;
    /* The window shows every linked cell, except from the foot of a tall shaft. */
    if (from->height > 2 * headroom)
        allowed &= ~ddn_linked_sides(from);
    if (digger->is_hampered)
        allowed = ddn_sides_unhampered(build, standing, allowed);
    const uint32_t sides =
        allowed & (standing == digger->newest && ddn_is_undisturbed(build->dungeon, standing)
                       ? digger->clear_at_newest
                       : ddn_sides_clear_in(ddn_space_window(build->space, ddn_place_of(from),
                                                             from->floor, from->floor + headroom)));
    const int32_t vertical = digger->up + digger->down;
    if (sides == 0 && (!digger->climbs_out || vertical == 0))
        return false;
    move->from = standing;
    move->floor = from->floor;
    move->side = ddn_draw_side(&build->random, &digger->odds[heading][sides], vertical);
    if (move->side == DDN_VERTICAL) {
        ddn_move climb = *move; /* a copy, so that the caller's can stay in registers */
        if (!ddn_choose_climb(build, digger, allowed, sides, &climb))
            return false;
        *move = climb;
    }
    /* Saves looking again if this move takes the last open side. */
    uint32_t others = (sides & ~(1U << move->side)) | digger->climbs_out;
    from->traits |= others == 0 ? DDN_BOXED_IN : 0;
    return true;
}

#endif
