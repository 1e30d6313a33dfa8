/* Whether a player can take a one-way passage and be unable to finish. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_STRANDING_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_STRANDING_H

#include "explorer.h"

/* Fills `sure`, by room, with tokens that whoever is there must hold. */
void ddn_find_sure_tokens(ddn_explorer *explorer, uint32_t *sure);

/* `sure` are tokens that are held at the passage's `from`. If it can strand, a player can get there
 * with none of `*lacking`, and can then not reach the goal. */
bool ddn_can_strand(ddn_explorer *explorer, const ddn_graph_way *passage, uint32_t sure,
                    uint32_t *lacking);

#endif
