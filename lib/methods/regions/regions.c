/* Rooms grown on a coarse lattice, for games that move from room to room. */
#include "../method.h"
#include "rules/regions_rules.h"

static const char *obstacle_at(const ddn_settings *settings, int32_t where) {
    const digdun_regions_config *regions = &settings->regions;
    if (where == DIGDUN_WHERE_DEAD_END && regions->min_size > 1)
        return "regions have no dead ends; change the rule's where to side_room";
    return where == DIGDUN_WHERE_SPECIAL && regions->special_max == 0 && !regions->pity_overrides
               ? "no region is special; raise regions.special_max"
               : NULL;
}

const ddn_method ddn_regions_method = {
    .name = "regions",
    .build_switch = "DIGDUN_WITH_REGIONS",
    .options = "regions.",
    .lists = {DDN_LIST(regions)},
    .lacks = DIGDUN_WHERE_HUB | DIGDUN_WHERE_JUNCTION,
    .obstacle_at = obstacle_at,
    .verify = ddn_verify_regions,
#ifndef DIGDUN_WITHOUT_REGIONS
    .steps = &ddn_regions_steps,
#endif
};
