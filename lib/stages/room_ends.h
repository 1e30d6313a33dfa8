/* Starts and goals that all belong in one room. */
#ifndef DDN_STAGES_ROOM_ENDS_H
#define DDN_STAGES_ROOM_ENDS_H

#include "../build/build.h"

bool ddn_holds_an_end(const digdun_dungeon *dungeon, int32_t cell);

/* The best cell of a room that holds no end, or DIGDUN_NONE. Plain ground counts most, then having
 * no letter, then being near `wish`, which is in half columns. `is_fit` is by cell. */
int32_t ddn_spot_in_room(const ddn_build *build, int32_t room, const int32_t *is_fit,
                         ddn_place wish);

/* Adds the starts or goals that are missing: the first near the middle or on the pinned column, and
 * the rest round it. */
digdun_status ddn_put_ends_in(ddn_build *build, int32_t room, bool are_starts,
                              const int32_t *is_fit);

#endif
