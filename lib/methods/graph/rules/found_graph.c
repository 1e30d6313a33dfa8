#include "found_graph.h"

#include "../../../dungeon/crossings.h"

int32_t ddn_inspected_gate_at(const ddn_inspection *inspection, int32_t cell, int32_t side) {
    const int32_t next = inspection->cells[cell].links[side];
    for (int32_t index = 0; index < inspection->dungeon->gates.count; index++) {
        const digdun_gate *gate = &inspection->dungeon->gates.items[index];
        if ((gate->from == cell && gate->to == next) || (gate->from == next && gate->to == cell))
            return index;
    }
    return DIGDUN_NONE;
}

const digdun_barrier *ddn_inspected_barrier_at(const ddn_inspection *inspection, int32_t cell,
                                               int32_t side) {
    const int32_t index = ddn_barrier_at(inspection->dungeon, cell, side);
    return index != DIGDUN_NONE ? &inspection->dungeon->barriers.items[index] : NULL;
}

/* A passage is followed stretch by stretch, from one fitting other than a plain door to the next.
 */
typedef struct tracing {
    ddn_found_graph *found;
    ddn_found_passage passage;
    int32_t *stretch_of, *queue; /* by cell; stretches are numbered through all passages */
    int32_t queued, stretch, first_stretch;
    int32_t beyond;  /* the cell past the fitting that ends this stretch, or DIGDUN_NONE */
    int32_t came_by; /* the way back from there, as 4 * cell + side */
} tracing;

static digdun_status leads_round(const tracing *trace, int32_t cell) {
    return ddn_broken(trace->found->inspection, "passages", cell,
                      "leads round a gate or a barrier");
}

/* Whether it ends the stretch. */
static bool note_fitting(tracing *trace, int32_t cell, int32_t side) {
    ddn_found_graph *found = trace->found;
    ddn_found_passage *passage = &trace->passage;
    const digdun_barrier *barrier = ddn_inspected_barrier_at(found->inspection, cell, side);
    const int32_t gate = ddn_inspected_gate_at(found->inspection, cell, side);
    if (gate != DIGDUN_NONE && found->gates_found < DIGDUN_MAX_GATES) {
        const digdun_gate *record = &found->inspection->dungeon->gates.items[gate];
        found->gate_order[found->gates_found++] = gate;
        passage->gate_count++;
        if (record->kind == DIGDUN_GATE_SHORTCUT)
            passage->leads_from = record->from != cell;
    } else if (barrier) {
        passage->doors += barrier->kind == DIGDUN_BARRIER_DOOR;
        passage->secrets += barrier->kind == DIGDUN_BARRIER_SECRET;
        passage->one_ways += barrier->kind == DIGDUN_BARRIER_ONE_WAY;
        if (barrier->kind == DIGDUN_BARRIER_ONE_WAY)
            passage->leads_from = barrier->from != cell;
    }
    return gate != DIGDUN_NONE || (barrier && barrier->kind != DIGDUN_BARRIER_DOOR);
}

static digdun_status arrive(tracing *trace, int32_t cell) {
    const int32_t room = trace->found->room_of[cell];
    int32_t *rooms = trace->passage.rooms;
    if (room == DIGDUN_NONE) {
        if (trace->stretch_of[cell] == DIGDUN_NONE)
            trace->queue[trace->queued++] = cell;
        else if (trace->stretch_of[cell] != trace->stretch)
            return leads_round(trace, cell);
        trace->stretch_of[cell] = trace->stretch;
        return DIGDUN_OK;
    }
    if (room == rooms[0])
        return trace->stretch == trace->first_stretch ? DIGDUN_OK : leads_round(trace, cell);
    if (rooms[1] != DIGDUN_NONE && rooms[1] != room)
        return ddn_broken(trace->found->inspection, "passages", trace->passage.cell,
                          "is in a passage that joins rooms %d, %d and %d", rooms[0], rooms[1],
                          room);
    rooms[1] = room;
    return DIGDUN_OK;
}

static digdun_status cross(tracing *trace, int32_t cell, int32_t side) {
    const int32_t next = trace->found->inspection->cells[cell].links[side];
    if (!note_fitting(trace, cell, side))
        return arrive(trace, next);
    if (trace->beyond != DIGDUN_NONE)
        return leads_round(trace, next);
    trace->beyond = next;
    trace->came_by = 4 * next + (side ^ 2);
    return DIGDUN_OK;
}

static digdun_status follow(tracing *trace, int32_t doorway) {
    const ddn_cell *cells = trace->found->inspection->cells;
    trace->first_stretch = ++trace->stretch;
    trace->queued = 0;
    trace->beyond = DIGDUN_NONE;
    int32_t entered_by = 4 * trace->passage.cell + (doorway % 4 ^ 2);
    DDN_TRY(cross(trace, doorway / 4, doorway % 4));
    for (int32_t done = 0;; trace->beyond = DIGDUN_NONE) {
        for (; done < trace->queued; done++) {
            const int32_t cell = trace->queue[done];
            for (int32_t side = 0; side < 4; side++) {
                if (cells[cell].links[side] != DIGDUN_NONE && 4 * cell + side != entered_by)
                    DDN_TRY(cross(trace, cell, side));
            }
        }
        if (trace->beyond == DIGDUN_NONE)
            return DIGDUN_OK;
        if (trace->passage.rooms[1] != DIGDUN_NONE)
            return leads_round(trace, trace->beyond);
        trace->stretch++;
        entered_by = trace->came_by;
        DDN_TRY(arrive(trace, trace->beyond));
    }
}

static digdun_status add_passage(tracing *trace, int32_t doorway) {
    ddn_found_graph *found = trace->found;
    const ddn_inspection *inspection = found->inspection;
    const int32_t room = found->room_of[doorway / 4], count = inspection->dungeon->rooms.count;
    const int32_t cell = inspection->cells[doorway / 4].links[doorway % 4];
    if (found->room_of[cell] != DIGDUN_NONE)
        return ddn_broken(inspection, "passages", cell,
                          "has no wall between its room and the next");
    if (trace->stretch_of[cell] != DIGDUN_NONE)
        return DIGDUN_OK;
    trace->passage =
        (ddn_found_passage){{room, DIGDUN_NONE}, cell, .first_gate = found->gates_found};
    DDN_TRY(follow(trace, doorway));
    const int32_t other = trace->passage.rooms[1];
    if (other == DIGDUN_NONE)
        return ddn_broken(inspection, "passages", cell,
                          "is in a passage that leads to no other room");
    if (found->by_pair[room * count + other] != DIGDUN_NONE ||
        found->passage_count == DIGDUN_MAX_GRAPH_WAYS)
        return ddn_broken(inspection, "passages", cell,
                          "is in one passage too many between rooms %d and %d", room, other);
    trace->passage.leads_from = trace->passage.rooms[trace->passage.leads_from];
    found->by_pair[room * count + other] = found->by_pair[other * count + room] =
        found->passage_count;
    found->passages[found->passage_count++] = trace->passage;
    found->degrees[room]++;
    found->degrees[other]++;
    return DIGDUN_OK;
}

static digdun_status open_graph(ddn_found_graph *found, const ddn_inspection *inspection) {
    const int32_t rooms = inspection->dungeon->rooms.count;
    *found = (ddn_found_graph){.inspection = inspection};
    DDN_TRY(ddn_take_by_cell(inspection, DIGDUN_NONE, &found->room_of));
    const int32_t most = ddn_min(DIGDUN_MAX_GRAPH_WAYS, rooms * (rooms - 1) / 2);
    found->by_pair = ddn_scratch_take_filled(inspection->scratch, rooms * rooms, DIGDUN_NONE);
    found->degrees = found->by_pair ? ddn_scratch_take_filled(inspection->scratch, rooms, 0) : NULL;
    void *passages =
        found->degrees
            ? ddn_scratch_take(inspection->scratch,
                               most * (int32_t)(sizeof(ddn_found_passage) / sizeof(int32_t)))
            : NULL;
    if (!passages)
        return ddn_inspection_no_memory(inspection);
    found->passages = passages;
    for (int32_t room = 0; room < rooms; room++) {
        const digdun_room *record = &inspection->dungeon->rooms.items[room].record;
        for (int32_t cell = record->first_cell; ddn_in_room(record, cell); cell++)
            found->room_of[cell] = room;
    }
    return DIGDUN_OK;
}

digdun_status ddn_find_graph(ddn_found_graph *found, const ddn_inspection *inspection) {
    const int32_t rooms = inspection->dungeon->rooms.count;
    if (rooms < 2 || rooms > DIGDUN_MAX_GRAPH_ROOMS) {
        ddn_broken(inspection, "graph", DIGDUN_NONE, "there are %d rooms, not 2 to %d", rooms,
                   DIGDUN_MAX_GRAPH_ROOMS);
        return DIGDUN_ERROR_RULE;
    }
    DDN_TRY(open_graph(found, inspection));

    tracing trace = {.found = found};
    DDN_TRY(ddn_take_by_cell(inspection, DIGDUN_NONE, &trace.stretch_of));
    DDN_TRY(ddn_take_by_cell(inspection, DIGDUN_NONE, &trace.queue));
    for (int32_t doorway = 0; doorway < 4 * inspection->count; doorway++) {
        const int32_t room = found->room_of[doorway / 4],
                      next = inspection->cells[doorway / 4].links[doorway % 4];
        if (room != DIGDUN_NONE && next != DIGDUN_NONE && found->room_of[next] != room)
            DDN_TRY(add_passage(&trace, doorway));
    }
    ddn_scratch_give_back(inspection->scratch, trace.queue);
    ddn_scratch_give_back(inspection->scratch, trace.stretch_of);
    if (found->gates_found != inspection->dungeon->gates.count)
        return ddn_broken(inspection, "passages", DIGDUN_NONE, "a gate stands in no passage");
    return DIGDUN_OK;
}
