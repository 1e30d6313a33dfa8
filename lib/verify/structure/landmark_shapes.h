/* What the rules and the promises of landmarks both ask about one. */
#ifndef DDN_VERIFY_STRUCTURE_LANDMARK_SHAPES_H
#define DDN_VERIFY_STRUCTURE_LANDMARK_SHAPES_H

#include "../place_order.h"

static inline bool ddn_is_hollow(const digdun_landmark *landmark) {
    return landmark->kind == DIGDUN_LANDMARK_HOLLOW;
}

static inline digdun_status ddn_broken_landmark(const ddn_inspection *inspection, const char *rule,
                                                const digdun_landmark *landmark,
                                                const char *fault) {
    return ddn_broken(inspection, rule, landmark->anchor, "anchors a %s that %s",
                      ddn_is_hollow(landmark) ? "hollow" : "chasm", fault);
}

static inline ddn_column_search ddn_search_landmark_column(const ddn_inspection *inspection,
                                                           const digdun_landmark *landmark,
                                                           ddn_place place) {
    return ddn_search_column(inspection, place, landmark->floor, landmark->ceiling);
}

/* Whether it has a column within `reach` of a place. */
static inline bool ddn_has_column_near(const digdun_landmark *landmark, ddn_place place,
                                       int32_t reach) {
    for (int32_t z = place.z - reach; z <= place.z + reach; z++)
        for (int32_t x = place.x - reach; x <= place.x + reach; x++)
            if (ddn_in_range(x, landmark->area.x, landmark->area.width) &&
                ddn_in_range(z, landmark->area.z, landmark->area.depth) &&
                (landmark->rows[z - landmark->area.z] >> (x - landmark->area.x) & 1))
                return true;
    return false;
}

#endif
