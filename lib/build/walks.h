/* Distances for a first-time player, who finds no secret door, enters no unsafe ground and passes a
 * shortcut only from the side that opens it. Gates with keys are taken to be open. */
#ifndef DDN_BUILD_WALKS_H
#define DDN_BUILD_WALKS_H

#include "../dungeon/crossings.h"
#include "distances.h"

/* It matters only where there are one-way barriers or shortcuts. */
typedef enum ddn_heading {
    DDN_FROM_THE_SOURCES,
    DDN_TO_THE_SOURCES
} ddn_heading;

static inline bool ddn_may_be_hindered(const digdun_dungeon *dungeon) {
    return dungeon->barriers.count + dungeon->grounds.count > 0 || ddn_has_shortcuts(dungeon);
}

/* Fills `distances`, by cell, with DDN_FAR where there is no way. */
digdun_status ddn_measure_walk(ddn_build *build, const int32_t *sources, int32_t count,
                               ddn_heading heading, int32_t *distances);

/* The same towards the sources, without leaving a room. Other cells get a distance that is no way.
 */
digdun_status ddn_measure_within_rooms(ddn_build *build, const int32_t *sources, int32_t count,
                                       int32_t *distances);

/* The first side that is a step nearer the sources. The cell has a way, and is no source. */
int32_t ddn_side_nearer(const digdun_dungeon *dungeon, const int32_t *distances, int32_t cell,
                        ddn_heading heading);

/* Whether that is true of this side. */
bool ddn_leads_nearer(const digdun_dungeon *dungeon, const int32_t *distances, int32_t cell,
                      int32_t side, ddn_heading heading);

/* Sets `flag` for the cells that cannot be walked to from `origin`, or back from. */
digdun_status ddn_flag_out_of_reach(ddn_build *build, int32_t origin, int32_t *by_cell,
                                    int32_t flag);

#endif
