/* An excavator's way, and where on it the excavator digs on from. */
#include "../../../build/distances.h"
#include "digger.h"

/* Whether the way turns at this place on it, which is not the last. */
static bool turns_at(const ddn_indices *way, int32_t at) {
    return (way->items[at] & 3) != (way->items[at + 1] & 3);
}

/* The last place before `end` that does or does not turn, or -1. */
static int32_t last_where(const ddn_indices *way, int32_t end, bool turning) {
    int32_t at = end - 1;
    while (at >= 0 && turns_at(way, at) != turning)
        at--;
    return at;
}

static int32_t middle_of_last_straight(const ddn_indices *way, int32_t end) {
    int32_t last = last_where(way, end, false);
    return last < 0 ? last : (last_where(way, last, true) + 1 + last) / 2;
}

static int32_t random_place(ddn_build *build, const ddn_digger *digger, int32_t least) {
    int32_t between = digger->from_hub[ddn_standing_on(digger)] - 1;
    int32_t max_back = build->settings->branch.max_back;
    if (max_back > 0)
        between = ddn_min(between, max_back);
    if (digger->aim > 0)
        between = ddn_min(between, 2);
    return between <= 0 ? -1
                        : digger->way->count - 1 -
                              ddn_random_between(&build->random, ddn_min(least, between), between);
}

void ddn_branch_back(ddn_build *build, ddn_digger *digger) {
    ddn_indices *way = digger->way;
    const int32_t least = ddn_max(build->settings->branch.min_back, 1);
    int32_t place;
    switch (build->settings->branch.rule) {
    case DIGDUN_BRANCH_FIXED:
        place = way->count - 1 - build->settings->branch.back;
        break;
    case DIGDUN_BRANCH_CORNER:
        place = last_where(way, way->count - least, true);
        break;
    case DIGDUN_BRANCH_STRAIGHT:
        place = middle_of_last_straight(way, way->count - least);
        break;
    default:
        place = random_place(build, digger, least);
    }
    way->count = ddn_max(place + 1, 0);
    digger->run = 0;
}

/* Takes the first cell from `*cursor` on that may have a move. */
static bool resume_from(ddn_build *build, ddn_digger *digger, int32_t *cursor) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t *distances = digger->from_hub;
    const int32_t count = build->dungeon->cells.count;
    const uint8_t open = ddn_traits(0, digger->zone);
    int32_t cell = *cursor;
    while (cell < count && ((cells[cell].traits & (DDN_BOXED_IN | DDN_ZONE_MASK)) != open ||
                            distances[cell] >= digger->max_distance))
        cell++;
    *cursor = cell;
    if (cell < count)
        ddn_walk_to(digger, cell, ddn_opposite(ddn_side_downhill(cells, distances, cell)));
    return cell < count;
}

/* The oldest cell's whole way back is boxed in, and need not be rebuilt. */
static bool resume_at_oldest(ddn_build *build, ddn_digger *digger) {
    return resume_from(build, digger, &digger->oldest_open);
}

/* Always taking the oldest would pack a large dungeon solid with stubs, at a cost per cell that
 * grows with its size. */
static bool resume_at_oldest_recent(ddn_build *build, ddn_digger *digger) {
    enum {
        RECENT_CELLS = 1024
    };
    digger->oldest_recent =
        ddn_max(digger->oldest_recent, build->dungeon->cells.count - RECENT_CELLS);
    return resume_from(build, digger, &digger->oldest_recent);
}

/* The automatic distance suits open rock; narrow bounds or weights need a longer one. */
static bool resume_farther(ddn_build *build, ddn_digger *digger) {
    if (digger->config->max_distance > 0)
        return false;
    int32_t before = digger->max_distance;
    digger->max_distance = ddn_min(before + before / 2, DIGDUN_MAX_CELLS);
    digger->oldest_open = 0;
    if (resume_at_oldest(build, digger))
        return true;
    digger->max_distance = before;
    return false;
}

/* The hub and drawn rooms have all the ways out that they are to have. */
static bool is_sealed(const digdun_dungeon *dungeon, int32_t cell) {
    const int32_t kind = ddn_kind(&dungeon->cells.items[cell]);
    return kind == DIGDUN_CELL_HUB || kind == DIGDUN_CELL_DOOR ||
           ddn_placement_of(dungeon, cell) != DIGDUN_NONE;
}

static bool resume_by_climbing(ddn_build *build, ddn_digger *digger) {
    if (digger->climbs_out)
        return false;
    ddn_cell *cells = build->dungeon->cells.items;
    for (int32_t cell = 0; cell < build->dungeon->cells.count; cell++) {
        if (ddn_zone(&cells[cell]) == digger->zone && !is_sealed(build->dungeon, cell))
            cells[cell].traits &= (uint8_t)~DDN_BOXED_IN;
    }
    digger->climbs_out = true;
    digger->oldest_open = 0;
    return resume_at_oldest(build, digger);
}

bool ddn_resume(ddn_build *build, ddn_digger *digger) {
    return resume_at_oldest_recent(build, digger) || resume_at_oldest(build, digger) ||
           resume_farther(build, digger) || resume_by_climbing(build, digger);
}

digdun_status ddn_measure_new_cells(ddn_build *build, const ddn_digger *digger, int32_t from,
                                    int32_t first) {
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t end = build->dungeon->cells.count;
    int32_t *distances = digger->from_hub;
    int32_t *queue = ddn_scratch_take(build->scratch, end - first + 2);
    if (!queue)
        return ddn_no_memory(build);
    for (int32_t cell = first; cell < end; cell++)
        distances[cell] = DDN_FAR;
    queue[0] = from;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_linked_or_self(cells, queue[head], side);
            queue[tail] = next;
            tail += distances[next] == DDN_FAR;
            distances[next] = ddn_min(distances[next], distances[queue[head]] + 1);
        }
    }
    ddn_scratch_give_back(build->scratch, queue);
    return DIGDUN_OK;
}

digdun_status ddn_walk_on_to(ddn_build *build, ddn_digger *digger, int32_t cell) {
    const ddn_cell *cells = build->dungeon->cells.items;
    ddn_indices *way = digger->way;
    const int32_t steps = digger->from_hub[cell] - digger->from_hub[ddn_standing_on(digger)];
    if (!DDN_RESERVE(build->memory, *way, way->count + steps))
        return ddn_no_memory(build);
    for (int32_t place = way->count + steps - 1; place >= way->count; place--) {
        const int32_t back = ddn_side_downhill(cells, digger->from_hub, cell);
        way->items[place] = 4 * cell + ddn_opposite(back);
        cell = cells[cell].links[back];
    }
    way->count += steps;
    return DIGDUN_OK;
}
