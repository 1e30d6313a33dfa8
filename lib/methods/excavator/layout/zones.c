#include "zones.h"

#include <stdio.h>

void ddn_share_cells(const ddn_settings *settings, int32_t cells,
                     int32_t quotas[DIGDUN_MAX_EXCAVATORS]) {
    const int32_t count = settings->dig.excavators;
    int64_t shares = 0;
    for (int32_t zone = 0; zone < count; zone++)
        shares += settings->excavators[zone].share;
    int64_t owed[DIGDUN_MAX_EXCAVATORS] = {0}; /* in cells times shares */
    int32_t unshared = cells;
    for (int32_t zone = 0; zone < count; zone++) {
        int64_t due = (int64_t)cells * settings->excavators[zone].share;
        quotas[zone] = ddn_max((int32_t)(due / shares), 1);
        owed[zone] = due - quotas[zone] * shares;
        unshared -= quotas[zone];
    }
    /* What is left goes to those owed most; what was lent to tiny shares comes from the rest. */
    while (unshared != 0) {
        int32_t change = unshared > 0 ? 1 : -1;
        int32_t best = DIGDUN_NONE;
        for (int32_t zone = 0; zone < count; zone++) {
            if (quotas[zone] + change > 0 &&
                (best == DIGDUN_NONE || change * owed[zone] > change * owed[best]))
                best = zone;
        }
        if (best == DIGDUN_NONE)
            return;
        quotas[best] += change;
        owed[best] -= change * shares;
        unshared -= change;
    }
}

ddn_option_name ddn_excavator_option(int32_t zone, const char *key) {
    ddn_option_name name;
    (void)snprintf(name.text, sizeof name.text, "excavator.%d.%s", zone, key);
    return name;
}

const char *ddn_side_name(int32_t side) {
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[side];
}
