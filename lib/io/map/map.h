/* One storey as a game master's or a player's map. */
#ifndef DDIO_MAP_MAP_H
#define DDIO_MAP_MAP_H

#include "../picture/scene.h"
#include "rooms.h"

/* Pixels along a column, below which a map has no numbers, and so no key. */
#define DDIO_NUMBERED_SCALE 6.0

void ddio_draw_map(const ddio_scene *scene, const ddio_rooms *rooms);

#endif
