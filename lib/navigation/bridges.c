/* Tarjan's test: the link into a subtree is a bridge if no other link leaves that subtree. */
#include "bridges.h"

#include <string.h>

void ddn_note_bridges(digdun_navigator *navigator) {
    ddn_subtree *subtrees = navigator->subtrees;
    /* By depth: the cell, the sides tried, and the lowest number that its subtree links to. */
    int32_t *trail = navigator->spare[0];
    int32_t *tried = navigator->spare[1];
    int32_t *lowest = navigator->spare[2];
    memset(subtrees, 0, (size_t)navigator->count * sizeof *subtrees);

    /* Numbers begin at 1, which leaves 0 for a cell not yet seen. */
    int32_t numbered = subtrees[0].first = lowest[0] = 1;
    trail[0] = tried[0] = 0;
    for (int32_t depth = 0; depth > 0 || tried[0] < 4;) {
        const int32_t cell = trail[depth];
        const int32_t parent = depth > 0 ? trail[depth - 1] : DIGDUN_NONE;
        if (tried[depth] < 4) {
            const int32_t next = navigator->cells[cell].links[tried[depth]++];
            if (next == DIGDUN_NONE || next == parent)
                continue;
            if (subtrees[next].first != 0) {
                lowest[depth] = ddn_min(lowest[depth], subtrees[next].first);
                continue;
            }
            trail[++depth] = next;
            tried[depth] = 0;
            lowest[depth] = subtrees[next].first = ++numbered;
            continue;
        }
        subtrees[cell].size = numbered + 1 - subtrees[cell].first;
        if (lowest[depth] == subtrees[cell].first) {
            const int32_t side = tried[depth - 1] - 1;
            navigator->features[parent] |= (uint8_t)(DDN_HAS_BRIDGE << side);
            navigator->features[cell] |= (uint8_t)(DDN_HAS_BRIDGE << ddn_opposite(side));
        }
        depth--;
        lowest[depth] = ddn_min(lowest[depth], lowest[depth + 1]);
    }
}
