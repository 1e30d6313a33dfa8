#include "nearby.h"

bool ddn_nearby_open(ddn_nearby *nearby, ddn_build *build) {
    *nearby = (ddn_nearby){.build = build, .capacity = build->dungeon->cells.capacity};
    nearby->marks = ddn_scratch_take_filled(build->scratch, nearby->capacity, 0);
    nearby->reached = nearby->marks ? ddn_scratch_take(build->scratch, nearby->capacity + 1) : NULL;
    return nearby->reached != NULL;
}

void ddn_nearby_close(const ddn_nearby *nearby) {
    ddn_scratch_give_back(nearby->build->scratch, nearby->reached);
    ddn_scratch_give_back(nearby->build->scratch, nearby->marks);
}

int32_t ddn_walk_nearby(ddn_nearby *nearby, int32_t origin, int32_t steps) {
    ddn_build *build = nearby->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    int32_t *marks = nearby->marks;
    int32_t *queue = nearby->reached;
    const int32_t mark = ++nearby->mark;
    int32_t head = 0;
    int32_t tail = 0;
    marks[origin] = mark;
    queue[tail++] = origin;
    for (; steps > 0 && head < tail; steps--) {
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
