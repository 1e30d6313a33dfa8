/* The steps of the excavator method. From digging on, the scratch's distances hold how far each
 * cell is from the hub's edge. */
#ifndef DDN_EXCAVATOR_EXCAVATOR_H
#define DDN_EXCAVATOR_EXCAVATOR_H

#include "zones.h"

digdun_status ddn_check_excavators(ddn_build *build);
digdun_status ddn_dig(ddn_build *build);
digdun_status ddn_add_loops(ddn_build *build);
digdun_status ddn_choose_ends(ddn_build *build);

#endif
