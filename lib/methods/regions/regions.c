/* Rooms grown on a coarse lattice, for games that move from room to room. */
#include "../method.h"
#include "rules/regions_rules.h"

const ddn_method ddn_regions_method = {
    .name = "regions",
    .build_switch = "DIGDUN_WITH_REGIONS",
    .options = "regions.",
    .lists = {DDN_LIST(regions)},
    .lacks = DIGDUN_WHERE_HUB | DIGDUN_WHERE_JUNCTION,
    .verify = ddn_verify_regions,
#ifndef DIGDUN_WITHOUT_REGIONS
    .steps = &ddn_regions_steps,
#endif
};
