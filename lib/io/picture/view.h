/* Draws one view of a dungeon, layer by layer. */
#ifndef DDIO_PICTURE_VIEW_H
#define DDIO_PICTURE_VIEW_H

#include "scene.h"

digdun_status ddio_check_view(int32_t view, digdun_error *error);

/* Makes the canvas and draws on it, adding to `shown`. Returns false, with nothing to free, if
 * memory ran out. */
bool ddio_draw_view(ddio_canvas *canvas, const digdun_dungeon *dungeon, int32_t view,
                    ddio_frame frame, ddio_shown *shown);

#endif
