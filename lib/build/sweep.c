#include "sweep.h"

enum {
    CACHE_LINE = 64
};

void ddn_sweep_begin(ddn_sweep *sweep, ddn_build *build, int32_t count, int32_t made,
                     int32_t wanted) {
    sweep->cells = build->dungeon->cells.items;
    ddn_sweep_will_read(sweep, NULL, NULL);
    sweep->random = build->random;
    sweep->count = count;
    sweep->made_before = made;
    sweep->wanted = wanted;
    sweep->turns = 0;
    sweep->left = 0;
    sweep->quota = made;
    sweep->stretches = (ddn_tour){.count = 1};
    if (count >= 2 * DDN_STRETCH_CELLS)
        sweep->stretches = ddn_random_tour(&build->random, count / DDN_STRETCH_CELLS);
    else
        sweep->tour = ddn_random_tour(&build->random, count);
}

static void fetch(const void *items, size_t item_size, int32_t first, int32_t count) {
    const unsigned char *bytes = (const unsigned char *)items + (size_t)first * item_size;
    for (size_t at = 0; at < (size_t)count * item_size; at += CACHE_LINE)
        ddn_prefetch(bytes + at);
}

/* Takes up a stretch's own tour where it was left. */
static void enter(ddn_sweep *sweep, int32_t stretch, int32_t size) {
    ddn_random own = {ddn_absorb(sweep->random.state, (uint32_t)stretch)};
    sweep->tour = ddn_random_tour(&own, size);
    sweep->tour.at = (sweep->tour.at + (size - sweep->left) * sweep->tour.stride) % size;
    fetch(sweep->cells, sizeof(ddn_cell), sweep->first, size);
    for (int32_t array = 0; array < DDN_COUNT(sweep->by_cell); array++) {
        if (sweep->by_cell[array])
            fetch(sweep->by_cell[array], sizeof(int32_t), sweep->first, size);
    }
}

bool ddn_sweep_turn(ddn_sweep *sweep, int32_t made) {
    const int32_t stretches = sweep->stretches.count;
    const int64_t owed = sweep->wanted - sweep->made_before;
    while (made < sweep->wanted && sweep->turns < 2 * stretches) {
        if (sweep->turns > 0)
            sweep->unoffered[sweep->stretches.at] = (uint16_t)sweep->left;
        const int32_t stretch = ddn_tour_next(&sweep->stretches);
        const int32_t end = (int32_t)((int64_t)sweep->count * (stretch + 1) / stretches);
        sweep->first = (int32_t)((int64_t)sweep->count * stretch / stretches);
        sweep->left = sweep->turns < stretches ? end - sweep->first : sweep->unoffered[stretch];
        sweep->turns++;
        sweep->quota =
            sweep->made_before +
            (int32_t)((owed * ddn_min(sweep->turns, stretches) + stretches - 1) / stretches);
        if (sweep->left > 0 && made < sweep->quota) {
            if (stretches > 1)
                enter(sweep, stretch, end - sweep->first);
            return true;
        }
    }
    sweep->left = 0;
    return false;
}
