/* Recording starts and goals, and the way between them. */
#ifndef DDN_STAGES_ROUTE_H
#define DDN_STAGES_ROUTE_H

#include "../build/build.h"

/* Appends the cells from `cell` down the distances to one at distance 0. */
bool ddn_extend_route_downhill(digdun_dungeon *dungeon, const int32_t *distances, int32_t cell);

/* The same cells, in the opposite order. */
bool ddn_extend_route_uphill(digdun_dungeon *dungeon, const int32_t *distances, int32_t cell);

/* Fills `distances`, by cell, with a first-time player's walk to the nearest goal of a team. */
digdun_status ddn_measure_from_goals(ddn_build *build, int32_t team, int32_t *distances);

/* Fails the attempt, since a first-time player cannot walk from this cell to a goal. */
digdun_status ddn_fail_for_no_route(const ddn_build *build, int32_t start);

/* Turns every start towards its team's nearest goal, and records the first start's route. Fails
 * the attempt if one has no way there. */
digdun_status ddn_search_routes(ddn_build *build);

/* The fewest links from any start to a goal of its team. */
digdun_status ddn_measure_shortest_route(ddn_build *build, int32_t *length);

#endif
