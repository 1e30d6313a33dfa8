/* The parts of importing a map. */
#ifndef DDN_METHODS_DRAWN_DRAWN_STEPS_H
#define DDN_METHODS_DRAWN_DRAWN_STEPS_H

#include "../../editing/map.h"

/* Adds the cells that the rows show, with all that they have. */
digdun_status ddn_lay_rows(ddn_editor *editor, const ddn_map_text *rows);

/* Makes rooms of the open areas, and renumbers the cells so that each room's are consecutive. */
digdun_status ddn_make_rooms(ddn_editor *editor);

/* Chooses a start and a goal where the map has none. */
digdun_status ddn_add_missing_ends(ddn_editor *editor);

#endif
