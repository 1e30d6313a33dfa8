/* An exact search of where a player can get to.
 *
 * A shortcut acts as a gate whose key lies in the room that opens it, so keys and bars are alike:
 * they are *tokens*, and bits of a word. The keys come first. More tokens never hurt, and only a
 * one-way passage cannot be walked back. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_EXPLORER_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_EXPLORER_H

#include "room_sets.h"

enum {
    DDN_LESSONS_PER_TOKEN = 64
};

/* A way with gates or a bar. */
typedef struct ddn_lock {
    int32_t from, to;
    uint32_t needs;
} ddn_lock;

typedef struct ddn_explorer {
    const ddn_room_graph *graph;
    ddn_lock locks[DIGDUN_MAX_GATES];
    int32_t token_rooms[DIGDUN_MAX_GATES];
    int32_t lock_count;
    uint32_t all_tokens;
    /* Within one search: for each token, sets without all of which its room is a dead end. */
    uint32_t lessons[DIGDUN_MAX_GATES][DDN_LESSONS_PER_TOKEN];
    int32_t lesson_counts[DIGDUN_MAX_GATES];
    /* Once this is below 0, every search fails at once and means nothing. */
    int64_t work_left;
    /* By room, with no token: first where it leads to, and then what leads to it. */
    ddn_room_set free_walks[];
} ddn_explorer;

/* NULL if memory ran out. It has yet to chart the graph. */
ddn_explorer *ddn_create_explorer(ddn_memory *memory, const ddn_room_graph *graph, int64_t work);
void ddn_destroy_explorer(ddn_explorer *explorer, ddn_memory *memory);

void ddn_chart_graph(ddn_explorer *explorer, bool secrets_are_open);

static inline bool ddn_leads_freely(const ddn_explorer *explorer, int32_t from, int32_t to) {
    return ddn_set_has(&explorer->free_walks[from], to);
}

typedef struct ddn_player {
    int32_t room;
    uint32_t held;
    uint32_t takes; /* the tokens that the player is willing to pick up */
} ddn_player;

/* Removes from `wanted` each room that some walk reaches, and says whether that was all. If not,
 * `*lacking` are tokens that the player does not hold, and whatever others were given at the
 * outset, the rest would stay out of reach. */
bool ddn_explore(ddn_explorer *explorer, ddn_player player, ddn_room_set *wanted,
                 uint32_t *lacking);

/* The same for one room. */
bool ddn_can_reach(ddn_explorer *explorer, ddn_player player, int32_t room, uint32_t *lacking);

#endif
