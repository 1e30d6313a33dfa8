/* What follows from the changes. The steps are in the order they are taken. */
#ifndef DDN_EDITING_SETTLING_H
#define DDN_EDITING_SETTLING_H

#include "editor.h"

/* Slopes, barriers and pools. Refuses a shape that breaks the structure. */
digdun_status ddn_settle_shape(ddn_editor *editor);

/* Refuses a dungeon that has no cell, or that is in pieces. */
digdun_status ddn_require_one_piece(const ddn_editor *editor);

/* Trims or removes the landmarks that new air has broken into. False if memory ran out. */
bool ddn_settle_landmarks(const ddn_editor *editor);

/* Moves markers with their ground and ceiling, and removes those that have lost their place. One
 * that a change has set is refused instead. */
digdun_status ddn_settle_markers(const ddn_editor *editor);

/* Turns the starts and records the route, changing no more than it must. */
digdun_status ddn_settle_routes(const ddn_editor *editor);

#endif
