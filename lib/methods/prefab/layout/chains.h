/* Short chains of passages from one open door to another. */
#ifndef DDN_PREFAB_CHAINS_H
#define DDN_PREFAB_CHAINS_H

#include "assembly.h"

enum {
    DDN_LONGEST_CHAIN = 3
};

/* One way through one passage, and where it takes an open door. */
typedef struct ddn_hop {
    uint32_t code; /* a hash of the next three */
    int32_t dx, dz, rise;
    int32_t facing, kind; /* of the door it leaves by */
    int32_t exit;
    const ddn_way *way;
} ddn_hop;

typedef struct ddn_hops {
    DDN_ARRAY(ddn_hop)
    list; /* by the facing of the open door, then by the facing that they leave */
    int32_t first[4 * 4 + 1];
    /* A bit is set for the sum of every two hops, so that a search can rule most out at once. */
    uint64_t pair_sums[512];
} ddn_hops;

typedef struct ddn_chain {
    int32_t length;
    const ddn_hop *hops[DDN_LONGEST_CHAIN];
} ddn_chain;

/* Fills an empty list. False if memory ran out. */
bool ddn_list_hops(ddn_hops *hops, const ddn_assembly *assembly);

/* Finds a chain that fits between two doors, of as few passages as will do. */
bool ddn_find_chain(const ddn_hops *hops, const ddn_assembly *assembly, const ddn_open_door *from,
                    const ddn_open_door *to, ddn_chain *chain);

#endif
