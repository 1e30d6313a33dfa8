/* The promises of the chambers method. */
#ifndef DDN_METHODS_CHAMBERS_RULES_CHAMBERS_RULES_H
#define DDN_METHODS_CHAMBERS_RULES_CHAMBERS_RULES_H

#include "../../../verify/promises/promises.h"

/* size, rooms, passages, rise, loops, ends */
digdun_status ddn_verify_chambers(const ddn_inspection *inspection);

/* size */
digdun_status ddn_verify_chamber_count(const ddn_inspection *inspection);

#endif
