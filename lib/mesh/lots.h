/* The columns of a town, by place: those with air, and those beside an open street. */
#ifndef DDN_MESH_LOTS_H
#define DDN_MESH_LOTS_H

#include "spans.h"

typedef struct ddn_lot {
    ddn_place place;
    int32_t next;    /* in its chain */
    int32_t topmost; /* span, or DIGDUN_NONE */
    /* The span with whose chunk its house is built, or DIGDUN_NONE if it has no house. */
    int32_t owner;
    int32_t ground; /* of the lowest street around it */
    double eaves;
} ddn_lot;

/* A chained hash table. */
typedef struct ddn_lots {
    DDN_ARRAY(ddn_lot) list;
    ddn_indices heads; /* a power of two of them */
} ddn_lots;

static inline int32_t *ddn_lot_chain(const ddn_lots *lots, ddn_place place) {
    /* Neighbours in a row have neighbouring chains, which spares the cache. */
    const uint32_t row = (uint32_t)((uint32_t)place.z * UINT64_C(0x9E3779B97F4A7C15) >> 32);
    return &lots->heads.items[(row + (uint32_t)place.x) & (uint32_t)(lots->heads.count - 1)];
}

/* NULL if there is none. */
static inline ddn_lot *ddn_lot_at(const ddn_lots *lots, ddn_place place) {
    for (int32_t at = *ddn_lot_chain(lots, place); at != DIGDUN_NONE;) {
        ddn_lot *lot = &lots->list.items[at];
        if (lot->place.x == place.x && lot->place.z == place.z)
            return lot;
        at = lot->next;
    }
    return NULL;
}

#endif
