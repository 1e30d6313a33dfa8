#include "fittings.h"

#include "../../../../build/barriers.h"
#include "../../../../build/walks.h"

#include "../../../../stages/room_ends.h"
#include "../../../../stages/route.h"

#include <string.h>

/* Places in the notes. Until it is placed, a gate's `key` is the number of its key. */
enum {
    START_ROOM,
    GOAL_ROOM,
    KEY_COUNT,
    KEY_ROOMS,
    ENTRANCES = KEY_ROOMS + DIGDUN_MAX_GATES /* by room, a cell that its passages lead to */
};

static bool add_barrier(digdun_dungeon *dungeon, int32_t doorway, int32_t kind) {
    const digdun_barrier barrier = {
        doorway / 4, dungeon->cells.items[doorway / 4].links[doorway % 4], doorway % 4, kind};
    return DDN_PUSH(&dungeon->memory, dungeon->barriers, barrier);
}

/* A secret is flush with the wall of the room that is reached first. */
static bool fit_barrier(digdun_dungeon *dungeon, int32_t kind, const int32_t doorways[2]) {
    if (kind == DIGDUN_WAY_SECRET)
        return add_barrier(dungeon, doorways[0], DIGDUN_BARRIER_SECRET);
    return (kind != DIGDUN_WAY_DOOR && kind != DIGDUN_WAY_ONE_WAY) ||
           add_barrier(dungeon, doorways[1],
                       kind == DIGDUN_WAY_DOOR ? DIGDUN_BARRIER_DOOR : DIGDUN_BARRIER_ONE_WAY);
}

/* The last of a way's gates is in the far doorway, and the others stand before it. */
static digdun_gate gate_at(const ddn_plan *plan, int32_t number, int32_t doorway,
                           int32_t last_cell) {
    const ddn_room_graph *graph = plan->graph;
    const ddn_cell *cells = plan->build->dungeon->cells.items;
    int32_t later = 0;
    for (int32_t other = number + 1; other < graph->gate_count; other++)
        later += graph->gates[other].way == graph->gates[number].way;
    digdun_gate gate = {.from = later > 0 ? last_cell - 2 * later : doorway / 4,
                        .key = graph->gates[number].key};
    gate.side = later > 0 ? ddn_side_to(&cells[gate.from], gate.from + 1) : doorway % 4;
    gate.to = cells[gate.from].links[gate.side];
    if (gate.key == DIGDUN_NONE) {
        gate.kind = DIGDUN_GATE_SHORTCUT;
        gate.key = gate.from;
    } else {
        memcpy(gate.name, graph->keys[gate.key].name, strlen(graph->keys[gate.key].name));
    }
    return gate;
}

static bool take_notes(const ddn_plan *plan, ddn_indices *notes) {
    const ddn_room_graph *graph = plan->graph;
    if (!ddn_scratch_refit(plan->build->scratch, notes, ENTRANCES + plan->sites.count))
        return false;
    notes->items[START_ROOM] = graph->start;
    notes->items[GOAL_ROOM] = graph->goal;
    notes->items[KEY_COUNT] = graph->key_count;
    for (int32_t key = 0; key < graph->key_count; key++)
        notes->items[KEY_ROOMS + key] = graph->keys[key].room;
    for (int32_t room = 0; room < plan->sites.count; room++) {
        const ddn_drawn_room *drawn = plan->sites.items[room].stand.room;
        notes->items[ENTRANCES + room] =
            plan->build->dungeon->rooms.items[room].record.first_cell + (drawn ? drawn->middle : 0);
    }
    return true;
}

digdun_status ddn_fit_ways(const ddn_plan *plan, const int32_t *doorways, const int32_t *last_cells,
                           ddn_indices *notes) {
    ddn_build *build = plan->build;
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_room_graph *graph = plan->graph;
    for (int32_t way = 0; way < graph->ways.count; way++) {
        if (!fit_barrier(dungeon, graph->ways.items[way].kind, doorways + 2 * (size_t)way))
            return ddn_no_memory(build);
    }
    if (!ddn_order_barriers(build) ||
        !DDN_RESERVE(&dungeon->memory, dungeon->gates, graph->gate_count) ||
        !take_notes(plan, notes))
        return ddn_no_memory(build);
    for (int32_t number = 0; number < graph->gate_count; number++) {
        const int32_t way = graph->gates[number].way;
        dungeon->gates.items[dungeon->gates.count++] =
            gate_at(plan, number, doorways[2 * way + 1], last_cells[way]);
    }
    return DIGDUN_OK;
}

/* Dry floor in plain reach, with no door. Only a drawn room has any other. */
static digdun_status find_fit_cells(ddn_build *build, const int32_t *entrances, int32_t *is_fit) {
    const digdun_dungeon *dungeon = build->dungeon;
    const bool has_drawn_rooms = dungeon->placements.count > 0;
    if (has_drawn_rooms)
        DDN_TRY(
            ddn_measure_walk(build, entrances, dungeon->rooms.count, DDN_FROM_THE_SOURCES, is_fit));
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        is_fit[cell] = !has_drawn_rooms ||
                       (is_fit[cell] != DDN_FAR && ddn_ground(dungeon, cell) == DIGDUN_GROUND_DRY);
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        is_fit[dungeon->barriers.items[index].from] = false;
    return DIGDUN_OK;
}

/* Somewhere in the middle half of its room. */
static digdun_status place_key(ddn_build *build, int32_t room, int32_t *is_fit, int32_t *cell) {
    const digdun_rect area = build->dungeon->rooms.items[room].record.area;
    ddn_place wish;
    wish.x = 2 * area.x + area.width / 2 + ddn_random_below(&build->random, area.width);
    wish.z = 2 * area.z + area.depth / 2 + ddn_random_below(&build->random, area.depth);
    *cell = ddn_spot_in_room(build, room, is_fit, wish);
    if (*cell == DIGDUN_NONE || ddn_has_letter(build->dungeon, *cell))
        return ddn_fail(
            build->error, DIGDUN_ERROR_ATTEMPTS, "graph.ways",
            "unit %s has too little free floor for the keys of its room; draw more",
            build->dungeon->placements
                .items[ddn_placement_of(build->dungeon,
                                        build->dungeon->rooms.items[room].record.first_cell)]
                .record.name);
    is_fit[*cell] = false;
    return DIGDUN_OK;
}

digdun_status ddn_place_ends_and_keys(ddn_build *build, ddn_indices *notes) {
    digdun_dungeon *dungeon = build->dungeon;
    int32_t *is_fit = ddn_scratch_take(build->scratch, dungeon->cells.count);
    if (!is_fit)
        return ddn_no_memory(build);
    DDN_TRY(find_fit_cells(build, notes->items + ENTRANCES, is_fit));
    DDN_TRY(ddn_put_ends_in(build, notes->items[START_ROOM], true, is_fit));
    DDN_TRY(ddn_put_ends_in(build, notes->items[GOAL_ROOM], false, is_fit));
    int32_t cells[DIGDUN_MAX_GATES] = {0};
    for (int32_t key = 0; key < notes->items[KEY_COUNT]; key++)
        DDN_TRY(place_key(build, notes->items[KEY_ROOMS + key], is_fit, &cells[key]));
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        digdun_gate *gate = &dungeon->gates.items[index];
        gate->key = gate->kind == DIGDUN_GATE_KEY ? cells[gate->key] : gate->key;
    }
    ddn_scratch_give_back(build->scratch, is_fit);
    return ddn_search_routes(build);
}
