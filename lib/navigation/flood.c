/* Dijkstra's search and A*, with no heap. Links have only two costs, so the rides on lifts end in
 * the order they began, and wait in a queue of their own for the search to catch up. */
#include "flood.h"

#include "../base/sized.h"
#include "blocks.h"
#include "bridges.h"

digdun_status ddn_read_travel(digdun_travel *own, const digdun_travel *travel,
                              digdun_error *error) {
    *own = (digdun_travel){0};
    if (travel)
        DDN_TRY(ddn_read_sized(own, sizeof *own, travel, error));
    if (own->lift_cost < DIGDUN_NO_LIFTS || own->lift_cost > DIGDUN_MAX_LIFT_COST)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "lift_cost",
                        "%d is neither 0 to %d nor DIGDUN_NO_LIFTS", own->lift_cost,
                        DIGDUN_MAX_LIFT_COST);
    if ((own->avoid_props | own->cannot_open_doors) & ~1)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT,
                        own->avoid_props & ~1 ? "avoid_props" : "cannot_open_doors",
                        "a switch is 0 or 1");
    if (own->width < 0 || own->width > DIGDUN_MAX_TRAVEL_WIDTH)
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "width", "%d is out of range; use 0 to %d",
                        own->width, DIGDUN_MAX_TRAVEL_WIDTH);
    return ddn_require_liquids(own->liquids, error);
}

void ddn_flood_clear(ddn_flood *flood) {
    for (int32_t i = flood->count; i-- > 0;)
        flood->costs[flood->reached[i]] = DIGDUN_NONE;
    flood->count = 0;
}

/* Each is 4 * cell + side, where it began. */
typedef struct ride_queue {
    int32_t *links;
    int32_t head, tail;
} ride_queue;

static int32_t next_arrival(const ddn_flood *flood, const ride_queue *rides) {
    if (rides->head == rides->tail)
        return INT32_MAX;
    return flood->costs[rides->links[rides->head] / 4] + 1 + flood->travel.lift_cost;
}

static void end_ride(const ddn_cell *cells, ddn_flood *flood, ride_queue *rides) {
    const int32_t cost = next_arrival(flood, rides);
    const int32_t link = rides->links[rides->head++];
    ddn_flood_reach(flood, cells[link / 4].links[link % 4], cost);
}

/* With no branch to guess. Of an unreached cell's cost all bits are set, and of others not the top.
 */
static inline void leave_plain_cell(const ddn_cell *cells, ddn_flood *flood, int32_t cell,
                                    int32_t cost) {
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(cells, cell, side);
        const int32_t known = flood->costs[next];
        flood->costs[next] = (uint32_t)known < (uint32_t)cost ? known : cost;
        flood->reached[flood->count] = next;
        flood->count += known == DIGDUN_NONE;
    }
}

/* By the linked ones among some sides, a bit for each. */
static inline void leave_cell(const digdun_navigator *navigator, ddn_flood *flood,
                              ride_queue *rides, int32_t cell, uint32_t sides, int32_t target) {
    const bool is_plain =
        !(navigator->crossings.obstacles[cell] & ddn_obstacles_to(&flood->travel));
    if (!is_plain && ddn_is_avoided(&navigator->crossings, cell, &flood->travel) &&
        flood->costs[cell] > 0)
        return;
    for (sides &= ddn_linked_sides(&navigator->cells[cell]); sides != 0; sides &= sides - 1) {
        const int32_t side = ddn_lowest_bit(sides);
        const int32_t next = navigator->cells[cell].links[side];
        if (flood->costs[next] != DIGDUN_NONE ||
            (target != DIGDUN_NONE && (navigator->features[cell] & DDN_HAS_BRIDGE << side) &&
             !ddn_bridge_leads_to(navigator, cell, next, target)))
            continue;
        /* The search spreads from where the traveller is heading. */
        const int32_t cost = is_plain ? 1
                                      : ddn_crossing_cost(&navigator->crossings, next,
                                                          ddn_opposite(side), &flood->travel);
        if (cost == 1)
            ddn_flood_reach(flood, next, flood->costs[cell] + 1);
        else if (cost > 1)
            rides->links[rides->tail++] = 4 * cell + side;
    }
}

static uint32_t wide_sides(const digdun_navigator *navigator, const ddn_flood *flood,
                           int32_t cell) {
    return ddn_wide_sides(&navigator->crossings, cell, &flood->travel, flood->costs[cell] == 0);
}

/* A block has no lift or obstacle in it, so each of its links costs 1. */
static void spread_wide(const digdun_navigator *navigator, ddn_flood *flood, int32_t range) {
    for (int32_t head = 0; head < flood->count && flood->costs[flood->reached[head]] < range;
         head++) {
        const int32_t cell = flood->reached[head];
        for (uint32_t sides = wide_sides(navigator, flood, cell); sides != 0; sides &= sides - 1)
            ddn_flood_reach(flood, navigator->cells[cell].links[ddn_lowest_bit(sides)],
                            flood->costs[cell] + 1);
    }
}

void ddn_flood_spread(const digdun_navigator *navigator, ddn_flood *flood, int32_t range) {
    if (ddn_is_wide(&flood->travel)) {
        spread_wide(navigator, flood, range);
        return;
    }
    /* A copy, which the stores to its arrays cannot alias. */
    ddn_flood own = *flood;
    ride_queue rides = {.links = navigator->rides};
    const int32_t obstacles = ddn_obstacles_to(&own.travel);
    for (int32_t head = 0, cost = 0; head < own.count || rides.head < rides.tail;) {
        cost = head < own.count ? cost + 1 : next_arrival(&own, &rides);
        if (cost > range)
            break;
        for (const int32_t end = own.count; head < end; head++) {
            const int32_t cell = own.reached[head];
            ddn_prefetch(&navigator->cells[own.reached[ddn_min(head + 8, own.count - 1)]]);
            if (navigator->crossings.obstacles[cell] & obstacles)
                leave_cell(navigator, &own, &rides, cell, DDN_ON_ANY_SIDE, DIGDUN_NONE);
            else
                leave_plain_cell(navigator->cells, &own, cell, cost);
        }
        while (next_arrival(&own, &rides) == cost)
            end_ride(navigator->cells, &own, &rides);
    }
    flood->count = own.count;
}

static inline int32_t columns_between(const ddn_cell *a, const ddn_cell *b) {
    return ddn_abs(a->x - b->x) + ddn_abs(a->z - b->z);
}

static inline uint32_t sides_towards(const ddn_cell *cell, const ddn_cell *target) {
    return (uint32_t)(target->z < cell->z) << DIGDUN_NORTH |
           (uint32_t)(target->x > cell->x) << DIGDUN_EAST |
           (uint32_t)(target->z > cell->z) << DIGDUN_SOUTH |
           (uint32_t)(target->x < cell->x) << DIGDUN_WEST;
}

/* Whether the next ride ends with an estimate no higher than a step away from `cell` would. */
static bool ride_is_due(const ddn_cell *cells, const ddn_flood *flood, const ride_queue *rides,
                        int32_t cell, const ddn_cell *target) {
    if (rides->head == rides->tail)
        return false;
    const int32_t link = rides->links[rides->head];
    return next_arrival(flood, rides) +
               columns_between(&cells[cells[link / 4].links[link % 4]], target) <=
           flood->costs[cell] + columns_between(&cells[cell], target) + 2;
}

/* A cell's estimate is its cost plus its columns from the target. A step towards the target keeps
 * that and any other adds 2, so each cell is left twice, by two cursors in the one list. */
void ddn_flood_towards(const digdun_navigator *navigator, ddn_flood *flood, int32_t target,
                       bool thorough) {
    ddn_flood own = *flood;
    ride_queue rides = {.links = navigator->rides};
    const ddn_cell *cells = navigator->cells;
    for (int32_t nearer = 0, farther = 0; thorough || own.costs[target] == DIGDUN_NONE;) {
        const bool onwards = nearer < own.count;
        if (onwards || (farther < own.count &&
                        !ride_is_due(cells, &own, &rides, own.reached[farther], &cells[target]))) {
            const int32_t cell = own.reached[onwards ? nearer++ : farther++];
            const uint32_t towards = sides_towards(&cells[cell], &cells[target]);
            uint32_t sides = onwards ? towards : ~towards;
            if (ddn_is_wide(&own.travel))
                sides &= wide_sides(navigator, flood, cell);
            leave_cell(navigator, &own, &rides, cell, sides, target);
        } else if (rides.head < rides.tail) {
            end_ride(cells, &own, &rides);
        } else {
            break;
        }
    }
    flood->count = own.count;
}

static int32_t next_wide(const digdun_navigator *navigator, const ddn_flood *flood, int32_t cell) {
    for (int32_t side = 0; side < 4 && flood->costs[cell] > 0; side++) {
        const int32_t next = navigator->cells[cell].links[side];
        if (next != DIGDUN_NONE && flood->costs[next] == flood->costs[cell] - 1 &&
            wide_sides(navigator, flood, next) >> ddn_opposite(side) & 1)
            return next;
    }
    return DIGDUN_NONE;
}

int32_t ddn_flood_next(const digdun_navigator *navigator, const ddn_flood *flood, int32_t cell) {
    if (ddn_is_wide(&flood->travel))
        return next_wide(navigator, flood, cell);
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = navigator->cells[cell].links[side];
        const int32_t cost = ddn_crossing_cost(&navigator->crossings, cell, side, &flood->travel);
        if (cost > 0 && cost <= flood->costs[cell] &&
            flood->costs[next] == flood->costs[cell] - cost &&
            (flood->costs[next] == 0 ||
             !ddn_is_avoided(&navigator->crossings, next, &flood->travel)))
            return next;
    }
    return DIGDUN_NONE;
}
