/* What a caller's spot means. */
#ifndef DDN_EDITING_SPOTS_H
#define DDN_EDITING_SPOTS_H

#include "editor.h"

digdun_status ddn_find_cell(const ddn_editor *editor, digdun_spot spot, int32_t *cell);

/* Gives a spot that has DIGDUN_ANY_FLOOR the floor of the cells beside it. */
digdun_status ddn_find_floor_to_dig(const ddn_editor *editor, digdun_spot *spot);

#endif
