#include "planarity.h"

#include "../../../../base/sort.h"

#define NONE DIGDUN_NONE

/* Ways that lead back up the search's tree and lie on one side of it, chained by `follows` from the
 * one that returns highest. */
typedef struct run {
    int32_t low, high;
} run;

/* Two runs that must lie on opposite sides. */
typedef struct conflict {
    run left, right;
} conflict;

typedef struct vertex {
    int32_t height, parent;      /* in the tree, and the way that it came by */
    int32_t cursor;              /* among its arms */
    int32_t leftmost, rightmost; /* the arms that those which return to it go beside */
} vertex;

typedef struct edge {
    int32_t arm;            /* that the search left by */
    int32_t lowest, second; /* the least heights that it leads back to */
    int32_t nesting;
    int32_t follows, side; /* its side is relative to that way's */
    int32_t lowest_way;
    int32_t conflicts_before;
    int32_t next[2], previous[2]; /* by end: the arms beside its own */
} edge;

typedef struct search {
    ddn_plan *plan;
    const int32_t *is_spare; /* may be NULL */
    DDN_ARRAY(vertex) vertices;
    DDN_ARRAY(edge) edges;
    DDN_ARRAY(conflict) conflicts;
} search;

/* `enter` is told of each arm that the search leaves a room by, and `leave` once all beyond it is
 * done. */
typedef struct visitor {
    bool is_first;
    void (*enter)(search *state, int32_t arm);
    bool (*leave)(search *state, int32_t arm);
} visitor;

static edge *edge_of(const search *state, int32_t arm) {
    return &state->edges.items[arm / 2];
}

static vertex *tail_of(const search *state, int32_t arm) {
    return &state->vertices.items[ddn_arm_room(state->plan, arm)];
}

static bool is_in_tree(const search *state, int32_t arm) {
    return tail_of(state, arm ^ 1)->parent == arm / 2;
}

static bool search_from(search *state, int32_t root, visitor visit) {
    for (int32_t room = root;;) {
        vertex *here = &state->vertices.items[room];
        int32_t arm = NONE;
        if (here->cursor < state->plan->sites.items[room].degree) {
            arm = ddn_arms_of(state->plan, room)[here->cursor++];
            if (edge_of(state, arm)->arm != (visit.is_first ? NONE : arm))
                continue;
            visit.enter(state, arm);
            if (is_in_tree(state, arm)) {
                room = ddn_arm_leads_to(state->plan, arm);
                continue;
            }
        } else if (room == root) {
            return true;
        } else {
            arm = state->edges.items[here->parent].arm;
            room = ddn_arm_room(state->plan, arm);
        }
        if (visit.leave && !visit.leave(state, arm))
            return false;
    }
}

static bool search_all(search *state, visitor visit) {
    vertex *vertices = state->vertices.items;
    for (int32_t room = 0; room < state->plan->sites.count; room++)
        vertices[room].cursor = 0;
    for (int32_t room = 0; room < state->plan->sites.count; room++) {
        vertices[room].height = ddn_max(vertices[room].height, 0);
        if (vertices[room].parent == NONE && !search_from(state, room, visit))
            return false;
    }
    return true;
}

static void orient(search *state, int32_t arm) {
    edge *way = edge_of(state, arm);
    vertex *head = tail_of(state, arm ^ 1);
    way->arm = arm;
    way->lowest = way->second = tail_of(state, arm)->height;
    if (head->height == NONE)
        *head = (vertex){.height = way->lowest + 1, .parent = arm / 2};
    else
        way->lowest = head->height;
}

static bool pass_heights_up(search *state, int32_t arm) {
    edge *way = edge_of(state, arm);
    const vertex *tail = tail_of(state, arm);
    way->nesting = 2 * way->lowest + (way->second < tail->height);
    if (tail->parent == NONE)
        return true;
    edge *parent = &state->edges.items[tail->parent];
    parent->second = way->lowest < parent->lowest   ? ddn_min(parent->lowest, way->second)
                     : way->lowest > parent->lowest ? ddn_min(parent->second, way->lowest)
                                                    : ddn_min(parent->second, way->second);
    parent->lowest = ddn_min(parent->lowest, way->lowest);
    return true;
}

static int32_t rank_of(const search *state, int32_t arm) {
    return edge_of(state, arm)->arm == arm ? edge_of(state, arm)->nesting : INT32_MAX;
}

static bool nests_outside(const void *state, int32_t first, int32_t second) {
    return rank_of(state, first) != rank_of(state, second)
               ? rank_of(state, first) < rank_of(state, second)
               : first < second;
}

static void sort_arms(const search *state) {
    for (int32_t room = 0; room < state->plan->sites.count; room++)
        ddn_sort(ddn_arms_of(state->plan, room), state->plan->sites.items[room].degree,
                 nests_outside, state);
}

static void note_return(search *state, int32_t arm) {
    edge *way = edge_of(state, arm);
    way->conflicts_before = state->conflicts.count;
    if (is_in_tree(state, arm))
        return;
    way->lowest_way = arm / 2;
    state->conflicts.items[state->conflicts.count++] = (conflict){{NONE, NONE}, {arm / 2, arm / 2}};
}

static bool returns_above(const search *state, run ways, int32_t height) {
    return ways.high != NONE && state->edges.items[ways.high].lowest > height;
}

static void append(const search *state, run *to, run more) {
    if (more.low == NONE)
        return;
    if (to->low == NONE)
        to->high = more.high;
    else
        state->edges.items[to->low].follows = more.high;
    to->low = more.low;
}

static conflict swapped(conflict pair) {
    return (conflict){pair.right, pair.left};
}

/* All that returns from `way` goes on one side, and what it would cross on the other. */
static bool add_constraints(search *state, const edge *way, const edge *parent) {
    conflict merged = {{NONE, NONE}, {NONE, NONE}};
    while (state->conflicts.count > way->conflicts_before) {
        conflict pair = state->conflicts.items[--state->conflicts.count];
        pair = pair.left.low != NONE ? swapped(pair) : pair;
        if (pair.left.low != NONE)
            return false;
        if (state->edges.items[pair.right.low].lowest > parent->lowest)
            append(state, &merged.right, pair.right);
        else
            state->edges.items[pair.right.low].follows = parent->lowest_way;
    }
    for (; state->conflicts.count > 0; state->conflicts.count--) {
        conflict pair = state->conflicts.items[state->conflicts.count - 1];
        pair = returns_above(state, pair.right, way->lowest) ? swapped(pair) : pair;
        if (!returns_above(state, pair.left, way->lowest))
            break;
        if (returns_above(state, pair.right, way->lowest))
            return false;
        append(state, &merged.right, pair.right);
        append(state, &merged.left, pair.left);
    }
    if (merged.left.low != NONE || merged.right.low != NONE)
        state->conflicts.items[state->conflicts.count++] = merged;
    return true;
}

static int32_t lowest_of(const search *state, run ways) {
    return ways.low == NONE ? INT32_MAX : state->edges.items[ways.low].lowest;
}

static void trim(const search *state, run *ways, run other, int32_t height) {
    edge *edges = state->edges.items;
    while (ways->high != NONE && edges[ways->high].lowest == height)
        ways->high = edges[ways->high].follows;
    if (ways->high != NONE || ways->low == NONE)
        return;
    edges[ways->low].follows = other.low;
    edges[ways->low].side = -1;
    ways->low = NONE;
}

/* Ways that end at this height constrain nothing below it. */
static void drop_returns(search *state, edge *way, int32_t height) {
    edge *edges = state->edges.items;
    for (; state->conflicts.count > 0; state->conflicts.count--) {
        conflict *top = &state->conflicts.items[state->conflicts.count - 1];
        if (ddn_min(lowest_of(state, top->left), lowest_of(state, top->right)) < height) {
            trim(state, &top->left, top->right, height);
            trim(state, &top->right, top->left, height);
            if (way->lowest < height)
                way->follows =
                    top->right.high == NONE ||
                            returns_above(state, top->left, edges[top->right.high].lowest)
                        ? top->left.high
                        : top->right.high;
            return;
        }
        if (top->left.low != NONE)
            edges[top->left.low].side = -1;
    }
}

static bool take_in_returns(search *state, int32_t arm) {
    edge *way = edge_of(state, arm);
    const vertex *tail = tail_of(state, arm);
    if (is_in_tree(state, arm))
        drop_returns(state, way, tail->height);
    if (way->lowest >= tail->height)
        return true;
    edge *parent = &state->edges.items[tail->parent];
    if (tail->cursor > 1)
        return add_constraints(state, way, parent);
    parent->lowest_way = way->lowest_way;
    return true;
}

static bool test(search *state) {
    for (int32_t room = 0; room < state->plan->sites.count; room++)
        state->vertices.items[room] = (vertex){.height = NONE, .parent = NONE};
    for (int32_t way = 0; way < state->plan->trails.count; way++)
        state->edges.items[way] =
            (edge){.arm = state->is_spare && state->is_spare[way] ? INT32_MAX : NONE,
                   .follows = NONE,
                   .side = 1};
    state->conflicts.count = 0;
    search_all(state, (visitor){true, orient, pass_heights_up});
    sort_arms(state);
    return search_all(state, (visitor){false, note_return, take_in_returns});
}

static int32_t *next_of(const search *state, int32_t arm) {
    return &edge_of(state, arm)->next[arm % 2];
}

static int32_t *previous_of(const search *state, int32_t arm) {
    return &edge_of(state, arm)->previous[arm % 2];
}

static void insert_after(const search *state, int32_t before, int32_t arm) {
    *next_of(state, arm) = *next_of(state, before);
    *previous_of(state, *next_of(state, arm)) = arm;
    *previous_of(state, arm) = before;
    *next_of(state, before) = arm;
}

/* Rings the arms that the search left by, after the one that it came by. */
static void ring_arms(const search *state, int32_t room) {
    const int32_t parent = state->vertices.items[room].parent;
    const int32_t *arms = ddn_arms_of(state->plan, room);
    int32_t last = parent == NONE ? arms[0] : state->edges.items[parent].arm ^ 1;
    *next_of(state, last) = *previous_of(state, last) = last;
    for (int32_t at = parent == NONE;
         at < state->plan->sites.items[room].degree && edge_of(state, arms[at])->arm == arms[at];
         last = arms[at++])
        insert_after(state, last, arms[at]);
}

static void ring_return(search *state, int32_t arm) {
    vertex *head = tail_of(state, arm ^ 1);
    if (is_in_tree(state, arm)) {
        tail_of(state, arm)->leftmost = tail_of(state, arm)->rightmost = arm;
    } else if (edge_of(state, arm)->side > 0) {
        insert_after(state, head->rightmost, arm ^ 1);
    } else {
        insert_after(state, *previous_of(state, head->leftmost), arm ^ 1);
        head->leftmost = arm ^ 1;
    }
}

static void order_arms(search *state) {
    const ddn_plan *plan = state->plan;
    edge *edges = state->edges.items;
    for (edge *way = edges; way < edges + plan->trails.count; way++) {
        for (; way->follows != NONE; way->follows = edges[way->follows].follows)
            way->side *= edges[way->follows].side;
        way->nesting *= way->side;
    }
    sort_arms(state);
    for (int32_t room = 0; room < plan->sites.count; room++)
        ring_arms(state, room);
    search_all(state, (visitor){false, ring_return, NULL});
    for (int32_t room = 0; room < plan->sites.count; room++) {
        int32_t *arms = ddn_arms_of(plan, room);
        for (int32_t at = 1; at < plan->sites.items[room].degree; at++)
            arms[at] = *next_of(state, arms[at - 1]);
    }
}

static bool open_search(search *state) {
    ddn_memory *memory = state->plan->build->memory;
    return DDN_RESERVE(memory, state->vertices, state->plan->sites.count) &&
           DDN_RESERVE(memory, state->edges, state->plan->trails.count) &&
           DDN_RESERVE(memory, state->conflicts, state->plan->trails.count);
}

static digdun_status close_search(search *state, bool was_open) {
    ddn_build *build = state->plan->build;
    DDN_FREE(build->memory, state->vertices);
    DDN_FREE(build->memory, state->edges);
    DDN_FREE(build->memory, state->conflicts);
    return was_open ? ddn_tick_in_place(build, state->plan->trails.count) : ddn_no_memory(build);
}

digdun_status ddn_embed(ddn_plan *plan, bool *is_planar) {
    search state = {.plan = plan};
    const bool is_open = open_search(&state);
    *is_planar = is_open && test(&state);
    if (*is_planar)
        order_arms(&state);
    return close_search(&state, is_open);
}

digdun_status ddn_find_crossing_ways(ddn_plan *plan, int32_t *is_spare) {
    search state = {.plan = plan, .is_spare = is_spare};
    const bool is_open = open_search(&state);
    for (int32_t way = plan->trails.count - 1; is_open && way >= 0; way--) {
        is_spare[way] = true;
        is_spare[way] = !test(&state);
    }
    return close_search(&state, is_open);
}
