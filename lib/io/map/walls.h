/* The outline of a storey's air: its cells, and the chasms beside them. */
#ifndef DDIO_MAP_WALLS_H
#define DDIO_MAP_WALLS_H

#include "../drawing/outline.h"
#include "../picture/scene.h"

/* Adds the columns of a landmark, if it is a chasm. False if memory ran out. */
bool ddio_add_chasm(const ddio_scene *scene, int32_t index, ddio_outline *outline);

/* With square corners. False if memory ran out. Free the outline either way. */
bool ddio_trace_walls(const ddio_scene *scene, bool shuts_secrets, ddio_outline *walls);

/* Rounds the corners of caves and round rooms, which it tells by their shape alone. */
void ddio_round_walls(ddio_outline *walls);

#endif
