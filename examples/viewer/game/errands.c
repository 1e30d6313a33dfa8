/* Fetching something never does harm, unless it lies beyond a one-way barrier. So only the choice
 * between such barriers needs looking ahead. */
#include "errands.h"

/* Errands are numbered as the gates that they open, and then the idol. */
enum {
    IDOL = DIGDUN_MAX_GATES,
    ERRANDS
};

typedef struct standing {
    int32_t cell;
    uint64_t done; /* a bit for each errand */
} standing;

static int32_t cell_of(const game *g, int32_t errand) {
    return errand == IDOL ? g->quest_cell : g->level->gates[errand].key;
}

static bool has_way(const game *g, standing from, int32_t to) {
    const digdun_travel travel = {.struct_size = sizeof travel, .open_gates = (uint32_t)from.done};
    int32_t length = 0;
    digdun_find_path(g->level->planner, from.cell, to, &travel, NULL, 0, &length, NULL);
    return length > 0;
}

static bool is_wanted(const game *g, standing at, int32_t errand) {
    return (errand == IDOL || errand < g->level->gate_count) && !(at.done >> errand & 1);
}

/* One visit does every errand that lies in the same cell. */
static standing after(const game *g, standing at, int32_t errand) {
    at.cell = cell_of(g, errand);
    for (int32_t other = 0; other < ERRANDS; other++) {
        if (is_wanted(g, at, other) && cell_of(g, other) == at.cell) {
            at.done |= UINT64_C(1) << other;
        }
    }
    return at;
}

/* The errands within reach, less those that can still be done after another of them. */
static uint64_t choices_at(const game *g, standing at) {
    uint64_t choices = 0;
    for (int32_t errand = 0; errand < ERRANDS; errand++) {
        if (is_wanted(g, at, errand) && has_way(g, at, cell_of(g, errand))) {
            choices |= UINT64_C(1) << errand;
        }
    }
    for (int32_t later = ERRANDS - 1; later >= 0; later--) {
        for (int32_t first = 0; first < ERRANDS && (choices >> later & 1); first++) {
            if (first != later && (choices >> first & 1) &&
                has_way(g, after(g, at, first), cell_of(g, later))) {
                choices &= ~(UINT64_C(1) << later);
            }
        }
    }
    return choices;
}

/* The route ignores locks, so its end may be shut off while another goal is not. */
static int32_t goal_in_reach(const game *g, standing at) {
    const level *lvl = g->level;
    if (has_way(g, at, level_route_end(lvl))) {
        return level_route_end(lvl);
    }
    digdun_goal goal;
    for (int32_t i = 0; digdun_copy_goals(lvl->dungeon, i, 1, &goal, sizeof goal); i++) {
        if (goal.team == lvl->start.team && has_way(g, at, goal.cell)) {
            return goal.cell;
        }
    }
    return DIGDUN_NONE;
}

static bool can_finish(const game *g, standing from) {
    standing pending[ERRANDS * ERRANDS] = {from}; /* each errand done adds the choices after it */
    for (int32_t count = 1; count > 0;) {
        const standing at = pending[--count];
        if (!is_wanted(g, at, IDOL) && goal_in_reach(g, at) != DIGDUN_NONE) {
            return true;
        }
        const uint64_t choices = choices_at(g, at);
        for (int32_t errand = 0; errand < ERRANDS; errand++) {
            if (choices >> errand & 1) {
                pending[count++] = after(g, at, errand);
            }
        }
    }
    return false;
}

int32_t next_target(const game *g) {
    const standing now = {g->body.cell, g->keys | (uint64_t)!g->needs_quest << IDOL};
    const uint64_t choices = choices_at(g, now);
    for (int32_t errand = 0; errand < ERRANDS; errand++) {
        if (!(choices >> errand & 1)) {
            continue;
        }
        const standing then = after(g, now, errand);
        if (has_way(g, then, now.cell) || can_finish(g, then)) {
            return then.cell;
        }
    }
    const int32_t goal = goal_in_reach(g, now);
    return goal == DIGDUN_NONE ? level_route_end(g->level) : goal;
}
