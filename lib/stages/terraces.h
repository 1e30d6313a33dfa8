/* Turns lifts into slopes by cutting down the corridor above them or filling the one below. */
#ifndef DDN_STAGES_TERRACES_H
#define DDN_STAGES_TERRACES_H

#include "../build/build.h"

digdun_status ddn_terrace(ddn_build *build);

#endif
