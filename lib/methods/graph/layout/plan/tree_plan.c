/* Each room fans its passages out to the south, in the order of its arms. One that leads to a child
 * of the tree ends at that child's block; any other drops to the row of its arc. Walking round the
 * tree of a planar graph meets the two ends of those like brackets, so the arcs nest. Parallel runs
 * are two apart, for the wall. */
#include "../../../../base/sort.h"
#include "planners.h"

/* An arm's passage, counted from its room's corner. */
typedef struct spoke {
    int32_t opening;
    int32_t track;     /* the column in which it leaves the room's surroundings */
    int32_t over_row;  /* from a north wall: the row in which it passes the room */
    int32_t row, slot; /* where it moves across, and to which column */
    int32_t arc_row;   /* in the world */
} spoke;

/* A room with all that hangs from it, counted from its corner. */
typedef struct block {
    int32_t west, east, top;
    int32_t own_west, own_east, bottom; /* of the room and its spokes */
} block;

typedef struct hanging {
    ddn_plan *plan;
    int32_t *order, *arrivals; /* as ddn_walk_rooms() has them */
    DDN_ARRAY(spoke) spokes;   /* by arm */
    DDN_ARRAY(block) blocks;   /* by room */
} hanging;

static bool leads_to_child(const hanging *state, int32_t arm) {
    return state->arrivals[ddn_arm_leads_to(state->plan, arm)] == (arm ^ 1);
}

static bool leads_to_parent(const hanging *state, int32_t arm) {
    return leads_to_child(state, arm ^ 1);
}

static const ddn_opening *opening_of(const hanging *state, int32_t arm) {
    return &state->plan->openings.items[state->spokes.items[arm].opening];
}

/* Turns the arms round until the parent's is first, and gives them openings spread round the room.
 */
static void choose_openings(const hanging *state, int32_t room) {
    const ddn_plan *plan = state->plan;
    const ddn_room_site *site = &plan->sites.items[room];
    int32_t *arms = ddn_arms_of(plan, room);
    while (state->arrivals[room] != DIGDUN_NONE && arms[0] != state->arrivals[room]) {
        const int32_t first = arms[0];
        for (int32_t at = 1; at < site->degree; at++)
            arms[at - 1] = arms[at];
        arms[site->degree - 1] = first;
    }
    int32_t spaced = 0;
    for (int32_t index = 0; index < site->opening_count; index++)
        spaced += plan->openings.items[site->first_opening + index].is_spaced;
    for (int32_t index = site->first_opening, passed = 0, at = 0; at < site->degree; index++) {
        if (plan->openings.items[index].is_spaced && passed++ == at * spaced / site->degree)
            state->spokes.items[arms[at++]] = (spoke){.opening = index};
    }
}

/* The farther round a spoke begins, the farther out it passes the room. */
static void fan_out(const hanging *state, int32_t room) {
    const ddn_room_site *site = &state->plan->sites.items[room];
    const int32_t *arms = ddn_arms_of(state->plan, room);
    block *own = &state->blocks.items[room];
    *own = (block){.top = -1, .own_west = -1, .own_east = site->width, .bottom = site->depth + 1};
    for (int32_t at = 0, east = site->width - 1; at < site->degree; at++) {
        const ddn_opening *opening = opening_of(state, arms[at]);
        state->spokes.items[arms[at]].track =
            opening->side == DIGDUN_EAST ? (own->own_east = east += 2) : opening->place.x;
    }
    for (int32_t at = site->degree - 1, west = 0, north = 0; at >= 0; at--) {
        spoke *way = &state->spokes.items[arms[at]];
        const int32_t side = opening_of(state, arms[at])->side;
        const bool goes_up = leads_to_parent(state, arms[at]);
        if (side == DIGDUN_NORTH && !goes_up)
            way->over_row = own->top = north -= 2;
        if (side == DIGDUN_WEST || (side == DIGDUN_NORTH && !goes_up))
            way->track = own->own_west = west -= 2;
        way->slot = way->track;
        /* With no opening to the north or west, the way up goes back under the room. */
        if (goes_up && (side == DIGDUN_SOUTH || side == DIGDUN_EAST)) {
            way->row = own->bottom;
            way->slot = own->own_west = -2;
            own->bottom += 2;
        }
    }
}

/* Where a block's spoke to its parent leaves it. */
static int32_t neck_of(const hanging *state, int32_t room) {
    return state->spokes.items[state->arrivals[room]].slot;
}

/* Lines up what hangs from the arms, with the middle one straight below its track. */
static void line_up_slots(const hanging *state, block *own, const int32_t *arms, int32_t count) {
    spoke *spokes = state->spokes.items;
    int32_t next = 0;
    for (int32_t at = 0; at < count; at++) {
        const int32_t child = ddn_arm_leads_to(state->plan, arms[at]);
        const bool is_block = leads_to_child(state, arms[at]);
        spokes[arms[at]].slot =
            next + (is_block ? neck_of(state, child) - state->blocks.items[child].west : 0);
        next +=
            2 + (is_block ? state->blocks.items[child].east - state->blocks.items[child].west : 0);
    }
    const int32_t shift = spokes[arms[count / 2]].track - spokes[arms[count / 2]].slot;
    for (int32_t at = 0; at < count; at++)
        spokes[arms[at]].slot += shift;
    own->own_west = ddn_min(own->own_west, spokes[arms[0]].slot);
    own->own_east = ddn_max(own->own_east, spokes[arms[count - 1]].slot);
    own->west = ddn_min(own->own_west, shift);
    own->east = ddn_max(own->own_east, shift + next - 2);
}

/* A spoke that moves across passes below the next one that way, if it has to. */
static void choose_rows(const hanging *state, block *own, const int32_t *arms, int32_t count) {
    const int32_t first_row = own->bottom;
    for (int32_t way = 1; way >= -1; way -= 2) {
        const spoke *ahead = NULL;
        for (int32_t at = way > 0 ? count - 1 : 0; ddn_in_range(at, 0, count); at -= way) {
            spoke *here = &state->spokes.items[arms[at]];
            if (way * (here->slot - here->track) >= 0)
                here->row =
                    ahead && way * (ahead->track - here->slot) < 2 ? ahead->row + 2 : first_row;
            own->bottom = ddn_max(
                own->bottom, here->row + state->plan->trails.items[arms[at] / 2].least_length - 1);
            ahead = here;
        }
    }
}

static void shape_block(const hanging *state, int32_t room) {
    const int32_t skipped = state->arrivals[room] != DIGDUN_NONE;
    const int32_t count = state->plan->sites.items[room].degree - skipped;
    block *own = &state->blocks.items[room];
    choose_openings(state, room);
    fan_out(state, room);
    own->west = own->own_west;
    own->east = own->own_east;
    if (count == 0)
        return;
    line_up_slots(state, own, ddn_arms_of(state->plan, room) + skipped, count);
    choose_rows(state, own, ddn_arms_of(state->plan, room) + skipped, count);
}

static int32_t slot_column(const hanging *state, int32_t arm) {
    return state->plan->sites.items[ddn_arm_room(state->plan, arm)].corner.x +
           state->spokes.items[arm].slot;
}

/* The whole tree begins at column 1. `skyline` gets, by column, the last row that is taken. */
static void hang_blocks(const hanging *state, int32_t *skyline) {
    ddn_room_site *sites = state->plan->sites.items;
    const block *blocks = state->blocks.items;
    sites[state->order[0]].corner = (ddn_place){1 - blocks[state->order[0]].west, 0};
    for (int32_t at = 0; at < state->plan->sites.count; at++) {
        const int32_t room = state->order[at];
        if (at > 0) {
            const int32_t parent = ddn_arm_leads_to(state->plan, state->arrivals[room]);
            sites[room].corner =
                (ddn_place){slot_column(state, state->arrivals[room] ^ 1) - neck_of(state, room),
                            sites[parent].corner.z + blocks[parent].bottom + 1 - blocks[room].top};
        }
        for (int32_t x = blocks[room].own_west; x <= blocks[room].own_east; x++)
            skyline[sites[room].corner.x + x] = sites[room].corner.z + blocks[room].bottom;
    }
}

static ddn_box span_of(const hanging *state, int32_t way) {
    return ddn_box_between((ddn_place){slot_column(state, 2 * way), 0},
                           (ddn_place){slot_column(state, 2 * way + 1), 0});
}

static bool is_narrower(const void *state, int32_t first, int32_t second) {
    const int32_t difference =
        ddn_rect_of(span_of(state, first)).width - ddn_rect_of(span_of(state, second)).width;
    return difference != 0 ? difference < 0 : first < second;
}

static bool is_arc(const hanging *state, int32_t way) {
    return !leads_to_child(state, 2 * way) && !leads_to_parent(state, 2 * way);
}

static void choose_arc_row(const hanging *state, int32_t way, int32_t *skyline) {
    const ddn_box span = span_of(state, way);
    int32_t row = 0;
    for (int32_t x = span.west - 1; x <= span.east + 1; x++)
        row = ddn_max(row, skyline[x] + 2);
    for (int32_t x = span.west; x <= span.east; x++)
        skyline[x] = row;
    state->spokes.items[2 * (size_t)way].arc_row = row;
}

/* Whether the way at this place in the order has a later one's end within its span. */
static bool is_crossed(const hanging *state, int32_t place) {
    const ddn_indices *order = &state->plan->order;
    const ddn_box span = span_of(state, order->items[place]);
    for (int32_t arm = 2 * place + 2; arm < 2 * order->count; arm++) {
        const int32_t way = order->items[arm / 2];
        if (is_arc(state, way) &&
            ddn_in_range(slot_column(state, 2 * way + arm % 2), span.west, span.east - span.west))
            return true;
    }
    return false;
}

enum {
    TURNS = 5
};

/* Where a spoke begins and may turn, in the world. The last is in its slot's column. */
static void list_turns(const hanging *state, int32_t arm, ddn_place turns[TURNS]) {
    const spoke *way = &state->spokes.items[arm];
    const ddn_place corner = state->plan->sites.items[ddn_arm_room(state->plan, arm)].corner;
    const ddn_place door = opening_of(state, arm)->place;
    const int32_t leaves_in = way->over_row < 0 ? way->over_row : door.z;
    const int32_t row = way->slot != way->track ? way->row : leaves_in;
    const ddn_place own[TURNS] = {
        door, {door.x, leaves_in}, {way->track, leaves_in}, {way->track, row}, {way->slot, row}};
    for (int32_t at = 0; at < TURNS; at++)
        turns[at] = (ddn_place){corner.x + own[at].x, corner.z + own[at].z};
}

static digdun_status walk_to(ddn_plan *plan, ddn_place to, bool is_over) {
    ddn_place place = plan->footsteps.items[plan->footsteps.count - 1].place;
    const int32_t length = ddn_abs(to.x - place.x) + ddn_abs(to.z - place.z);
    if (plan->footsteps.count + length > DIGDUN_MAX_CELLS)
        return ddn_refuse_size_of_plan(plan);
    if (!DDN_RESERVE(plan->build->memory, plan->footsteps, plan->footsteps.count + length))
        return ddn_no_memory(plan->build);
    for (int32_t left = length; left > 0; left--) {
        place = (ddn_place){place.x + ddn_clamp(to.x - place.x, -1, 1),
                            place.z + ddn_clamp(to.z - place.z, -1, 1)};
        plan->footsteps.items[plan->footsteps.count++] = (ddn_footstep){place, is_over && left > 1};
    }
    return DIGDUN_OK;
}

static digdun_status trace_trail(const hanging *state, int32_t way, bool is_over) {
    ddn_plan *plan = state->plan;
    const spoke *spokes = &state->spokes.items[2 * (size_t)way];
    ddn_trail *trail = &plan->trails.items[way];
    ddn_place out[TURNS];
    ddn_place in[TURNS];
    list_turns(state, 2 * way, out);
    list_turns(state, 2 * way + 1, in);
    trail->first = plan->footsteps.count;
    if (!DDN_PUSH(plan->build->memory, plan->footsteps, (ddn_footstep){.place = out[0]}))
        return ddn_no_memory(plan->build);
    for (int32_t at = 1; at < TURNS; at++)
        DDN_TRY(walk_to(plan, out[at], false));
    if (is_arc(state, way)) {
        DDN_TRY(walk_to(plan, (ddn_place){out[TURNS - 1].x, spokes->arc_row}, false));
        DDN_TRY(walk_to(plan, (ddn_place){in[TURNS - 1].x, spokes->arc_row}, is_over));
    }
    for (int32_t at = TURNS - 1; at >= 0; at--)
        DDN_TRY(walk_to(plan, in[at], false));
    trail->length = plan->footsteps.count - trail->first;
    trail->openings[0] = spokes[0].opening;
    trail->openings[1] = spokes[1].opening;
    return ddn_tick_in_place(plan->build, trail->length / 8);
}

static digdun_status hang(hanging *state) {
    ddn_plan *plan = state->plan;
    ddn_build *build = plan->build;
    const int32_t rooms = plan->sites.count;
    state->order = ddn_scratch_take(build->scratch, 2 * rooms);
    if (!state->order || !DDN_RESERVE(build->memory, state->spokes, plan->arms.count) ||
        !DDN_RESERVE(build->memory, state->blocks, rooms))
        return ddn_no_memory(build);
    state->arrivals = state->order + rooms;
    ddn_walk_rooms(plan, ddn_random_below(&build->random, rooms), state->order, state->arrivals);
    for (int32_t at = rooms - 1; at >= 0; at--)
        shape_block(state, state->order[at]);
    const block *whole = &state->blocks.items[state->order[0]];
    int32_t *skyline = ddn_scratch_take_filled(build->scratch, whole->east - whole->west + 3, 0);
    if (!skyline)
        return ddn_no_memory(build);
    hang_blocks(state, skyline);
    ddn_forget_trails(plan);
    for (; plan->order.count < plan->trails.count; plan->order.count++)
        plan->order.items[plan->order.count] = plan->order.count;
    ddn_sort(plan->order.items, plan->order.count, is_narrower, state);
    for (int32_t place = 0; place < plan->order.count; place++) {
        const int32_t way = plan->order.items[place];
        if (is_arc(state, way))
            choose_arc_row(state, way, skyline);
        DDN_TRY(trace_trail(state, way, is_arc(state, way) && is_crossed(state, place)));
    }
    ddn_scratch_give_back(build->scratch, skyline);
    ddn_scratch_give_back(build->scratch, state->order);
    return DIGDUN_OK;
}

digdun_status ddn_plan_as_tree(ddn_plan *plan) {
    hanging state = {.plan = plan};
    const digdun_status status = hang(&state);
    plan->has_deck = true;
    DDN_FREE(plan->build->memory, state.spokes);
    DDN_FREE(plan->build->memory, state.blocks);
    return status;
}
