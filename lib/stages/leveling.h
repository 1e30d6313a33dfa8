/* Makes every rise passable: slopes get their corner rises, and the rest are lifts. */
#ifndef DDN_STAGES_LEVELING_H
#define DDN_STAGES_LEVELING_H

#include "../build/builder.h"

digdun_status ddn_check_leveling(ddn_build *build);
digdun_status ddn_level(ddn_build *build);

/* Sets the markers that drawings gave on the ground, as leveling has left it. */
void ddn_stand_letters(const digdun_dungeon *dungeon);

/* After leveling: flat ground with no lift, such as a start or a goal should have. */
bool ddn_is_plain_ground(const ddn_build *build, int32_t cell);

#endif
