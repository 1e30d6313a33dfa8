#include "detours.h"

/* A cell's mark is these bits, and above them the number of the last search that could use it. */
enum {
    BELOW_A_LOOP = 1,
    FROM_FIRST = 2,
    FROM_SECOND = 4,
    SEARCH_SHIFT = 3,
    LAST_SEARCH = INT32_MAX >> SEARCH_SHIFT
};

/* Up to this detour, to search every cell costs less than to mark the ones worth searching. */
enum {
    SHORT_DETOUR = 32
};

static bool is_open(const ddn_detours *detours, int32_t cell) {
    return (detours->marks[cell] & BELOW_A_LOOP) ||
           detours->marks[cell] >> SEARCH_SHIFT == detours->search;
}

/* Gives a mark to a cell and those below it, down to a distance from the hub. */
static void open_below(ddn_detours *detours, int32_t top, int32_t mark, int32_t lowest) {
    const ddn_cell *cells = detours->build->dungeon->cells.items;
    const int32_t *from_hub = detours->from_hub->items;
    int32_t count = 0;
    if (detours->marks[top] & BELOW_A_LOOP)
        return;
    detours->marks[top] = mark;
    detours->queue[count++] = top;
    while (count > 0) {
        const int32_t cell = detours->queue[--count];
        for (int32_t side = 0; side < 4 && from_hub[cell] > lowest; side++) {
            const int32_t next = ddn_linked_or_self(cells, cell, side);
            if (from_hub[next] < from_hub[cell] && detours->marks[next] != mark &&
                !(detours->marks[next] & BELOW_A_LOOP)) {
                detours->marks[next] = mark;
                detours->queue[count++] = next;
            }
        }
    }
}

void ddn_note_loop_end(ddn_detours *detours, int32_t cell) {
    if (!detours->searches_all)
        open_below(detours, cell, BELOW_A_LOOP, 0);
}

bool ddn_detours_open(ddn_detours *detours, ddn_build *build, const ddn_indices *from_hub,
                      const ddn_indices *ends) {
    const ddn_settings *settings = build->settings;
    *detours = (ddn_detours){build, from_hub, .capacity = build->dungeon->cells.capacity};
    /* Only through plain boxes does a shortest way never climb away from the hub. */
    detours->searches_all = settings->loops.min_detour <= SHORT_DETOUR ||
                            settings->rooms.shapes != DIGDUN_SHAPE_BOX ||
                            settings->rooms.drawn_percent > 0;
    detours->marks = ddn_scratch_take_filled(build->scratch, detours->capacity, 0);
    detours->queue =
        detours->marks ? ddn_scratch_take(build->scratch, detours->capacity + 1) : NULL;
    if (!detours->queue)
        return false;
    for (int32_t cell = 0; from_hub->items[cell] == 0; cell++)
        detours->marks[cell] = BELOW_A_LOOP;
    for (int32_t cell = settings->dig.cells; cell < detours->capacity; cell++)
        detours->marks[cell] = BELOW_A_LOOP; /* the loops themselves */
    for (int32_t index = 0; index < ends->count; index++)
        ddn_note_loop_end(detours, ends->items[index]);
    return true;
}

void ddn_detours_close(const ddn_detours *detours) {
    ddn_scratch_give_back(detours->build->scratch, detours->queue);
    ddn_scratch_give_back(detours->build->scratch, detours->marks);
}

/* One of the two searches. They fill the queue from opposite ends. */
typedef struct front {
    int32_t *queue;
    int32_t step;
    int32_t head, tail;
    int32_t side; /* FROM_FIRST or FROM_SECOND */
} front;

static void reach(const ddn_detours *detours, front *own, int32_t cell) {
    detours->marks[cell] =
        detours->search << SEARCH_SHIFT | own->side | (detours->marks[cell] & BELOW_A_LOOP);
    own->queue[(ptrdiff_t)own->step * own->tail++] = cell;
}

/* Goes one link farther. True if that meets the other search. */
static bool advance(const ddn_detours *detours, front *own) {
    const ddn_cell *cells = detours->build->dungeon->cells.items;
    for (const int32_t end = own->tail; own->head < end; own->head++) {
        const ddn_cell *cell = &cells[own->queue[(ptrdiff_t)own->step * own->head]];
        for (uint32_t sides = ddn_linked_sides(cell); sides != 0; sides &= sides - 1) {
            const int32_t next = cell->links[ddn_lowest_bit(sides)];
            const int32_t mark = detours->marks[next];
            const int32_t reached =
                mark >> SEARCH_SHIFT == detours->search ? mark & (FROM_FIRST | FROM_SECOND) : 0;
            if (reached == 0 && (detours->searches_all || is_open(detours, next)))
                reach(detours, own, next);
            else if (reached != 0 && reached != own->side)
                return true;
        }
    }
    return false;
}

static void begin_search(ddn_detours *detours) {
    if (detours->search++ < LAST_SEARCH)
        return;
    for (int32_t cell = 0; cell < detours->capacity; cell++)
        detours->marks[cell] &= BELOW_A_LOOP;
    detours->search = 1;
}

bool ddn_are_far_apart(ddn_detours *detours, int32_t first, int32_t second) {
    const int32_t least = detours->build->settings->loops.min_detour;
    const int32_t *from_hub = detours->from_hub->items;
    begin_search(detours);
    /* The lower one first, since the other stops at the cells that it has marked. */
    const int32_t lower = from_hub[first] < from_hub[second] ? first : second;
    const int32_t upper = first + second - lower;
    if (!detours->searches_all) {
        open_below(detours, lower, detours->search << SEARCH_SHIFT, from_hub[lower] - least);
        open_below(detours, upper, detours->search << SEARCH_SHIFT, from_hub[upper] - least);
    }
    front fronts[2] = {{detours->queue, 1, .side = FROM_FIRST},
                       {detours->queue + detours->capacity, -1, .side = FROM_SECOND}};
    reach(detours, &fronts[0], first);
    reach(detours, &fronts[1], second);
    bool have_met = false;
    for (int32_t links = 1; links < least && !have_met; links++)
        have_met = advance(
            detours, &fronts[fronts[1].tail - fronts[1].head < fronts[0].tail - fronts[0].head]);
    detours->build->work_since_report += (fronts[0].tail + fronts[1].tail) / 2;
    return !have_met;
}
