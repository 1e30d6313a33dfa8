/* The later parts of ddn_verify_regions(), in order. They rely on region i having room i. */
#ifndef DDN_REGIONS_RULES_REGIONS_RULES_H
#define DDN_REGIONS_RULES_REGIONS_RULES_H

#include "../../../verify/promises/promises.h"

digdun_status ddn_verify_regions(const ddn_inspection *inspection);

/* lattice, shortcuts, loops, growth: from the list of regions alone */
digdun_status ddn_verify_lattice(const ddn_inspection *inspection);

/* Whether a door between two regions would be a loop. */
static inline bool ddn_are_unrelated(const digdun_region *regions, int32_t a, int32_t b) {
    return regions[a].parent != b && regions[b].parent != a;
}

#endif
