/* One view of a dungeon, whole or as a panel for each storey. */
#ifndef DDIO_PAGES_VIEW_H
#define DDIO_PAGES_VIEW_H

#include "../map/rooms.h"
#include "../picture/scene.h"

typedef struct ddio_view_request {
    int32_t view;
    int32_t storey; /* or DIGDUN_NONE for all */
    ddio_frame frame;
    bool is_paged; /* each storey has the whole frame */
    bool is_tabletop;
} ddio_view_request;

typedef struct ddio_view {
    ddio_scene scene; /* of all its panels; its size is that of one */
    ddio_rooms rooms; /* for maps */
    ddio_summary summary;
    ddio_storeys storeys;
    int32_t first, count; /* the storeys that are its panels */
    int32_t across;       /* panels in a row */
    double heading;       /* pixels at the top of a panel, for its name */
    ddio_point size;
} ddio_view;

digdun_status ddio_check_view(int32_t view, digdun_error *error);

/* Finds its storeys, and then sizes it and adds what it will draw to `shown`. Free it either way,
 * and do not move it. */
digdun_status ddio_divide_view(ddio_view *view, const digdun_dungeon *dungeon,
                               ddio_view_request request, digdun_error *error);
digdun_status ddio_prepare_view(ddio_view *view, const digdun_dungeon *dungeon,
                                ddio_view_request request, ddio_shown *shown, digdun_error *error);
void ddio_free_view(ddio_view *view);

/* A panel's storey, such as "Storey 2: floors 4 to 7"; empty unless there are several. */
typedef struct ddio_panel_name {
    char text[64];
} ddio_panel_name;

ddio_panel_name ddio_name_panel(const ddio_view *view, int32_t panel);

/* Both draw from 0, 0. */
void ddio_draw_panel(const ddio_view *view, ddio_canvas *canvas, int32_t panel);
void ddio_draw_view(const ddio_view *view, ddio_canvas *canvas);

/* Paints the paper, and sets the canvas to black on white for a map. */
void ddio_lay_paper(ddio_canvas *canvas, int32_t view);

#endif
