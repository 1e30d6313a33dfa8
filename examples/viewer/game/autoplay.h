/* A player that only works the controls: it fetches the keys and the idol, and lifts the bars of
 * shortcuts, as far as that leaves it a way on, and then finds the goal. */
#ifndef VIEWER_AUTOPLAY_H
#define VIEWER_AUTOPLAY_H

#include "game.h"

/* Begins zeroed. */
typedef struct autoplayer {
    int32_t target; /* cells */
    int32_t nearest;
    float progress_time;
    uint32_t planned_keys;
    bool planned_for_quest;
} autoplayer;

controls autoplay_decide(autoplayer *player, const game *g);

/* Whether it has come no nearer to its target for minutes of game time. */
bool autoplay_is_stuck(const autoplayer *player, const game *g);

#endif
