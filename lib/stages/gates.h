/* Locks links that nothing leads round, and leaves each key on the near side of its gate. */
#ifndef DDN_STAGES_GATES_H
#define DDN_STAGES_GATES_H

#include "route_survey.h"

digdun_status ddn_add_gates(ddn_build *build, const ddn_route_survey *survey);

#endif
