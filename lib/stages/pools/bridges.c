/* A straight bridge, where the way round a pool is long. */
#include "basin.h"

enum {
    LEAST_SAVING = 6, /* links */
    MOST_CELLS_WALKED = 2048
};

typedef struct span {
    int32_t shore, side, length, far_shore;
} span;

static bool is_hazard(const ddn_basin *basin, int32_t cell) {
    return cell != DIGDUN_NONE && !ddn_is_safe(basin, cell);
}

/* The run of unsafe cells that begins at `first`. Its length is 0 unless it has a safe cell at each
 * end and open pool on both hands. */
static span span_from(const ddn_basin *basin, int32_t first, int32_t side) {
    span run = {basin->cells[first].links[ddn_opposite(side)], side, 0, first};
    if (!ddn_is_safe(basin, run.shore))
        return run;
    int32_t flanked = 0;
    for (; is_hazard(basin, run.far_shore); run.length++) {
        const int32_t *links = basin->cells[run.far_shore].links;
        flanked += is_hazard(basin, links[ddn_clockwise(side)]) &&
                   is_hazard(basin, links[ddn_anticlockwise(side)]);
        run.far_shore = links[side];
    }
    if (run.far_shore == DIGDUN_NONE || flanked < run.length)
        run.length = 0;
    return run;
}

/* Links on safe ground between the two shores, or as many as were tried. `queue` has the cells. */
static int32_t walk_round(const ddn_basin *basin, span run, int32_t *queue) {
    int32_t count = 0;
    int32_t links = 0;
    queue[count++] = run.shore;
    basin->facts[run.shore] |= DDN_ON_THE_SHORE;
    for (int32_t head = 0; head < count && !(basin->facts[run.far_shore] & DDN_ON_THE_SHORE);
         links++) {
        for (const int32_t end = count; head < end; head++) {
            for (int32_t side = 0; side < 4 && count < MOST_CELLS_WALKED; side++) {
                const int32_t next = basin->cells[queue[head]].links[side];
                if (ddn_is_safe(basin, next) && !(basin->facts[next] & DDN_ON_THE_SHORE)) {
                    basin->facts[next] |= DDN_ON_THE_SHORE;
                    queue[count++] = next;
                }
            }
        }
    }
    basin->build->work_since_report += count / 2;
    while (count > 0)
        basin->facts[queue[--count]] &= ~DDN_ON_THE_SHORE;
    return links;
}

digdun_status ddn_bridge_basin(const ddn_basin *basin) {
    int32_t *queue = ddn_scratch_take(basin->build->scratch, MOST_CELLS_WALKED);
    if (!queue)
        return ddn_no_memory(basin->build);
    span best = {0};
    int32_t most = LEAST_SAVING - 1;
    for (int32_t at = 0; at < 2 * basin->members->count; at++) {
        const span run = span_from(basin, basin->members->items[at / 2], DIGDUN_EAST + at % 2);
        const int32_t saving = run.length > 0 ? walk_round(basin, run, queue) - run.length - 1 : 0;
        if (saving > most) {
            most = saving;
            best = run;
        }
    }
    for (int32_t cell = best.shore; best.length > 0; best.length--) {
        cell = basin->cells[cell].links[best.side];
        basin->grounds[cell] = DIGDUN_GROUND_BRIDGE;
    }
    ddn_scratch_give_back(basin->build->scratch, queue);
    return DIGDUN_OK;
}
