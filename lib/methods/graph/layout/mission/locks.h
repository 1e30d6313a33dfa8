/* The spine of a mission: its gates, and where their keys lie. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_LOCKS_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_LOCKS_H

#include "story.h"

/* The entry, the locks with their keys, the boss and the exit. They take 2 * `keys` + 3 rooms
 * besides spare ones. */
void ddn_write_locks(ddn_story *story, int32_t keys);

#endif
