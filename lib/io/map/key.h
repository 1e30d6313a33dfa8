/* The key of a game master's map: what each room holds. */
#ifndef DDIO_MAP_KEY_H
#define DDIO_MAP_KEY_H

#include "../picture/scene.h"
#include "rooms.h"

/* The text for each room by its number, and at 0 for the passages; NULL where the scene does not
 * show it. Free the list with g_ptr_array_unref(). */
GPtrArray *ddio_describe_rooms(const ddio_scene *scene, const ddio_rooms *rooms);

#endif
