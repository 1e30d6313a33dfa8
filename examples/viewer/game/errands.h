/* Where the autoplayer goes next. */
#ifndef VIEWER_ERRANDS_H
#define VIEWER_ERRANDS_H

#include "game.h"

/* The cell of a key, a shortcut's bar or the idol that can be fetched without losing the game, or
 * else of a goal. */
int32_t next_target(const game *g);

#endif
