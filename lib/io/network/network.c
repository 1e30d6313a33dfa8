#include "network.h"

#include <stdlib.h>

/* One direction of a join between two areas. The other direction is at its index ^ 1. */
typedef struct arc {
    int32_t to;
    int32_t next; /* from the same area, or DIGDUN_NONE */
    ddio_hurdle hurdle;
    bool is_walked;
} arc;

typedef struct junction {
    int32_t first_arc, degree;
    int32_t node; /* or DIGDUN_NONE */
    /* The last area to be joined to this one, and a bit for each manner in which it was. */
    int32_t joined_to;
    uint32_t joined_by;
} junction;

typedef struct tracer {
    ddio_areas areas;
    junction *junctions; /* by area */
    arc *arcs;
    int32_t arc_count;
    ddio_network *network;
} tracer;

static void add_arc(tracer *trace, int32_t from, int32_t to, ddio_hurdle hurdle) {
    junction *origin = &trace->junctions[from];
    trace->arcs[trace->arc_count] = (arc){to, origin->first_arc, hurdle, false};
    origin->first_arc = trace->arc_count++;
    origin->degree++;
}

/* The links of a wide opening or door make one join. Every gate makes its own. */
static bool is_another_join(junction *far, int32_t area, ddio_hurdle hurdle) {
    const bool is_turned = hurdle.kind == DDIO_HURDLE_ONE_WAY && hurdle.is_backwards;
    const uint32_t manner = 1U << (2 * hurdle.kind + is_turned);
    const uint32_t earlier = far->joined_to == area ? far->joined_by : 0;
    far->joined_to = area;
    far->joined_by = earlier | manner;
    return !(earlier & manner) || hurdle.kind >= DDIO_HURDLE_SHORTCUT;
}

/* Each link is taken from the earlier of its areas, or within one from its hurdle's front. */
static void join_area(tracer *trace, int32_t area) {
    const ddio_area_cell *cells = trace->areas.cells;
    for (int32_t cell = trace->areas.items[area].first_cell; cell != DIGDUN_NONE;
         cell = cells[cell].next_in_area) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = cells[cell].links[side];
            const int32_t other = next == DIGDUN_NONE ? DIGDUN_NONE : cells[next].area;
            const ddio_hurdle hurdle = cells[cell].hurdles[side];
            const bool is_front = hurdle.kind != DDIO_NO_HURDLE && !hurdle.is_backwards;
            if ((other > area || (other == area && is_front)) &&
                is_another_join(&trace->junctions[other], area, hurdle)) {
                add_arc(trace, area, other, hurdle);
                add_arc(trace, other, area, cells[next].hurdles[(side + 2) % 4]);
            }
        }
    }
}

static bool is_node(const tracer *trace, int32_t index) {
    const ddio_area *area = &trace->areas.items[index];
    return area->kind != DIGDUN_CELL_CORRIDOR || ddio_holds_something(area) ||
           trace->junctions[index].degree != 2;
}

static int32_t node_of(const tracer *trace, int32_t area) {
    junction *known = &trace->junctions[area];
    if (known->node == DIGDUN_NONE) {
        known->node = trace->network->node_count++;
        trace->network->nodes[known->node] =
            (ddio_node){.area = trace->areas.items[area], .degree = known->degree};
    }
    return known->node;
}

static void follow_passage(const tracer *trace, int32_t from, int32_t along) {
    ddio_network *network = trace->network;
    arc *arcs = trace->arcs;
    const int32_t first_hurdle = network->hurdle_count;
    for (;;) {
        arcs[along ^ 1].is_walked = true;
        if (arcs[along].hurdle.kind != DDIO_NO_HURDLE) {
            network->hurdles[network->hurdle_count++] = arcs[along].hurdle;
        }
        if (is_node(trace, arcs[along].to)) {
            break;
        }
        const int32_t first = trace->junctions[arcs[along].to].first_arc;
        along = first == (along ^ 1) ? arcs[first].next : first;
    }
    network->passages[network->passage_count++] = (ddio_passage){
        from, node_of(trace, arcs[along].to), first_hurdle, network->hurdle_count - first_hurdle};
}

static bool join_areas(tracer *trace, const digdun_dungeon *dungeon) {
    trace->junctions = calloc((size_t)trace->areas.count, sizeof *trace->junctions);
    trace->arcs = calloc((size_t)digdun_cell_count(dungeon), 4 * sizeof *trace->arcs);
    if (!trace->junctions || !trace->arcs) {
        return false;
    }
    for (int32_t area = 0; area < trace->areas.count; area++) {
        trace->junctions[area] =
            (junction){.first_arc = DIGDUN_NONE, .node = DIGDUN_NONE, .joined_to = DIGDUN_NONE};
    }
    for (int32_t area = 0; area < trace->areas.count; area++) {
        join_area(trace, area);
    }
    return true;
}

static bool follow_passages(const tracer *trace, const digdun_dungeon *dungeon) {
    ddio_network *network = trace->network;
    const size_t joins = (size_t)trace->arc_count / 2 + 1;
    network->nodes = calloc((size_t)trace->areas.count, sizeof *network->nodes);
    network->passages = calloc(joins, sizeof *network->passages);
    network->hurdles = calloc(joins, sizeof *network->hurdles);
    if (!network->nodes || !network->passages || !network->hurdles) {
        return false;
    }
    const ddio_area_cell *cells = trace->areas.cells;
    for (int32_t node = node_of(trace, cells[ddio_start(dungeon, 0).cell].area);
         node < network->node_count; node++) {
        network->nodes[node].first_passage = network->passage_count;
        const junction *origin =
            &trace->junctions[cells[network->nodes[node].area.first_cell].area];
        for (int32_t along = origin->first_arc; along != DIGDUN_NONE;
             along = trace->arcs[along].next) {
            if (!trace->arcs[along].is_walked) {
                follow_passage(trace, node, along);
            }
        }
    }
    return true;
}

bool ddio_find_network(ddio_network *network, const digdun_dungeon *dungeon, ddio_ends ends) {
    *network = (ddio_network){0};
    tracer trace = {.network = network};
    const bool is_found = ddio_find_areas(&trace.areas, dungeon, ends) &&
                          join_areas(&trace, dungeon) && follow_passages(&trace, dungeon);
    ddio_free_areas(&trace.areas);
    free(trace.junctions);
    free(trace.arcs);
    return is_found;
}

void ddio_free_network(const ddio_network *network) {
    free(network->nodes);
    free(network->passages);
    free(network->hurdles);
}
