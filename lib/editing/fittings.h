/* Setting what a cell has. Each takes a change whose fields are in range, and its cell. */
#ifndef DDN_EDITING_FITTINGS_H
#define DDN_EDITING_FITTINGS_H

#include "editor.h"

typedef digdun_status ddn_fitting_fn(ddn_editor *editor, int32_t cell, const digdun_change *change);

ddn_fitting_fn ddn_set_ground, ddn_set_barrier, ddn_set_gate, ddn_set_marker, ddn_set_start,
    ddn_set_goal, ddn_set_room_name;

#endif
