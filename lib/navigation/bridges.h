/* A bridge is a link that nothing leads round. Dungeons are mostly branches, so a search that
 * crosses only the bridges towards its target sees little but the way there. */
#ifndef DDN_NAVIGATION_BRIDGES_H
#define DDN_NAVIGATION_BRIDGES_H

#include "navigator.h"

/* Fills the subtrees and adds to the features. */
void ddn_note_bridges(digdun_navigator *navigator);

static inline bool ddn_bridge_leads_to(const digdun_navigator *navigator, int32_t cell,
                                       int32_t next, int32_t target) {
    const ddn_subtree *subtrees = navigator->subtrees;
    const bool outwards = subtrees[next].first > subtrees[cell].first;
    const ddn_subtree beyond = subtrees[outwards ? next : cell];
    return outwards == ((uint32_t)(subtrees[target].first - beyond.first) < (uint32_t)beyond.size);
}

#endif
