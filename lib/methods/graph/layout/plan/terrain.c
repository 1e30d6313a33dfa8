#include "terrain.h"

#include <string.h>

/* Bits of a plot's facts. */
enum {
    FORBIDDEN = 1,
    IN_A_SITE = 2,
    AT_AN_END =
        4, /* an opening of the search's `to` room; the side that enters it is in `came_by` */
    AWKWARD_END = 8,
    ON_THE_NEW_TRAIL = 16 /* and its number there is in `cost` */
};

enum {
    STEP_COST = 2,
    TURN_COST = 1,
    AWKWARD_COST = 3,
    CROSSING_COST = 8,
    SEARCH_WORK = 32, /* for setting one up, in plots visited */
    KEPT_AHEAD = 2,   /* columns before an opening */
    MOST_COST = 60000,
    MOST_PLOTS = 1 << 21,
    MOST_TRAILS_NEAR = 100
};

static ddn_plot *plot_at(const ddn_terrain *terrain, ddn_place place) {
    return &terrain->plots.items[(place.z - terrain->box.north) * terrain->width + place.x -
                                 terrain->box.west];
}

static void set_facts(const ddn_terrain *terrain, ddn_box box, uint8_t fact, bool is_set) {
    const int32_t west = ddn_max(box.west, terrain->box.west);
    const int32_t width = ddn_min(box.east, terrain->box.east) - west + 1;
    for (int32_t z = ddn_max(box.north, terrain->box.north);
         width > 0 && z <= ddn_min(box.south, terrain->box.south); z++) {
        ddn_plot *row = plot_at(terrain, (ddn_place){west, z});
        for (int32_t x = 0; x < width; x++)
            row[x].facts = (uint8_t)(is_set ? row[x].facts | fact : row[x].facts & ~fact);
    }
}

bool ddn_terrain_can_cover(ddn_box box) {
    const digdun_rect size = ddn_rect_of(box);
    return (int64_t)size.width * size.depth <= MOST_PLOTS &&
           ddn_max(size.width, size.depth) < UINT16_MAX - 2;
}

bool ddn_clear_terrain(ddn_terrain *terrain, ddn_box box) {
    const ddn_build *build = terrain->plan->build;
    terrain->box = box = ddn_box_grown(box, 1);
    terrain->width = box.east - box.west + 1;
    const int32_t count = terrain->width * (box.south - box.north + 1);
    if (!DDN_RESERVE(build->memory, terrain->plots, count))
        return false;
    memset(terrain->plots.items, 0, (size_t)count * sizeof *terrain->plots.items);
    terrain->search = 0;
    terrain->work += count / 32;
    /* A forbidden border spares the search every other test of range. */
    set_facts(terrain, (ddn_box){box.west, box.north, box.east, box.north}, FORBIDDEN, true);
    set_facts(terrain, (ddn_box){box.west, box.south, box.east, box.south}, FORBIDDEN, true);
    set_facts(terrain, (ddn_box){box.west, box.north, box.west, box.south}, FORBIDDEN, true);
    set_facts(terrain, (ddn_box){box.east, box.north, box.east, box.south}, FORBIDDEN, true);
    for (int32_t index = 0; index < terrain->bounds->keep_out.count; index++)
        set_facts(terrain, ddn_box_of(terrain->bounds->keep_out.items[index]), FORBIDDEN, true);
    return true;
}

void ddn_free_terrain(ddn_terrain *terrain) {
    DDN_FREE(terrain->plan->build->memory, terrain->plots);
    DDN_FREE(terrain->plan->build->memory, terrain->heap);
}

bool ddn_site_fits(const ddn_terrain *terrain, ddn_box site) {
    const ddn_box ring = ddn_box_grown(site, 1);
    if (!ddn_box_holds(terrain->box, ring))
        return false;
    /* What is in the way is mostly at an edge, so the last row is read first. */
    for (int32_t row = -1; row < ring.south - ring.north; row++) {
        const ddn_plot *plots =
            plot_at(terrain, (ddn_place){ring.west, row < 0 ? ring.south : ring.north + row});
        int32_t taken = 0;
        for (int32_t x = 0; x <= ring.east - ring.west; x++)
            taken |= (plots[x].facts & IN_A_SITE) | plots[x].trails;
        if (taken)
            return false;
    }
    return ddn_bounds_allow(terrain->bounds, site);
}

void ddn_mark_site(const ddn_terrain *terrain, ddn_box site, bool is_taken) {
    set_facts(terrain, ddn_box_grown(site, 1), IN_A_SITE, is_taken);
}

static void mark_footstep(const ddn_terrain *terrain, ddn_place place, int32_t change) {
    ddn_plot *plot = plot_at(terrain, place);
    plot->trails = (uint8_t)(plot->trails + change);
    for (ptrdiff_t row = -1; row <= 1; row++) {
        for (ptrdiff_t at = row * terrain->width - 1; at <= row * terrain->width + 1; at++)
            plot[at].trails_near = (uint8_t)(plot[at].trails_near + change);
    }
}

void ddn_mark_trail(const ddn_terrain *terrain, const ddn_trail *trail, int32_t change) {
    for (int32_t at = trail->first; at < trail->first + trail->length; at++)
        mark_footstep(terrain, terrain->plan->footsteps.items[at].place, change);
}

void ddn_keep_opening(const ddn_terrain *terrain, const ddn_room_site *site, int32_t index,
                      int32_t change) {
    const ddn_opening *opening = &terrain->plan->openings.items[index];
    for (int32_t ahead = 0; ahead <= KEPT_AHEAD; ahead++)
        mark_footstep(terrain, ddn_offset(ddn_opening_at(site, opening), opening->side, ahead, 0),
                      change);
}

bool ddn_can_keep_opening(const ddn_terrain *terrain, const ddn_room_site *site, int32_t index) {
    const ddn_opening *opening = &terrain->plan->openings.items[index];
    for (int32_t ahead = 0; ahead <= KEPT_AHEAD; ahead++) {
        const ddn_plot *plot =
            plot_at(terrain, ddn_offset(ddn_opening_at(site, opening), opening->side, ahead, 0));
        if (plot->trails_near > 0 || plot->facts != (ahead == 0 ? IN_A_SITE : 0))
            return false;
    }
    return true;
}

void ddn_mark_trail_over_others(const ddn_terrain *terrain, const ddn_trail *trail) {
    ddn_footstep *steps = terrain->plan->footsteps.items + trail->first;
    for (int32_t at = 0; at < trail->length; at++)
        steps[at].is_over = plot_at(terrain, steps[at].place)->trails_near > 0;
    ddn_mark_trail(terrain, trail, 1);
}

void ddn_remove_last_trail(const ddn_terrain *terrain) {
    ddn_plan *plan = terrain->plan;
    const ddn_trail *trail = &plan->trails.items[plan->order.items[--plan->order.count]];
    ddn_mark_trail(terrain, trail, -1);
    plan->footsteps.count = trail->first;
}

/* A* from all the free openings of one site to any of the other's. */
typedef struct finding {
    ddn_terrain *terrain;
    ddn_box goal;
    int32_t limit; /* on the cost */
} finding;

static int32_t columns_to(ddn_box box, ddn_place place) {
    return ddn_max(ddn_max(box.west - place.x, place.x - box.east), 0) +
           ddn_max(ddn_max(box.north - place.z, place.z - box.south), 0);
}

/* An entry is the estimate, what is left of it, z and x, in 16 bits each. There must be capacity.
 */
static void offer(const finding *state, ddn_place place, int32_t cost, int32_t side) {
    ddn_terrain *terrain = state->terrain;
    ddn_plot *plot = plot_at(terrain, place);
    if (plot->search == terrain->search && plot->cost <= cost)
        return;
    const int32_t rest = STEP_COST * columns_to(state->goal, place);
    if (cost + rest > state->limit)
        return;
    plot->search = terrain->search;
    plot->cost = (uint16_t)cost;

    plot->came_by = (uint8_t)side;
    const uint64_t entry = (uint64_t)(cost + rest) << 48 | (uint64_t)rest << 32 |
                           (uint64_t)(place.z - terrain->box.north) << 16 |
                           (uint64_t)(place.x - terrain->box.west);
    uint64_t *heap = terrain->heap.items;
    int32_t at = terrain->heap.count++;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static ddn_place take_best(ddn_terrain *terrain) {
    uint64_t *heap = terrain->heap.items;
    const uint64_t best = heap[0];
    const uint64_t last = heap[--terrain->heap.count];
    int32_t at = 0;
    for (int32_t child = 1; child < terrain->heap.count; at = child, child = 2 * at + 1) {
        child += child + 1 < terrain->heap.count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return (ddn_place){terrain->box.west + (int32_t)(best & 0xFFFF),
                       terrain->box.north + (int32_t)(best >> 16 & 0xFFFF)};
}

/* From an opening, a trail can only go outwards, since all else round it is in the site. */
static void spread_from(const finding *state, ddn_place place) {
    const ddn_terrain *terrain = state->terrain;
    const ddn_plot from = *plot_at(terrain, place);
    for (int32_t side = 0; side < 4; side++) {
        const ddn_place next = ddn_offset(place, side, 1, 0);
        const ddn_plot *plot = plot_at(terrain, next);
        const int32_t cost = from.cost + STEP_COST + (side != from.came_by) * TURN_COST;
        if (plot->facts & AT_AN_END) {
            if (plot->came_by == side)
                offer(state, next, cost + (plot->facts & AWKWARD_END ? AWKWARD_COST : 0), side);
        } else if (plot->facts == 0 &&
                   plot->trails_near <= (terrain->may_cross ? MOST_TRAILS_NEAR : 0)) {
            offer(state, next, cost + (plot->trails_near > 0 ? CROSSING_COST : 0), side);
        }
    }
}

static bool is_usable(const ddn_plot *opening) {
    return !(opening->facts & FORBIDDEN) && opening->trails_near == 0;
}

static void mark_ends(const ddn_terrain *terrain, const ddn_room_site *site, bool is_set) {
    const ddn_opening *openings = terrain->plan->openings.items + site->first_opening;
    for (int32_t at = 0; at < site->opening_count; at++) {
        ddn_plot *plot = plot_at(terrain, ddn_opening_at(site, &openings[at]));
        if (!is_usable(plot))
            continue;
        plot->facts =
            (uint8_t)(IN_A_SITE |
                      (is_set ? AT_AN_END | (openings[at].is_awkward ? AWKWARD_END : 0) : 0));
        plot->came_by = (uint8_t)ddn_opposite(openings[at].side);
    }
}

static int32_t opening_in(const ddn_plan *plan, const ddn_room_site *site, ddn_place place) {
    int32_t index = site->first_opening;
    while (plan->openings.items[index].place.x != place.x - site->corner.x ||
           plan->openings.items[index].place.z != place.z - site->corner.z)
        index++;
    return index;
}

/* Appends the footsteps that led to `end`. False if memory ran out. */
static bool retrace(const ddn_terrain *terrain, ddn_trail *trail, ddn_place end) {
    ddn_plan *plan = terrain->plan;
    ddn_place place = end;
    trail->first = plan->footsteps.count;
    trail->length = 1;
    do {
        place = ddn_offset(place, plot_at(terrain, place)->came_by, -1, 0);
        trail->length++;
    } while (!(plot_at(terrain, place)->facts & IN_A_SITE));
    if (!DDN_RESERVE(plan->build->memory, plan->footsteps, trail->first + trail->length))
        return false;
    place = end;
    for (int32_t at = trail->length - 1; at >= 0; at--) {
        const ddn_plot *plot = plot_at(terrain, place);
        plan->footsteps.items[trail->first + at] = (ddn_footstep){place, plot->trails_near > 0};
        place = ddn_offset(place, plot->came_by, -1, 0);
    }
    return true;
}

/* Round an obstacle, a cheapest way can come back to its own corner. */
static bool touches_itself(const ddn_terrain *terrain, const ddn_footstep *steps, int32_t length) {
    bool touches = false;
    for (int32_t at = 0; at < length; at++) {
        ddn_plot *plot = plot_at(terrain, steps[at].place);
        for (int32_t round = 0; round < 9; round++) {
            const ddn_plot *near =
                plot + (ptrdiff_t)(round / 3 - 1) * terrain->width + round % 3 - 1;
            touches |= (near->facts & ON_THE_NEW_TRAIL) && near->cost < at - 2;
        }
        plot->facts |= ON_THE_NEW_TRAIL;
        plot->cost = (uint16_t)at;
    }
    for (int32_t at = 0; at < length; at++)
        plot_at(terrain, steps[at].place)->facts &= (uint8_t)~ON_THE_NEW_TRAIL;
    return touches;
}

static bool is_sound(const ddn_terrain *terrain, const ddn_trail *trail) {
    const ddn_footstep *steps = terrain->plan->footsteps.items + trail->first;
    if (trail->length < trail->least_length ||
        !ddn_runs_straight(steps, trail->length, trail->length - trail->level_end))
        return false;
    int32_t straight = 0;
    for (int32_t at = 0; at < trail->length; at++) {
        if (steps[at].is_over && at >= trail->length - trail->level_end)
            return false;
        straight +=
            at >= trail->length - trail->level_end || ddn_runs_straight(steps, trail->length, at);
    }
    if (straight < trail->least_length)
        return false;
    return trail->length < 4 || !touches_itself(terrain, steps, trail->length);
}

/* False if memory ran out. */
static bool search(const finding *state, const ddn_room_site *from, ddn_trail *trail) {
    ddn_terrain *terrain = state->terrain;
    ddn_memory *memory = terrain->plan->build->memory;
    const ddn_opening *openings = terrain->plan->openings.items + from->first_opening;
    terrain->heap.count = 0;
    if (!DDN_RESERVE(memory, terrain->heap, from->opening_count))
        return false;
    for (int32_t at = 0; at < from->opening_count; at++) {
        const ddn_place place = ddn_opening_at(from, &openings[at]);
        if (is_usable(plot_at(terrain, place)))
            offer(state, place, openings[at].is_awkward ? AWKWARD_COST : 0, openings[at].side);
    }
    for (trail->length = 0; terrain->heap.count > 0; terrain->work++) {
        const int32_t estimate = (int32_t)(terrain->heap.items[0] >> 48);
        const ddn_place place = take_best(terrain);
        if (plot_at(terrain, place)->facts & AT_AN_END)
            return retrace(terrain, trail, place);
        if (!DDN_RESERVE(memory, terrain->heap, terrain->heap.count + 4))
            return false;
        /* Otherwise it has been reached more cheaply since. */
        if (estimate == plot_at(terrain, place)->cost + STEP_COST * columns_to(state->goal, place))
            spread_from(state, place);
    }
    return true;
}

digdun_status ddn_find_trail(ddn_terrain *terrain, int32_t way, bool *is_found) {
    ddn_plan *plan = terrain->plan;
    ddn_trail *trail = &plan->trails.items[way];
    const ddn_room_site *from = &plan->sites.items[ddn_arm_room(plan, 2 * way)];
    const ddn_room_site *to = &plan->sites.items[ddn_arm_leads_to(plan, 2 * way)];
    const int64_t work = terrain->work;
    finding state = {terrain, ddn_box_grown(ddn_site_at(to, to->corner), 1), 0};
    state.limit =
        ddn_min((STEP_COST + (terrain->may_cross ? CROSSING_COST / 2 : 0)) * terrain->longest +
                    terrain->longest / 4,
                MOST_COST);
    /* Its number wraps round only after far more work than any plan is allowed. */
    terrain->search++;
    terrain->work += SEARCH_WORK;
    mark_ends(terrain, to, true);
    const bool had_memory = search(&state, from, trail);
    mark_ends(terrain, to, false);
    if (!had_memory)
        return ddn_no_memory(plan->build);
    *is_found = trail->length > 0 && is_sound(terrain, trail);
    if (*is_found) {
        trail->openings[0] = opening_in(plan, from, plan->footsteps.items[trail->first].place);
        trail->openings[1] =
            opening_in(plan, to, plan->footsteps.items[trail->first + trail->length - 1].place);
        plan->footsteps.count += trail->length;
        plan->order.items[plan->order.count++] = way;
        ddn_mark_trail(terrain, trail, 1);
    }
    return ddn_tick_in_place(plan->build, (int32_t)(terrain->work - work));
}
