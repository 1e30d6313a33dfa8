/* Choosing a move. The floors that a new cell could have are a bit mask for each side, so one look
 * at the surroundings settles every direction and every rise. */
#include "../../world/corners.h"
#include "digger.h"

/* Bit `level` is the floor that the digger stands on. */
typedef struct openings {
    uint64_t floors[4]; /* by side */
    int32_t level;
} openings;

static uint64_t any_side(const openings *open) {
    return open->floors[0] | open->floors[1] | open->floors[2] | open->floors[3];
}

static uint64_t floors_in_reach(const ddn_build *build, const ddn_digger *digger,
                                const ddn_cell *from) {
    int32_t level = build->settings->dig.max_rise;
    int32_t down =
        digger->config->down > 0 ? ddn_min(level, from->floor - build->bounds.lowest_floor) : 0;
    int32_t up =
        digger->config->up > 0 ? ddn_min(level, build->bounds.highest_floor - from->floor) : 0;
    return ddn_bit_range(level - down, level + up);
}

/* A new cell must meet nothing in the two rows ahead. What it meets in the digger's own row, within
 * the digger's own height, is linked to the digger's cell already and so may lie diagonal to it. */
static openings find_openings(const ddn_build *build, const ddn_digger *digger,
                              const ddn_cell *from) {
    const int32_t headroom = build->settings->world.headroom;
    const int32_t level = build->settings->dig.max_rise;
    const ddn_surroundings near =
        ddn_space_around(&build->scratch->space, ddn_place_of(from), from->floor - level,
                         from->floor + level + headroom);

    /* Climbing lifts the digger's own ceiling, which must then meet nothing new. */
    uint64_t overhead = near.around & ~ddn_low_bits(ddn_min(level + from->height + 1, 63));
    uint64_t reach = floors_in_reach(build, digger, from) & ddn_below_lowest(overhead) >> headroom;

    openings open = {.level = level};
    for (int32_t side = 0; side < 4; side++) {
        uint64_t blocked = ddn_floors_blocked(near.ahead[side], headroom);
        /* A lower cell is a shaft, so whatever blocks one floor blocks all below it. */
        uint64_t beneath =
            (blocked & ddn_low_bits(level + 1)) | (near.across[side & 1] & ddn_low_bits(level));
        uint64_t wanted = digger->weights[0][side] > 0 ? reach : 0;
        open.floors[side] = wanted & ~(blocked | ddn_fill_down(beneath));
    }
    for (int32_t side = 0; build->bounds.limit_the_plan && side < 4; side++) {
        if (open.floors[side] != 0 &&
            !ddn_bounds_allow(&build->bounds,
                              ddn_box_at(ddn_offset(ddn_place_of(from), side, 1, 0))))
            open.floors[side] = 0;
    }
    return open;
}

/* Draws among the six directions until one is sideways; returns that side and its floor's bit. Up
 * and down count only while they lead to an opening. */
static int32_t draw_side(ddn_random *random, const ddn_digger *digger, const int32_t weights[4],
                         const openings *open, int32_t *floor_bit) {
    const uint64_t any = any_side(open);
    int32_t bit = open->level;
    for (;;) {
        int32_t north = weights[0] * (int32_t)(open->floors[0] >> bit & 1);
        int32_t east = north + weights[1] * (int32_t)(open->floors[1] >> bit & 1);
        int32_t south = east + weights[2] * (int32_t)(open->floors[2] >> bit & 1);
        int32_t west = south + weights[3] * (int32_t)(open->floors[3] >> bit & 1);
        int32_t up = west + digger->config->up * ((bit >= open->level) & (any >> bit > 1));
        int32_t down =
            up + digger->config->down * ((bit <= open->level) & ((any & ddn_low_bits(bit)) != 0));
        int32_t draw = ddn_random_below(random, down);
        if (draw < west) {
            *floor_bit = bit;
            return (draw >= north) + (draw >= east) + (draw >= south);
        }
        bit += draw < up ? 1 : -1;
    }
}

bool ddn_choose_move(ddn_build *build, const ddn_digger *digger, ddn_move *move) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t from = ddn_standing_on(digger);
    const int32_t heading = digger->way->items[digger->way->count - 1] & 3;
    openings open = find_openings(build, digger, &cells[from]);
    while (any_side(&open) != 0) {
        int32_t bit;
        int32_t side = draw_side(&build->random, digger, digger->weights[heading], &open, &bit);
        *move = (ddn_move){from, side, cells[from].floor + bit - open.level};
        if (bit == open.level || ddn_corners_allow(cells, from, side, move->floor,
                                                   build->settings->leveling.max_slope_rise))
            return true;
        open.floors[side] &= ~((uint64_t)1 << bit);
    }
    return false;
}
