#include "plan.h"

enum {
    LONGEST_STAIRS = 8 /* cells that are spent so that fixed floors need no lift */
};

static void list_arms(ddn_plan *plan) {
    ddn_room_site *sites = plan->sites.items;
    for (int32_t arm = 0; arm < plan->arms.count; arm++)
        sites[ddn_arm_room(plan, arm)].degree++;
    for (int32_t room = 0, first = 0; room < plan->sites.count; room++) {
        sites[room].first_arm = first;
        first += sites[room].degree;
        sites[room].degree = 0;
    }
    for (int32_t arm = 0; arm < plan->arms.count; arm++) {
        ddn_room_site *site = &sites[ddn_arm_room(plan, arm)];
        plan->arms.items[site->first_arm + site->degree++] = arm;
    }
}

/* The most steps to a way that fixed floors ask of the free rooms between them. */
static int32_t steepest_rise(const ddn_plan *plan) {
    const ddn_graph_room *rooms = plan->graph->rooms.items;
    int32_t order[DIGDUN_MAX_GRAPH_ROOMS] = {0};
    int32_t arrivals[DIGDUN_MAX_GRAPH_ROOMS] = {0};
    uint8_t ways[DIGDUN_MAX_GRAPH_ROOMS] = {0};
    int32_t steepest = 0;
    for (int32_t first = 0; first < plan->sites.count; first++) {
        if (!rooms[first].has_floor)
            continue;
        ddn_walk_rooms(plan, first, order, arrivals);
        ways[first] = 0;
        for (int32_t at = 1; at < plan->sites.count; at++) {
            const int32_t room = order[at];
            const int32_t count = ways[ddn_arm_leads_to(plan, arrivals[room])] + 1;
            ways[room] = (uint8_t)count;
            if (rooms[room].has_floor && count > 1)
                steepest =
                    ddn_max(steepest,
                            (ddn_abs(rooms[room].floor - rooms[first].floor) + count - 1) / count);
        }
    }
    return ddn_min(steepest, plan->build->settings->graph.max_rise);
}

/* Gates stand two cells apart. */
static void measure_trails(ddn_plan *plan) {
    const ddn_room_graph *graph = plan->graph;
    const int32_t slope = plan->build->settings->leveling.max_slope_rise;
    const int32_t steepest = steepest_rise(plan);
    for (int32_t gate = 0; gate < graph->gate_count; gate++)
        plan->trails.items[graph->gates[gate].way].level_end += 2;
    for (int32_t way = 0; way < plan->trails.count; way++) {
        ddn_trail *trail = &plan->trails.items[way];
        const ddn_graph_room *from = &graph->rooms.items[graph->ways.items[way].from];
        const ddn_graph_room *to = &graph->rooms.items[graph->ways.items[way].to];
        const int32_t rise =
            from->has_floor && to->has_floor ? ddn_abs(from->floor - to->floor) : steepest;
        const int32_t flights = slope > 0 ? (rise + slope - 1) / slope : 0;
        trail->level_end = ddn_max(trail->level_end - 1, 1);
        trail->least_length =
            trail->level_end + (flights <= LONGEST_STAIRS ? ddn_max(flights, 1) : 1);
    }
}

bool ddn_open_plan(ddn_plan *plan) {
    ddn_memory *memory = plan->build->memory;
    const int32_t rooms = plan->graph->rooms.count;
    const int32_t ways = plan->graph->ways.count;
    if (!DDN_RESERVE(memory, plan->sites, rooms) || !DDN_RESERVE(memory, plan->trails, ways) ||
        !DDN_RESERVE(memory, plan->arms, 2 * ways) || !DDN_RESERVE(memory, plan->order, ways))
        return false;
    while (plan->sites.count < rooms)
        plan->sites.items[plan->sites.count++] = (ddn_room_site){0};
    while (plan->trails.count < ways)
        plan->trails.items[plan->trails.count++] = (ddn_trail){0};
    plan->arms.count = 2 * ways;
    list_arms(plan);
    measure_trails(plan);
    return true;
}

void ddn_free_plan(ddn_plan *plan) {
    ddn_memory *memory = plan->build->memory;
    ddn_free_room_book(&plan->book, memory);
    DDN_FREE(memory, plan->sites);
    DDN_FREE(memory, plan->trails);
    DDN_FREE(memory, plan->arms);
    DDN_FREE(memory, plan->order);
    DDN_FREE(memory, plan->openings);
    DDN_FREE(memory, plan->footsteps);
}

void ddn_forget_trails(ddn_plan *plan) {
    plan->order.count = 0;
    plan->footsteps.count = 0;
}

void ddn_walk_rooms(const ddn_plan *plan, int32_t root, int32_t *order, int32_t *arrivals) {
    for (int32_t room = 0; room < plan->sites.count; room++)
        arrivals[room] = DIGDUN_NONE;
    order[0] = root;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        const int32_t *arms = ddn_arms_of(plan, order[head]);
        for (int32_t at = 0; at < plan->sites.items[order[head]].degree; at++) {
            const int32_t next = ddn_arm_leads_to(plan, arms[at]);
            if (next != root && arrivals[next] == DIGDUN_NONE) {
                arrivals[next] = arms[at] ^ 1;
                order[tail++] = next;
            }
        }
    }
}

const char *ddn_room_label(const ddn_plan *plan, int32_t room) {
    const char *name = plan->graph->rooms.items[room].name;
    return *name ? name : "*";
}

digdun_status ddn_refuse_size_of_plan(const ddn_plan *plan) {
    return ddn_fail(plan->build->error, DIGDUN_ERROR_IMPOSSIBLE, "graph.ways",
                    "its rooms and passages would pass the limit of %d cells; give fewer ways, or "
                    "smaller rooms",
                    DIGDUN_MAX_CELLS);
}

ddn_box ddn_extent_of_plan(const ddn_plan *plan) {
    ddn_box extent = ddn_box_at(plan->sites.items[0].corner);
    for (int32_t room = 0; room < plan->sites.count; room++)
        extent = ddn_box_around(
            extent, ddn_site_at(&plan->sites.items[room], plan->sites.items[room].corner));
    for (int32_t at = 0; at < plan->footsteps.count; at++)
        extent = ddn_box_around(extent, ddn_box_at(plan->footsteps.items[at].place));
    return extent;
}
