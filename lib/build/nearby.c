#include "nearby.h"

#include <string.h>

bool ddn_nearby_open(ddn_nearby *nearby, ddn_build *build) {
    ddn_scratch *scratch = build->scratch;
    const int32_t capacity = build->dungeon->cells.capacity;
    if (!ddn_scratch_resize(build, &scratch->marks, capacity) ||
        !ddn_scratch_resize(build, &scratch->queue, capacity + 1))
        return false;
    memset(scratch->marks.items, 0, (size_t)capacity * sizeof(int32_t));
    *nearby = (ddn_nearby){build, 0};
    return true;
}

int32_t ddn_walk_nearby(ddn_nearby *nearby, int32_t origin, int32_t steps, int32_t target) {
    ddn_build *build = nearby->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    int32_t *marks = build->scratch->marks.items;
    int32_t *queue = build->scratch->queue.items;
    const int32_t mark = ++nearby->mark;
    int32_t head = 0;
    int32_t tail = 0;
    marks[origin] = mark;
    queue[tail++] = origin;
    for (; steps > 0 && head < tail && (target == DIGDUN_NONE || marks[target] != mark); steps--) {
        for (int32_t ring_end = tail; head < ring_end; head++) {
            const int32_t cell = queue[head];
            for (int32_t side = 0; side < 4; side++) {
                int32_t next = ddn_linked_or_self(cells, cell, side);
                queue[tail] = next;
                tail += marks[next] != mark;
                marks[next] = mark;
            }
        }
    }
    build->work_since_report += tail;
    return tail;
}
