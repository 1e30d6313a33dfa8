/* Sets of a graph's rooms. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_ROOM_SETS_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_ROOM_SETS_H

#include "../room_graph.h"

enum {
    DDN_ROOM_SET_WORDS = DIGDUN_MAX_GRAPH_ROOMS / 64
};

typedef struct ddn_room_set {
    uint64_t words[DDN_ROOM_SET_WORDS];
} ddn_room_set;

static inline bool ddn_set_has(const ddn_room_set *set, int32_t room) {
    return set->words[(uint32_t)room / 64] >> (uint32_t)room % 64 & 1;
}

static inline void ddn_set_add(ddn_room_set *set, int32_t room) {
    set->words[(uint32_t)room / 64] |= UINT64_C(1) << (uint32_t)room % 64;
}

static inline void ddn_set_unite(ddn_room_set *set, const ddn_room_set *more) {
    for (int32_t word = 0; word < DDN_ROOM_SET_WORDS; word++)
        set->words[word] |= more->words[word];
}

static inline void ddn_set_remove(ddn_room_set *set, const ddn_room_set *others) {
    for (int32_t word = 0; word < DDN_ROOM_SET_WORDS; word++)
        set->words[word] &= ~others->words[word];
}

/* The first room that is in both, or DIGDUN_NONE. */
static inline int32_t ddn_first_in_both(const ddn_room_set *a, const ddn_room_set *b) {
    for (int32_t word = 0; word < DDN_ROOM_SET_WORDS; word++) {
        if (a->words[word] & b->words[word])
            return 64 * word + ddn_lowest_bit(a->words[word] & b->words[word]);
    }
    return DIGDUN_NONE;
}

#endif
