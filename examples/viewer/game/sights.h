/* Takes a designer straight to a feature of the dungeon. */
#ifndef VIEWER_SIGHTS_H
#define VIEWER_SIGHTS_H

#include "game.h"

#define SIGHT_NAMES                                                                                \
    "slope, lift, hollow, chasm, prop, gate, door, secret, water, lava, bridge, monster, quest, "  \
    "goal"

typedef enum sight {
    SIGHT_SLOPE,
    SIGHT_LIFT,
    SIGHT_HOLLOW,
    SIGHT_CHASM,
    SIGHT_PROP,
    SIGHT_GATE,
    SIGHT_DOOR,
    SIGHT_SECRET,
    SIGHT_WATER,
    SIGHT_LAVA,
    SIGHT_BRIDGE,
    SIGHT_MONSTER,
    SIGHT_QUEST,
    SIGHT_GOAL,
    SIGHT_COUNT
} sight;

extern const char *const sight_names[SIGHT_COUNT];

/* Stands the player where one can be seen. False if the dungeon has none. */
bool visit_sight(game *g, sight wanted);

#endif
