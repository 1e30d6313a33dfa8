#include "stranding.h"

/* Whether that changed anything. */
static bool pass(uint32_t *sure, int32_t from, int32_t to, uint32_t needs) {
    const uint32_t before = sure[to];
    sure[to] &= sure[from] | needs;
    return sure[to] != before;
}

void ddn_find_sure_tokens(ddn_explorer *explorer, uint32_t *sure) {
    const ddn_room_graph *graph = explorer->graph;
    for (int32_t room = 0; room < graph->rooms.count; room++)
        sure[room] = room == graph->start ? 0 : explorer->all_tokens;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        explorer->work_left -= graph->ways.count;
        for (int32_t index = 0; index < graph->ways.count; index++) {
            const ddn_graph_way *way = &graph->ways.items[index];
            if (way->kind == DIGDUN_WAY_LOCKED || way->kind == DIGDUN_WAY_SHORTCUT)
                continue;
            has_changed |= pass(sure, way->from, way->to, 0);
            has_changed |= way->kind != DIGDUN_WAY_ONE_WAY && pass(sure, way->to, way->from, 0);
        }
        for (const ddn_lock *lock = explorer->locks; lock < explorer->locks + explorer->lock_count;
             lock++) {
            /* Whoever holds a token has held what it took to get to it. */
            uint32_t implied = lock->needs;
            for (uint32_t left = lock->needs; left != 0; left &= left - 1)
                implied |= sure[explorer->token_rooms[ddn_lowest_bit(left)]];
            has_changed |= pass(sure, lock->from, lock->to, implied);
            has_changed |= pass(sure, lock->to, lock->from, implied);
        }
    }
}

/* The players who come to the passage with all of `held` and none of `shunned`. */
typedef struct supposition {
    uint32_t held, shunned;
    uint32_t untried; /* tokens of which those that are stranded hold at least one more */
} supposition;

/* True if one of them is stranded. Otherwise it says what else to suppose. */
static bool try_out(ddn_explorer *explorer, const ddn_graph_way *passage, supposition *supposed,
                    uint32_t *lacking) {
    const ddn_room_graph *graph = explorer->graph;
    if (ddn_can_reach(explorer, (ddn_player){passage->to, supposed->held, UINT32_MAX}, graph->goal,
                      lacking))
        return false;
    uint32_t needed = 0;
    const ddn_player careless = {graph->start, 0, ~(supposed->shunned | *lacking)};
    if (ddn_can_reach(explorer, careless, passage->from, &needed))
        return true;
    supposed->untried = needed & *lacking & ~supposed->shunned;
    return false;
}

bool ddn_can_strand(ddn_explorer *explorer, const ddn_graph_way *passage, uint32_t sure,
                    uint32_t *lacking) {
    supposition stack[DIGDUN_MAX_GATES + 1] = {{.held = sure}};
    if (try_out(explorer, passage, &stack[0], lacking))
        return true;
    for (int32_t depth = 1; depth > 0 && explorer->work_left >= 0;) {
        supposition *last = &stack[depth - 1];
        if (last->untried == 0) {
            depth--;
            continue;
        }
        const uint32_t token = 1U << ddn_lowest_bit(last->untried);
        stack[depth] = (supposition){last->held | token, last->shunned, 0};
        last->untried &= ~token;
        last->shunned |= token;
        if (try_out(explorer, passage, &stack[depth++], lacking))
            return true;
    }
    return false;
}
