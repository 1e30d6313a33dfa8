/* The chokepoints of the dungeon's route, which gates and dressing both need. */
#ifndef DDN_STAGES_ROUTE_SURVEY_H
#define DDN_STAGES_ROUTE_SURVEY_H

#include "../build/build.h"
#include "../dungeon/chokepoints.h"

typedef struct ddn_route_survey {
    ddn_way_survey way; /* its arrays are NULL if no later stage needs them */
    /* The places on the route where the last of a single team's starts has joined it, and where the
     * first of its goals leaves it. With several teams, the whole route. */
    int32_t first_common, last_common;
    /* The hub, or else a cell near the middle that every route passes, or DIGDUN_NONE. It depends
     * on the layout alone, so that keys can avoid it whatever the dressing. */
    int32_t quest;
} ddn_route_survey;

/* Takes scratch until it is closed. */
digdun_status ddn_survey_route(ddn_build *build, ddn_route_survey *survey);
void ddn_close_route_survey(ddn_build *build, const ddn_route_survey *survey);

/* For a second survey, after carving: keeps the first one's quest, which keys and doors have made
 * way for. The attempt fails if the route has turned away from it. */
digdun_status ddn_keep_quest(const ddn_build *build, ddn_route_survey *survey, int32_t quest);

/* Sets `flag` for the cells of the route, and for all of each room, unit and hub that it enters. */
void ddn_flag_beside_route(const digdun_dungeon *dungeon, int32_t *by_cell, int32_t flag);

#endif
