#include "inspection.h"

#include "../dungeon/crossings.h"

#include <stdarg.h>
#include <stdio.h>

digdun_status ddn_broken(const ddn_inspection *inspection, const char *rule, int32_t cell,
                         const char *format, ...) {
    char fault[200];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fault, sizeof fault, format, arguments);
    va_end(arguments);

    if (cell == DIGDUN_NONE)
        return ddn_fail(inspection->error, DIGDUN_ERROR_RULE, rule, "%s", fault);
    const ddn_cell *place = &inspection->cells[cell];
    return ddn_fail(inspection->error, DIGDUN_ERROR_RULE, rule,
                    "cell %d at x %d, z %d, floor %d %s", cell, place->x, place->z, place->floor,
                    fault);
}

digdun_status ddn_apply_rules(const ddn_inspection *inspection, const ddn_rules_fn *rules) {
    const int32_t taken = inspection->scratch->taken;
    for (; *rules; rules++) {
        DDN_TRY((*rules)(inspection));
        ddn_scratch_unwind(inspection->scratch, taken);
    }
    return DIGDUN_OK;
}

digdun_status ddn_take_by_cell(const ddn_inspection *inspection, int32_t value, int32_t **array) {
    *array = ddn_scratch_take_filled(inspection->scratch, inspection->count, value);
    return *array ? DIGDUN_OK : ddn_inspection_no_memory(inspection);
}

digdun_status ddn_inspection_walk_open(ddn_inspection_walk *walk,
                                       const ddn_inspection *inspection) {
    *walk = (ddn_inspection_walk){.inspection = inspection};
    DDN_TRY(ddn_take_by_cell(inspection, DIGDUN_NONE, &walk->distance));
    return ddn_take_by_cell(inspection, 0, &walk->order);
}

void ddn_inspection_walk_from(ddn_inspection_walk *walk, int32_t source) {
    if (walk->distance[source] == 0)
        return;
    walk->distance[source] = 0;
    walk->order[walk->reached++] = source;
}

void ddn_inspection_walk_forget(ddn_inspection_walk *walk) {
    while (walk->reached > 0)
        walk->distance[walk->order[--walk->reached]] = DIGDUN_NONE;
}

void ddn_inspection_walk_finish(ddn_inspection_walk *walk) {
    ddn_inspection_walk_within(walk, INT32_MAX);
}

bool ddn_is_plainly_passable(const ddn_inspection *inspection, int32_t cell, int32_t side) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (ddn_hazard(dungeon, cell) || ddn_hazard(dungeon, inspection->cells[cell].links[side]))
        return false;
    const int32_t index = ddn_barrier_at(dungeon, cell, side);
    if (index == DIGDUN_NONE)
        return !ddn_is_barred_from_beyond(dungeon, cell, side);
    const digdun_barrier *barrier = &dungeon->barriers.items[index];
    return barrier->kind == DIGDUN_BARRIER_DOOR ||
           (barrier->kind == DIGDUN_BARRIER_ONE_WAY && barrier->from == cell);
}

void ddn_inspection_walk_within(ddn_inspection_walk *walk, int32_t limit) {
    const ddn_cell *cells = walk->inspection->cells;
    int32_t *distance = walk->distance;
    int32_t *queue = walk->order;
    int32_t reached = walk->reached;
    const digdun_dungeon *dungeon = walk->inspection->dungeon;
    const bool is_free =
        !walk->is_first_time ||
        (dungeon->barriers.count + dungeon->grounds.count == 0 && !ddn_has_shortcuts(dungeon));
    for (int32_t head = 0; head < reached && distance[queue[head]] < limit; head++) {
        int32_t cell = queue[head];
        const int32_t shut = walk->shut_sides ? walk->shut_sides[cell] : 0;
        for (int32_t side = 0; side < 4; side++) {
            int32_t next = cells[cell].links[side];
            if (next >= 0 && distance[next] == DIGDUN_NONE && !(shut >> side & 1) &&
                (is_free || ddn_is_plainly_passable(walk->inspection, next, ddn_opposite(side)))) {
                distance[next] = distance[cell] + 1;
                queue[reached++] = next;
            }
        }
    }
    walk->reached = reached;
}

bool ddn_is_flat_without_lift(const ddn_inspection *inspection, const ddn_cell *cell) {
    for (int32_t side = 0; side < 4; side++)
        if (ddn_link_needs_lift(inspection, cell, side) &&
            inspection->cells[cell->links[side]].floor > cell->floor)
            return false;
    return cell->corners == 0;
}
