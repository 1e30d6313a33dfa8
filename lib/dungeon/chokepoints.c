#include "chokepoints.h"

#include "../base/numbers.h"

/* Gives the branch that begins at `first` the place it was found from, and returns the farthest
 * place that it touches. Whatever else it meets with a place is on the way or is its own. */
static int32_t flood_branch(const ddn_cell *cells, int32_t *places, int32_t *queue, int32_t first,
                            int32_t place) {
    int32_t farthest = place;
    places[first] = place;
    queue[0] = first;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const int32_t cell = queue[head];
        ddn_prefetch_queued(cells, places, queue, head, tail);
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_linked_or_self(cells, cell, side);
            const int32_t known = places[next];
            farthest = ddn_max(farthest, known);
            places[next] = ddn_max(known, place);
            queue[tail] = next;
            tail += known == DIGDUN_NONE;
        }
    }
    return farthest;
}

void ddn_survey_way(const ddn_cell *cells, const int32_t *way, int32_t length,
                    const ddn_way_survey *survey, int32_t *queue) {
    for (int32_t place = 0; place < length; place++)
        survey->places[way[place]] = place;
    int32_t reached = 0;
    for (int32_t place = 0; place < length; place++) {
        survey->bypassed_to[place] = reached;
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_linked_or_self(cells, way[place], side);
            if (survey->places[next] == DIGDUN_NONE)
                reached = ddn_max(reached, flood_branch(cells, survey->places, queue, next, place));
            else if (survey->places[next] > place + 1)
                reached = ddn_max(reached, survey->places[next]);
        }
    }
}
