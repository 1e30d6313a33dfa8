/* Digging and filling cells. */
#ifndef DDN_EDITING_DIGGING_H
#define DDN_EDITING_DIGGING_H

#include "editor.h"

digdun_status ddn_dig_cell(ddn_editor *editor, digdun_spot spot);
digdun_status ddn_fill_cell(ddn_editor *editor, int32_t cell);

/* Links two cells whose sides are free, and lifts the ceiling of the lower to keep the opening full
 * height. */
digdun_status ddn_link_cells(ddn_editor *editor, int32_t from, int32_t side, int32_t to);

#endif
