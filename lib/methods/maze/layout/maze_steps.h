/* The steps of the maze method. */
#ifndef DDN_MAZE_MAZE_STEPS_H
#define DDN_MAZE_MAZE_STEPS_H

#include "../../../build/builder.h"

/* The outermost nodes within the bounds. Nodes lie at every second column from its corner. */
ddn_box ddn_maze_nodes(const ddn_build *build);

/* Cells are numbered as they are dug, so the first walk runs from cell 0 to `*first_end`. */
digdun_status ddn_dig_maze(ddn_build *build, int32_t *first_end);

digdun_status ddn_braid_maze(ddn_build *build);

#endif
