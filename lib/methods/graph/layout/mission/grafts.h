/* What is added to the spine of a mission: cycles and side rooms. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_GRAFTS_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_GRAFTS_H

#include "story.h"

/* Adds the loops that are left, as far as the patterns and the rooms allow. */
void ddn_graft_cycles(ddn_story *story);

/* Spends some of the spare rooms on dead ends, hidden or not. */
void ddn_add_side_rooms(ddn_story *story);

#endif
