/* The chokepoints of the dungeon's route, which gates and dressing both need. */
#ifndef DDN_STAGES_ROUTE_SURVEY_H
#define DDN_STAGES_ROUTE_SURVEY_H

#include "../build/build.h"
#include "../dungeon/chokepoints.h"

/* Made once in an attempt, and kept in the first two of the scratch's lists. */
bool ddn_survey_route(ddn_build *build, ddn_way_survey *survey);

/* The places on the route where the last of a single team's starts has joined it, and where the
 * first of its goals leaves it. With several teams, the whole route. */
typedef struct ddn_stretch {
    int32_t first, last;
} ddn_stretch;

ddn_stretch ddn_common_stretch(const ddn_build *build, const ddn_way_survey *survey);

/* The hub, or else a cell near the middle that every route passes, or DIGDUN_NONE. It depends on
 * the layout alone, so that keys can avoid it whatever the dressing. */
digdun_status ddn_find_quest_cell(ddn_build *build, int32_t *cell);

#endif
