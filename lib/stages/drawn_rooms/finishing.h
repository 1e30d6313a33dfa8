/* What drawn rooms need once the method has laid everything out. */
#ifndef DDN_STAGES_DRAWN_ROOMS_FINISHING_H
#define DDN_STAGES_DRAWN_ROOMS_FINISHING_H

#include "../../build/build.h"

/* Completes the grounds and barriers that they brought, and tallies them. */
digdun_status ddn_close_drawn_rooms(ddn_build *build);

/* Lists their doors, once no more can be opened or filled. False if memory ran out. */
bool ddn_list_drawn_doors(digdun_dungeon *dungeon);

/* A cell of the placement that a way in leads to. */
int32_t ddn_entrance_of(const digdun_dungeon *dungeon, int32_t placement);

#endif
