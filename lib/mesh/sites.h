/* Things at places on a grid, sorted in linear time. */
#ifndef DDN_MESH_SITES_H
#define DDN_MESH_SITES_H

#include "../base/memory.h"
#include "../dungeon/box.h"

typedef struct ddn_site {
    int32_t at[3]; /* Y, X and Z: the least significant first */
    int32_t thing;
} ddn_site;

typedef DDN_ARRAY(ddn_site) ddn_sites;

static inline ddn_site ddn_site_of(ddn_place place, int32_t y, int32_t thing) {
    return (ddn_site){{y, place.x, place.z}, thing};
}

static inline ddn_place ddn_site_place(const ddn_site *site) {
    return (ddn_place){site->at[1], site->at[2]};
}

/* Orders places row by row from the north-west. */
static inline int64_t ddn_place_key(ddn_place place) {
    return place.z * (INT64_C(1) << 32) + place.x;
}

/* By place, then upwards; equal sites keep their order. False if memory ran out. */
bool ddn_sort_sites(ddn_memory *memory, ddn_sites *sites);

/* Of sorted sites, the first that is where `wanted` is, or DIGDUN_NONE. */
int32_t ddn_find_site(const ddn_sites *sites, ddn_site wanted);

#endif
