#include "grafts.h"

/* A cycle from one corner to another of its face. */
typedef struct graft {
    int32_t pattern;
    int32_t rooms;       /* new ones */
    int32_t least, best; /* how far apart its ends are without it */
    bool leads_back;     /* towards the entry, and perhaps into an earlier act */
} graft;

static bool has_space(const ddn_story *story, int32_t room) {
    const int32_t most = DDN_USUAL_MOST_WAYS - (story->parts[room] != DDN_PART_PLAIN);
    return story->plane.degree[room] < most;
}

static bool may_be_joined(const ddn_story *story, int32_t room) {
    return story->parts[room] <= DDN_PART_VAULT && has_space(story, room);
}

static bool may_lead_to(const ddn_story *story, const graft *plan, int32_t from, int32_t to) {
    if (!may_be_joined(story, to) || story->distances[to] < plan->least)
        return false;
    if (story->acts[from] != story->acts[to])
        return plan->leads_back && story->acts[from] > story->acts[to];
    return plan->leads_back ? story->depths[to] < story->depths[from]
                            : story->depths[to] >= story->depths[from];
}

/* DIGDUN_NONE if there is none. */
static int32_t far_corner(const ddn_story *story, const graft *plan, int32_t corner) {
    const int32_t from = ddn_room_at_end(&story->plane, corner);
    const bool is_boss_leaving =
        story->parts[from] == DDN_PART_BOSS && plan->leads_back && has_space(story, from);
    if (!may_be_joined(story, from) && !is_boss_leaving)
        return DIGDUN_NONE;
    ddn_count_ways_from(&story->plane, from, story->distances, story->queue);
    int32_t best = DIGDUN_NONE, least_fault = INT32_MAX;
    for (int32_t other = ddn_next_corner(&story->plane, corner); other != corner;
         other = ddn_next_corner(&story->plane, other)) {
        const int32_t to = ddn_room_at_end(&story->plane, other);
        const int32_t fault =
            2 * ddn_abs(story->distances[to] - plan->best) + story->plane.degree[to];
        if (fault < least_fault && may_lead_to(story, plan, from, to)) {
            best = other;
            least_fault = fault;
        }
    }
    return best;
}

static graft plan_graft(const ddn_story *story, int32_t pattern) {
    const int32_t share = story->spare_rooms / story->loops_left;
    graft plan = {pattern, .least = 3, .leads_back = pattern == DIGDUN_PATTERN_SHORTCUT};
    plan.best = ddn_random_between(story->random, 3, 6) + plan.leads_back;
    if (pattern == DIGDUN_PATTERN_ALTERNATIVES || pattern == DIGDUN_PATTERN_NO_RETREAT) {
        plan.rooms = ddn_random_between(story->random, ddn_min(share, 1), ddn_min(share, 3));
        plan.least = plan.rooms > 0 ? 1 : 2;
        plan.best = plan.rooms + 2;
    }
    if (pattern == DIGDUN_PATTERN_NO_RETREAT)
        plan.leads_back = ddn_random_percent(story->random, 40);
    return plan;
}

static void add_graft(ddn_story *story, const graft *plan, int32_t from, int32_t to) {
    if (plan->pattern == DIGDUN_PATTERN_ALTERNATIVES) {
        ddn_close_cycle(story, ddn_lead_on(story, from, plan->rooms), to, DIGDUN_WAY_OPEN);
        return;
    }
    /* New rooms grow from the far end, since they lie past the barrier and belong to that act. */
    ddn_close_cycle(story, from, ddn_lead_on(story, to, plan->rooms),
                    plan->pattern == DIGDUN_PATTERN_SHORTCUT ? DIGDUN_WAY_SHORTCUT
                    : plan->pattern == DIGDUN_PATTERN_SECRET ? DIGDUN_WAY_SECRET
                                                             : DIGDUN_WAY_ONE_WAY);
}

static bool try_graft(ddn_story *story, const graft *plan) {
    const int32_t corners = 2 * story->plane.graph->ways.count;
    ddn_tour tour = ddn_random_tour(story->random, corners);
    for (int32_t tried = 0; tried < corners; tried++) {
        const int32_t from = ddn_tour_next(&tour);
        const int32_t to = far_corner(story, plan, from);
        if (to != DIGDUN_NONE) {
            add_graft(story, plan, from, to);
            return true;
        }
    }
    return false;
}

static bool graft_pattern(ddn_story *story, int32_t pattern) {
    graft plan = plan_graft(story, pattern);
    ddn_count_ways_from(&story->plane, 0, story->depths, story->queue);
    if (try_graft(story, &plan))
        return true;
    if (pattern != DIGDUN_PATTERN_NO_RETREAT)
        return false;
    plan.leads_back = !plan.leads_back;
    return try_graft(story, &plan);
}

static int32_t draw_pattern(ddn_random *random, int32_t patterns) {
    for (int32_t skipped = ddn_random_below(random, ddn_count_bits((uint32_t)patterns));
         skipped > 0; skipped--)
        patterns &= patterns - 1;
    return patterns & -patterns;
}

/* Every pattern has its turn before any has another, and plain alternatives have more turns. */
void ddn_graft_cycles(ddn_story *story) {
    const ddn_room_graph *graph = story->plane.graph;
    int32_t gates = graph->key_count;
    for (int32_t way = 0; way < graph->ways.count; way++)
        gates += graph->ways.items[way].kind == DIGDUN_WAY_SHORTCUT;
    int32_t usable = story->patterns & ~(DIGDUN_PATTERN_LOCK_AND_KEY | DIGDUN_PATTERN_TWO_KEYS);
    for (int32_t due = 0; story->loops_left > 0;) {
        usable &= gates < DIGDUN_MAX_GATES ? ~0 : ~DIGDUN_PATTERN_SHORTCUT;
        if (usable == 0)
            return;
        due = (due & usable) != 0 ? due & usable : usable;
        const int32_t pattern = draw_pattern(story->random, due);
        if (pattern != DIGDUN_PATTERN_ALTERNATIVES || ddn_random_percent(story->random, 50))
            due &= ~pattern;
        if (graft_pattern(story, pattern))
            gates += pattern == DIGDUN_PATTERN_SHORTCUT;
        else
            usable &= ~pattern;
    }
}

void ddn_add_side_rooms(ddn_story *story) {
    const int32_t most = (story->spare_rooms + 1) / 2;
    const int32_t wanted = ddn_random_between(story->random, most / 2, most);
    const int32_t rooms = story->plane.graph->rooms.count;
    ddn_tour tour = ddn_random_tour(story->random, rooms);
    for (int32_t tried = 0, made = 0; tried < rooms && made < wanted; tried++) {
        const int32_t room = ddn_tour_next(&tour);
        if (story->parts[room] != DDN_PART_PLAIN || !has_space(story, room))
            continue;
        const bool is_hidden = (story->patterns & DIGDUN_PATTERN_SECRET) &&
                               ddn_random_percent(story->random, made == 0 ? 70 : 25);
        ddn_branch_off(story, ddn_some_corner(story, room),
                       is_hidden ? DIGDUN_WAY_SECRET : DIGDUN_WAY_DOOR,
                       is_hidden ? DDN_PART_HOARD : DDN_PART_PLAIN);
        story->spare_rooms--;
        made++;
    }
}
