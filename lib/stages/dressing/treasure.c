/* Treasure lies at the far ends of the dungeon: the peaks of the distance from all starts and
 * goals, highest first, and each on a branch of its own. */

#include "../../build/walks.h"
#include "dresser.h"

static digdun_status measure_from_ends(ddn_build *build, int32_t *distances, ddn_indices *order) {
    const digdun_dungeon *dungeon = build->dungeon;
    const int32_t count = dungeon->starts.count + dungeon->goals.count;
    int32_t *ends = ddn_scratch_take(build->scratch, count);
    if (!ends)
        return ddn_no_memory(build);
    for (int32_t index = 0; index < count; index++)
        ends[index] = index < dungeon->starts.count
                          ? dungeon->starts.items[index].cell
                          : dungeon->goals.items[index - dungeon->starts.count].cell;
    DDN_TRY(ddn_measure_from(build, ends, count, distances, order));
    ddn_scratch_give_back(build->scratch, ends);
    return DIGDUN_OK;
}

/* No free neighbour is farther. */
static bool is_peak(const ddn_dresser *dresser, const ddn_rule *rule, const int32_t *distances,
                    int32_t cell) {
    int32_t faults = dresser->facts[cell] & rule->never;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(dresser->build->dungeon->cells.items, cell, side);
        faults |= (distances[next] > distances[cell]) & ((dresser->facts[next] & rule->never) == 0);
    }
    return faults == 0;
}

/* Steps back towards the ends, at most `limit`, until the way to earlier treasure is met. */
static int32_t walk_back(const ddn_dresser *dresser, const int32_t *distances, int32_t cell,
                         int32_t limit, bool stamping) {
    const ddn_cell *cells = dresser->build->dungeon->cells.items;
    int32_t steps = 0;
    for (; steps < limit && !ddn_is_stamped(dresser, cell) && distances[cell] > 0; steps++) {
        if (stamping)
            ddn_stamp(dresser, cell);
        cell = cells[cell].links[ddn_side_downhill(cells, distances, cell)];
    }
    return steps;
}

/* Near the far side of a loop, cells next to each other lead back by different ways. */
static bool is_near_treasure(ddn_dresser *dresser, int32_t cell, int32_t steps) {
    int32_t facts = 0;
    for (int32_t count = ddn_walk_nearby(&dresser->nearby, cell, steps); count > 0;)
        facts |= dresser->facts[dresser->nearby.reached[--count]];
    return facts & DDN_WITH_TREASURE;
}

static digdun_status bury(ddn_dresser *dresser, const ddn_rule *rule, const int32_t *distances,
                          int32_t cell, int32_t number) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    /* The route is no branch, from whichever end it is walked. */
    for (int32_t place = 0; number == 1 && place < dungeon->route.count; place++)
        ddn_stamp(dresser, dungeon->route.items[place]);
    if (number < rule->wanted)
        walk_back(dresser, distances, cell, INT32_MAX, true);
    if (ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM) {
        const digdun_room *room = &dungeon->rooms.items[ddn_room_of(dungeon, cell)].record;
        for (int32_t other = room->first_cell; other < room->first_cell + room->cell_count; other++)
            ddn_stamp(dresser, other);
    }

    return ddn_add_marker(dresser, ddn_floor_marker(dresser, cell, rule->kind, rule->tag));
}

/* A mission's hidden rooms are there to hold it. */
static digdun_status bury_behind_secrets(ddn_dresser *dresser, const ddn_rule *rule,
                                         const int32_t *distances, const ddn_indices *nearest_first,
                                         int32_t *made) {
    ddn_build *build = dresser->build;
    const digdun_dungeon *dungeon = build->dungeon;
    int32_t *plain = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!plain)
        return ddn_no_memory(build);
    DDN_TRY(
        ddn_measure_walk(build, &dungeon->starts.items[0].cell, 1, DDN_FROM_THE_SOURCES, plain));
    for (int32_t at = nearest_first->count - 1; at >= 0 && *made < rule->wanted; at--) {
        const int32_t cell = nearest_first->items[at];
        if (plain[cell] == DDN_FAR && ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM &&
            is_peak(dresser, rule, distances, cell) &&
            walk_back(dresser, distances, cell, 1, false) == 1)
            DDN_TRY(bury(dresser, rule, distances, cell, ++*made));
    }
    ddn_scratch_give_back(build->scratch, plain);
    return DIGDUN_OK;
}

digdun_status ddn_place_treasure(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    enum {
        OWN_BRANCH = 8,
        LEAST_APART = 3
    };
    ddn_build *build = dresser->build;
    const int32_t count = build->dungeon->cells.count;
    int32_t *distances = ddn_scratch_take(build->scratch, count);
    ddn_indices *nearest_first = ddn_scratch_take_list(build->scratch, count + 1);
    if (!distances || !nearest_first)
        return ddn_no_memory(build);
    DDN_TRY(measure_from_ends(build, distances, nearest_first));
    dresser->stamp++;
    if (build->has_mission && build->dungeon->barriers.count > 0)
        DDN_TRY(bury_behind_secrets(dresser, rule, distances, nearest_first, made));
    /* A short branch will do only once there are no longer ones. */
    for (int32_t branch = OWN_BRANCH; branch > 0; branch /= 2) {
        for (int32_t at = nearest_first->count - 1; at >= 0 && *made < rule->wanted; at--) {
            const int32_t cell = nearest_first->items[at];
            if (is_peak(dresser, rule, distances, cell) &&
                walk_back(dresser, distances, cell, branch, false) == branch &&
                (*made == 0 || !is_near_treasure(dresser, cell, LEAST_APART + branch)))
                DDN_TRY(bury(dresser, rule, distances, cell, ++*made));
        }
    }
    ddn_scratch_discard(build->scratch, nearest_first->items);
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
