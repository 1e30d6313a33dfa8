/* Finds which landmarks meet some air. Each is stood in for by a cell in its north-west column, so
 * that they are sorted and searched as cells are. */
#ifndef DDN_VERIFY_LANDMARK_ORDER_H
#define DDN_VERIFY_LANDMARK_ORDER_H

#include "inspection.h"

typedef struct ddn_landmark_order {
    ddn_inspection corners;
    int32_t widest;
} ddn_landmark_order;

typedef struct ddn_volume {
    digdun_rect area;
    int32_t floor, ceiling;
    int32_t landmark; /* the one it is, or DIGDUN_NONE */
} ddn_volume;

/* Takes scratch. The landmarks must be squares of a legal height. */
digdun_status ddn_order_landmarks(ddn_landmark_order *order, const ddn_inspection *inspection);

/* The anchor of another landmark that meets this air, or DIGDUN_NONE. */
int32_t ddn_anchor_met(const ddn_landmark_order *order, ddn_volume air);

#endif
