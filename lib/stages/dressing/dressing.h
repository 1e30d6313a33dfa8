/* Places markers: props, treasure, monsters, items, the user's own, and lights. */
#ifndef DDN_STAGES_DRESSING_DRESSING_H
#define DDN_STAGES_DRESSING_DRESSING_H

#include "../route_survey.h"

digdun_status ddn_check_dressing(ddn_build *build);
digdun_status ddn_dress(ddn_build *build, const ddn_route_survey *survey);

#endif
