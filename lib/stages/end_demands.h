/* What route.ends, route.party and route.start_at demand of the starts and goals. A method has to
 * make a cell in the pinned column, and the pipeline refuses an attempt that misses a demand. */
#ifndef DDN_STAGES_END_DEMANDS_H
#define DDN_STAGES_END_DEMANDS_H

#include "../build/build.h"

/* Only if `route.pins_start` is on. */
static inline ddn_place ddn_pinned_column(const ddn_settings *settings) {
    return (ddn_place){settings->route.start_x, settings->route.start_z};
}

/* False if no column is pinned. */
static inline bool ddn_is_pinned_column(const ddn_settings *settings, const ddn_cell *cell) {
    return settings->route.pins_start && cell->x == settings->route.start_x &&
           cell->z == settings->route.start_z;
}

static inline bool ddn_suits_route_ends(const ddn_settings *settings, const ddn_cell *cell) {
    return settings->route.ends != DIGDUN_ENDS_ROOMS || ddn_kind(cell) == DIGDUN_CELL_ROOM;
}

/* The most links from the first start of a party to another. They fit into a dead end, with a few
 * cells to spare for slopes and doors. */
static inline int32_t ddn_party_reach(const ddn_settings *settings) {
    return settings->route.starts + 2;
}

/* Refuses a pinned column that may hold no air. Not for a map, which the bounds do not bind. */
digdun_status ddn_check_pinned_column(const ddn_build *build);

/* Fails with "x,z cannot hold the start, since `reason`; choose another column". */
digdun_status ddn_refuse_pinned_column(const ddn_build *build, digdun_status status,
                                       const char *reason);

/* Fail the attempt, since a party or the rooms have too few cells. */
digdun_status ddn_fail_for_scattered_party(const ddn_build *build);
digdun_status ddn_fail_for_ends_outside_rooms(const ddn_build *build);

/* Once all starts and goals are chosen. */
digdun_status ddn_require_ends(ddn_build *build);

#endif
