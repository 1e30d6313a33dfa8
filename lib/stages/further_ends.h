/* The starts and goals beyond the first of each, for the methods that have no zones. */
#ifndef DDN_STAGES_FURTHER_ENDS_H
#define DDN_STAGES_FURTHER_ENDS_H

#include "../build/build.h"

/* Starts stand by the first. Goals lie far from them and from each other, unless a unit has the
 * goal's role. Records the route afresh. */
digdun_status ddn_add_further_ends(ddn_build *build);

#endif
