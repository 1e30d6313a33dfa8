/* What the settings say about the hub and about each excavator's zone. */
#ifndef DDN_EXCAVATOR_ZONES_H
#define DDN_EXCAVATOR_ZONES_H

#include "../../../build/builder.h"

/* Splits cells by share, with at least one for each excavator. */
void ddn_share_cells(const ddn_settings *settings, int32_t cells,
                     int32_t quotas[DIGDUN_MAX_EXCAVATORS]);

typedef struct ddn_option_name {
    char text[32];
} ddn_option_name;

/* Such as "excavator.1.east". */
ddn_option_name ddn_excavator_option(int32_t zone, const char *key);
const char *ddn_side_name(int32_t side);

static inline ddn_box ddn_hub_box(const ddn_settings *settings) {
    int32_t half = settings->hub.size / 2;
    return (ddn_box){-half, -half, half, half};
}

/* Where an excavator's first cell lies, or with `beyond` 0 the hub's cell behind it. */
static inline ddn_place ddn_hub_exit(const ddn_settings *settings, int32_t zone, int32_t beyond) {
    return ddn_offset((ddn_place){0, 0}, settings->excavators[zone].side,
                      settings->hub.size / 2 + beyond, 0);
}

static inline int32_t ddn_side_weight(const digdun_excavator_config *config, int32_t side) {
    const int32_t weights[4] = {config->north, config->east, config->south, config->west};
    return weights[side];
}

#endif
