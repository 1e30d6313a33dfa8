/* Treasure lies at the far ends of the dungeon: the peaks of the distance from all starts and
 * goals, highest first, and each on a branch of its own. */

#include "../../build/distances.h"
#include "dresser.h"

#include <string.h>

static digdun_status measure_from_ends(ddn_build *build, ddn_indices *ends) {
    const digdun_dungeon *dungeon = build->dungeon;
    if (!ddn_scratch_resize(build, ends, dungeon->starts.count + dungeon->goals.count))
        return ddn_no_memory(build);
    for (int32_t index = 0; index < ends->count; index++)
        ends->items[index] = index < dungeon->starts.count
                                 ? dungeon->starts.items[index].cell
                                 : dungeon->goals.items[index - dungeon->starts.count].cell;

    return ddn_measure_from(build, ends->items, ends->count);
}

/* No free neighbour is farther. */
static bool is_peak(const ddn_dresser *dresser, const ddn_rule *rule, int32_t cell) {
    const int32_t *distances = dresser->build->scratch->distances.items;
    int32_t faults = dresser->facts[cell] & rule->never;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(dresser->build->dungeon->cells.items, cell, side);
        faults |= (distances[next] > distances[cell]) & ((dresser->facts[next] & rule->never) == 0);
    }
    return faults == 0;
}

/* Steps back towards the ends, at most `limit`, until the way to earlier treasure is met. */
static int32_t walk_back(const ddn_dresser *dresser, int32_t cell, int32_t limit, bool stamping) {
    const ddn_build *build = dresser->build;
    int32_t steps = 0;
    for (; steps < limit && !ddn_is_stamped(dresser, cell) &&
           build->scratch->distances.items[cell] > 0;
         steps++) {
        if (stamping)
            ddn_stamp(dresser, cell);
        cell = build->dungeon->cells.items[cell].links[ddn_side_downhill(build, cell)];
    }
    return steps;
}

/* Near the far side of a loop, cells next to each other lead back by different ways. */
static bool is_near_treasure(ddn_dresser *dresser, int32_t cell, int32_t steps) {
    int32_t facts = 0;
    for (int32_t count = ddn_walk_nearby(&dresser->nearby, cell, steps, DIGDUN_NONE); count > 0;)
        facts |= dresser->facts[dresser->build->scratch->queue.items[--count]];
    return facts & DDN_WITH_TREASURE;
}

static digdun_status bury(ddn_dresser *dresser, const ddn_rule *rule, int32_t cell,
                          int32_t number) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    /* The route is no branch, from whichever end it is walked. */
    for (int32_t place = 0; number == 1 && place < dungeon->route.count; place++)
        ddn_stamp(dresser, dungeon->route.items[place]);
    if (number < rule->wanted)
        walk_back(dresser, cell, INT32_MAX, true);
    if (ddn_kind(&dungeon->cells.items[cell]) == DIGDUN_CELL_ROOM) {
        const digdun_room *room = &dungeon->rooms.items[ddn_room_of(dungeon, cell)].record;
        for (int32_t other = room->first_cell; other < room->first_cell + room->cell_count; other++)
            ddn_stamp(dresser, other);
    }

    return ddn_add_marker(dresser, ddn_floor_marker(dresser, cell, rule->kind, rule->tag));
}

digdun_status ddn_place_treasure(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made) {
    enum {
        OWN_BRANCH = 8,
        LEAST_APART = 3
    };
    ddn_build *build = dresser->build;
    DDN_TRY(measure_from_ends(build, &dresser->choices));
    ddn_indices *nearest_first = &dresser->choices;
    if (!ddn_scratch_resize(build, nearest_first, build->scratch->queue.count))
        return ddn_no_memory(build);
    memcpy(nearest_first->items, build->scratch->queue.items,
           (size_t)nearest_first->count * sizeof(int32_t));
    dresser->stamp++;
    /* A short branch will do only once there are no longer ones. */
    for (int32_t branch = OWN_BRANCH; branch > 0; branch /= 2) {
        for (int32_t at = nearest_first->count - 1; at >= 0 && *made < rule->wanted; at--) {
            const int32_t cell = nearest_first->items[at];
            if (is_peak(dresser, rule, cell) && walk_back(dresser, cell, branch, false) == branch &&
                (*made == 0 || !is_near_treasure(dresser, cell, LEAST_APART + branch)))
                DDN_TRY(bury(dresser, rule, cell, ++*made));
        }
    }
    return DIGDUN_OK;
}
