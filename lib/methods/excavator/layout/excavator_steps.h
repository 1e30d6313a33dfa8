/* The steps of the excavator method. They hand on `from_hub`: by cell, how far it is from the
 * hub's edge. */
#ifndef DDN_EXCAVATOR_EXCAVATOR_STEPS_H
#define DDN_EXCAVATOR_EXCAVATOR_STEPS_H

#include "zones.h"

digdun_status ddn_check_excavators(ddn_build *build);
digdun_status ddn_dig(ddn_build *build, ddn_indices *from_hub);
digdun_status ddn_add_loops(ddn_build *build, ddn_indices *from_hub);
digdun_status ddn_choose_ends(ddn_build *build, ddn_indices *from_hub);

#endif
