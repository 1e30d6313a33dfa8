/* The names that a mission gives its rooms and keys. Nodes and marker rules refer to them. */
#ifndef DDN_METHODS_GRAPH_MISSION_NAMES_H
#define DDN_METHODS_GRAPH_MISSION_NAMES_H

#include "../../base/text.h"

#define DDN_ENTRY_NAME "entry"
#define DDN_EXIT_NAME "exit"
#define DDN_BOSS_NAME "boss"      /* of the last key too */
#define DDN_VAULT_ENDING "_vault" /* follows the name of the key that lies there */

/* The second of these is hall2, and so on. */
#define DDN_HALL_NAME "hall"
#define DDN_HOARD_NAME "hoard"

#define DDN_MISSION_ROOM_NAMES                                                                     \
    "entry, boss, exit, hall, hall2, hoard and the like, and one of iron_vault, brass_vault and "  \
    "so on up to boss_vault for each of gates.count"

/* Of any key but the last. */
const char *ddn_mission_key_name(int32_t key);

/* Whether some mission with so many keys has a room of this name. */
bool ddn_mission_may_name(ddn_text room, int32_t keys);

#endif
