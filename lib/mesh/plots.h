/* The columns of a town, by place: those with air, and those beside an open street. */
#ifndef DDN_MESH_PLOTS_H
#define DDN_MESH_PLOTS_H

#include "spans.h"

typedef struct ddn_plot {
    ddn_place place;
    int32_t next;    /* in its chain */
    int32_t topmost; /* span, or DIGDUN_NONE */
    /* The span with whose chunk its house is built, or DIGDUN_NONE if it has no house. */
    int32_t owner;
    int32_t ground; /* of the lowest street around it */
    double eaves;
} ddn_plot;

/* A chained hash table. */
typedef struct ddn_plots {
    DDN_ARRAY(ddn_plot) list;
    ddn_indices heads; /* a power of two of them */
} ddn_plots;

static inline int32_t *ddn_plot_chain(const ddn_plots *plots, ddn_place place) {
    /* Neighbours in a row have neighbouring chains, which spares the cache. */
    const uint32_t row = (uint32_t)((uint32_t)place.z * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    return &plots->heads.items[(row + (uint32_t)place.x) & (uint32_t)(plots->heads.count - 1)];
}

/* NULL if there is none. */
static inline ddn_plot *ddn_plot_at(const ddn_plots *plots, ddn_place place) {
    for (int32_t at = *ddn_plot_chain(plots, place); at != DIGDUN_NONE;) {
        ddn_plot *plot = &plots->list.items[at];
        if (plot->place.x == place.x && plot->place.z == place.z)
            return plot;
        at = plot->next;
    }
    return NULL;
}

#endif
