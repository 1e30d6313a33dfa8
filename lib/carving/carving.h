/* Changing a finished layout, without changing which places are near each other on foot. */
#ifndef DDN_CARVING_CARVING_H
#define DDN_CARVING_CARVING_H

#include "../build/build.h"

/* Fills in corridors that lead to nothing. It renumbers the cells. */
digdun_status ddn_trim(ddn_build *build);

static inline bool ddn_wants_walls_carved(const ddn_settings *settings) {
    return settings->carve.width > 1 || settings->carve.erode_percent > 0;
}

/* Widens and erodes, and searches the routes again. It leaves a neck at each gate and barrier, and
 * at the cell `quest`, which it renumbers with the rest. Afterwards the space holds exactly the
 * cells, unless there are placements. */
digdun_status ddn_carve_walls(ddn_build *build, int32_t *quest);

/* Adds to what the report says. False if memory ran out. */
static inline bool ddn_record_carving(digdun_dungeon *dungeon, int32_t added, int32_t removed) {
    const ddn_carving before = ddn_carving_of(dungeon);
    const ddn_carving after = {before.added + added, before.removed + removed};
    dungeon->carving.count = 0;
    return after.added + after.removed == 0 || DDN_PUSH(&dungeon->memory, dungeon->carving, after);
}

#endif
