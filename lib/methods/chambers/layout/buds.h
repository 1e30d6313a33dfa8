/* Rooms while they grow: the places where another may be joined on. */
#ifndef DDN_METHODS_CHAMBERS_LAYOUT_BUDS_H
#define DDN_METHODS_CHAMBERS_LAYOUT_BUDS_H

#include "room_plans.h"

enum {
    DDN_LONGEST_PASSAGE = 5
};

/* A side of a shaped room's cell, or a gateway of a drawn room. */
typedef struct ddn_bud {
    int32_t owner; /* that cell, or the room's placement */
    int16_t way;   /* the gateway, or DIGDUN_NONE */
    uint8_t side;
    uint8_t failures;
} ddn_bud;

typedef struct ddn_growth {
    ddn_build *build;
    ddn_indices *walls;
    ddn_room_book book;
    DDN_ARRAY(ddn_bud) buds;
    DDN_ARRAY(ddn_stand) stands; /* by placement */
    int32_t passages;            /* that are longer than a door */
} ddn_growth;

/* It has no length yet. */
ddn_passage ddn_passage_at(const ddn_growth *growth, ddn_bud bud);

digdun_status ddn_add_first_chamber(ddn_growth *growth, ddn_chamber_plan *plan);

/* Joins the room on at the bud in that place of the list, if it fits, and then takes the bud off.
 */
digdun_status ddn_try_bud(ddn_growth *growth, int32_t place, ddn_chamber_plan *plan, bool *fits);

static inline void ddn_drop_bud(ddn_growth *growth, int32_t place) {
    growth->buds.items[place] = growth->buds.items[--growth->buds.count];
}

#endif
