#include "walks.h"

static bool may_leave(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    const int32_t index = ddn_barrier_at(dungeon, cell, side);
    if (index == DIGDUN_NONE)
        return !ddn_is_barred_from_beyond(dungeon, cell, side);
    const digdun_barrier *barrier = &dungeon->barriers.items[index];
    return barrier->kind == DIGDUN_BARRIER_DOOR ||
           (barrier->kind == DIGDUN_BARRIER_ONE_WAY && barrier->from == cell);
}

/* Whether no barrier or shortcut keeps a search from spreading over a linked side. */
static bool may_spread(const digdun_dungeon *dungeon, int32_t cell, int32_t side,
                       ddn_heading heading) {
    return heading == DDN_FROM_THE_SOURCES
               ? may_leave(dungeon, cell, side)
               : may_leave(dungeon, dungeon->cells.items[cell].links[side], ddn_opposite(side));
}

/* Looking up a barrier or gate is slow, so the few cells beside one begin at this distance. */
#define FAR_AND_BY_A_BARRIER (DDN_FAR + 1)

static void replace_at_ends(int32_t *distances, int32_t from, int32_t to, int32_t old,
                            int32_t fresh) {
    distances[from] = distances[from] == old ? fresh : distances[from];
    distances[to] = distances[to] == old ? fresh : distances[to];
}

static void replace_by_barriers(const digdun_dungeon *dungeon, int32_t *distances, int32_t old,
                                int32_t fresh) {
    const digdun_barrier *barriers = dungeon->barriers.items;
    const digdun_gate *gates = dungeon->gates.items;
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        replace_at_ends(distances, barriers[index].from, barriers[index].to, old, fresh);
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        replace_at_ends(distances, gates[index].from, gates[index].to, old, fresh);
}

static void spread(const digdun_dungeon *dungeon, ddn_heading heading, ddn_indices *queue,
                   int32_t *distances) {
    for (int32_t head = 0; head < queue->count; head++) {
        const int32_t cell = queue->items[head];
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_linked_or_self(dungeon->cells.items, cell, side);
            if (distances[next] < DDN_FAR || ddn_hazard(dungeon, next) ||
                (distances[next] == FAR_AND_BY_A_BARRIER &&
                 !may_spread(dungeon, cell, side, heading)))
                continue;
            distances[next] = distances[cell] + 1;
            queue->items[queue->count++] = next;
        }
    }
}

/* Enters only the cells whose distances are DDN_FAR. */
static digdun_status walk(ddn_build *build, const int32_t *sources, int32_t count,
                          ddn_heading heading, int32_t *distances) {
    const digdun_dungeon *dungeon = build->dungeon;
    ddn_indices *queue = ddn_scratch_take_list(build->scratch, dungeon->cells.count + count);
    if (!queue)
        return ddn_no_memory(build);
    replace_by_barriers(dungeon, distances, DDN_FAR, FAR_AND_BY_A_BARRIER);
    for (; queue->count < count; queue->count++)
        distances[queue->items[queue->count] = sources[queue->count]] = 0;
    spread(dungeon, heading, queue, distances);
    replace_by_barriers(dungeon, distances, FAR_AND_BY_A_BARRIER, DDN_FAR);
    const int32_t work = queue->count;
    ddn_scratch_give_back(build->scratch, queue->items);
    return ddn_tick_in_place(build, work);
}

digdun_status ddn_measure_walk(ddn_build *build, const int32_t *sources, int32_t count,
                               ddn_heading heading, int32_t *distances) {
    if (!ddn_may_be_hindered(build->dungeon))
        return ddn_measure_from(build, sources, count, distances, NULL);
    for (int32_t cell = 0; cell < build->dungeon->cells.count; cell++)
        distances[cell] = DDN_FAR;
    return walk(build, sources, count, heading, distances);
}

digdun_status ddn_measure_within_rooms(ddn_build *build, const int32_t *sources, int32_t count,
                                       int32_t *distances) {
    for (int32_t cell = 0; cell < build->dungeon->cells.count; cell++)
        distances[cell] =
            DDN_FAR - (ddn_kind(&build->dungeon->cells.items[cell]) != DIGDUN_CELL_ROOM);
    return walk(build, sources, count, DDN_TO_THE_SOURCES, distances);
}

bool ddn_leads_nearer(const digdun_dungeon *dungeon, const int32_t *distances, int32_t cell,
                      int32_t side, ddn_heading heading) {
    const int32_t next = ddn_linked_or_self(dungeon->cells.items, cell, side);
    return distances[next] == distances[cell] - 1 &&
           may_spread(dungeon, next, ddn_opposite(side), heading);
}

int32_t ddn_side_nearer(const digdun_dungeon *dungeon, const int32_t *distances, int32_t cell,
                        ddn_heading heading) {
    if (dungeon->barriers.count == 0 && !ddn_has_shortcuts(dungeon))
        return ddn_side_downhill(dungeon->cells.items, distances, cell);
    int32_t side = 0;
    while (side < 3 && !ddn_leads_nearer(dungeon, distances, cell, side, heading))
        side++;
    return side;
}

digdun_status ddn_flag_out_of_reach(ddn_build *build, int32_t origin, int32_t *by_cell,
                                    int32_t flag) {
    const digdun_dungeon *dungeon = build->dungeon;
    if (!ddn_may_be_hindered(dungeon))
        return DIGDUN_OK;
    int32_t *distances = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!distances)
        return ddn_no_memory(build);
    for (int32_t back = 0; back < 2; back++) {
        DDN_TRY(ddn_measure_walk(build, &origin, 1,
                                 back ? DDN_TO_THE_SOURCES : DDN_FROM_THE_SOURCES, distances));
        for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
            by_cell[cell] |= distances[cell] == DDN_FAR ? flag : 0;
    }
    ddn_scratch_give_back(build->scratch, distances);
    return DIGDUN_OK;
}
