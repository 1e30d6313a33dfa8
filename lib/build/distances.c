#include "distances.h"

enum {
    CELLS_AHEAD = 128,
    CELLS_IN_THE_CACHE = 16384,
    CELLS_PER_TICK = 4096
};

/* Returns the queue's new tail. */
static inline int32_t visit(const ddn_cell *cells, int32_t cell, int32_t *distances, int32_t *queue,
                            int32_t tail) {
    const int32_t beyond = distances[cell] + 1;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(cells, cell, side);
        const int32_t known = distances[next];
        distances[next] = ddn_min(known, beyond);
        queue[tail] = next;
        tail += beyond < known;
    }
    return tail;
}

/* Merging the sources with a plain queue visits cells nearest first, so each gains only once. */
static digdun_status spread(ddn_build *build, const int32_t *sources, int32_t count,
                            int32_t *distances, ddn_indices *order) {
    const int32_t total = build->dungeon->cells.count;
    const ddn_cell *cells = build->dungeon->cells.items;
    int32_t *queue = order->items;
    int32_t head = 0;
    int32_t tail = 0;
    int32_t source = 0;
    for (int32_t visited = 1; head < tail || source < count; visited++) {
        if (visited % CELLS_PER_TICK == 0)
            DDN_TRY(ddn_tick_in_place(build, CELLS_PER_TICK));
        const bool from_source = source < count && (head == tail || distances[sources[source]] <=
                                                                        distances[queue[head]]);
        const int32_t cell = from_source ? sources[source++] : queue[head++];
        if (total > CELLS_IN_THE_CACHE) {
            ddn_prefetch_queued(cells, distances, queue, head, tail);
            /* Rooms are stored roughly in the order in which the search reaches them. */
            ddn_prefetch(&cells[ddn_min(cell + CELLS_AHEAD, total)]);
        }
        tail = visit(cells, cell, distances, queue, tail);
    }
    order->count = tail;
    return ddn_tick_in_place(build, (tail + count) % CELLS_PER_TICK);
}

digdun_status ddn_spread_distances(ddn_build *build, const int32_t *sources, int32_t count,
                                   int32_t *distances) {
    ddn_indices *queue = ddn_scratch_take_list(build->scratch, build->dungeon->cells.count + 1);
    if (!queue)
        return ddn_no_memory(build);
    DDN_TRY(spread(build, sources, count, distances, queue));
    ddn_scratch_give_back(build->scratch, queue->items);
    return DIGDUN_OK;
}

digdun_status ddn_measure_from(ddn_build *build, const int32_t *sources, int32_t count,
                               int32_t *distances, ddn_indices *order) {
    const int32_t total = build->dungeon->cells.count;
    for (int32_t cell = 0; cell < total; cell++)
        distances[cell] = DDN_FAR;
    for (int32_t source = 0; source < count; source++)
        distances[sources[source]] = 0;
    return order ? spread(build, sources, count, distances, order)
                 : ddn_spread_distances(build, sources, count, distances);
}

int32_t ddn_side_downhill(const ddn_cell *cells, const int32_t *distances, int32_t cell) {
    int32_t passed = 1;
    int32_t downhill = 0;
    for (int32_t side = 0; side < 3; side++) {
        passed &= distances[ddn_linked_or_self(cells, cell, side)] >= distances[cell];
        downhill += passed;
    }
    return downhill;
}
