/* Standing a drawn room in a layout, and opening its gateways.
 *
 * The whole of its drawing is claimed, so nothing is dug into it but through a gateway. */
#ifndef DDN_STAGES_DRAWN_ROOMS_STANDING_H
#define DDN_STAGES_DRAWN_ROOMS_STANDING_H

#include "room_book.h"

typedef struct ddn_stand {
    ddn_drawn_room *room;
    ddn_pose pose;
    int32_t floor;      /* of level 0 */
    int32_t first_cell; /* once it stands */
} ddn_stand;

/* A gateway as it lies in the world. */
typedef struct ddn_mouth {
    ddn_place last; /* the last column of its porch */
    int32_t side, floor;
} ddn_mouth;

/* The whole of its drawing. */
ddn_box ddn_area_of_stand(const ddn_stand *stand);

ddn_mouth ddn_mouth_of(const ddn_stand *stand, const ddn_gateway *way);

/* Whether the porch keeps within the bounds, and there is rock before the whole width of the door.
 */
bool ddn_mouth_is_clear(const ddn_build *build, const ddn_stand *stand, const ddn_gateway *way);

/* Whether the bounds and the rock allow the room. */
bool ddn_stand_fits(const ddn_build *build, const ddn_stand *stand);

/* Draws a gateway, and poses `stand->room` so that its mouth is the one given. Returns NULL if no
 * gateway can face that way, or if the room does not fit so. */
const ddn_gateway *ddn_aim_stand(ddn_build *build, ddn_stand *stand, ddn_mouth mouth);

/* Appends its floor with `traits`, lists it as a placement, and if it is of that kind as a room.
 * False if memory ran out. */
bool ddn_raise_stand(ddn_build *build, ddn_stand *stand, uint8_t traits);

/* Appends the door and the porch, and returns the last cell, or DIGDUN_NONE if memory ran out. */
int32_t ddn_open_gateway(ddn_build *build, const ddn_stand *stand, const ddn_gateway *way,
                         int32_t zone, uint8_t notes);

#endif
