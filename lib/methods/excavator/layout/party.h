/* With route.party: the starts that stand round the first of their team. */
#ifndef DDN_EXCAVATOR_PARTY_H
#define DDN_EXCAVATOR_PARTY_H

#include "excavator_steps.h"

/* Fills up the team of the last start, for which there must be capacity. */
digdun_status ddn_gather_party(ddn_build *build, const int32_t *from_hub);

#endif
