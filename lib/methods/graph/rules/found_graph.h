/* The graph of rooms that the cells have. */
#ifndef DDN_METHODS_GRAPH_RULES_FOUND_GRAPH_H
#define DDN_METHODS_GRAPH_RULES_FOUND_GRAPH_H

#include "../../../verify/inspection.h"

/* What joins two rooms. Its fittings are as they are met from the first. */
typedef struct ddn_found_passage {
    int32_t rooms[2];
    int32_t cell; /* any of its own, for messages */
    int32_t doors, secrets;
    int32_t one_ways;
    int32_t first_gate, gate_count; /* in `gate_order` */
    int32_t leads_from; /* the room from which its one-way barrier or shortcut is passed */
} ddn_found_passage;

typedef struct ddn_found_graph {
    const ddn_inspection *inspection;
    int32_t *room_of; /* by cell, or DIGDUN_NONE */
    int32_t *by_pair; /* a passage or DIGDUN_NONE, for each two rooms */
    int32_t *degrees; /* by room */
    ddn_found_passage *passages;
    int32_t passage_count;
    int32_t gate_order[DIGDUN_MAX_GATES];
    int32_t gates_found;
} ddn_found_graph;

/* passages: each piece of floor outside the rooms joins two that no other joins, and nothing leads
 * round its fittings. Takes scratch. */
digdun_status ddn_find_graph(ddn_found_graph *found, const ddn_inspection *inspection);

/* NULL if they are not joined. */
static inline const ddn_found_passage *ddn_passage_between(const ddn_found_graph *found,
                                                           int32_t room, int32_t other) {
    const int32_t index = found->by_pair[room * found->inspection->dungeon->rooms.count + other];
    return index != DIGDUN_NONE ? &found->passages[index] : NULL;
}

/* The gate on the link at this side, whichever end the cell is, or DIGDUN_NONE. */
int32_t ddn_inspected_gate_at(const ddn_inspection *inspection, int32_t cell, int32_t side);

/* The same for a barrier, or NULL. */
const digdun_barrier *ddn_inspected_barrier_at(const ddn_inspection *inspection, int32_t cell,
                                               int32_t side);

#endif
