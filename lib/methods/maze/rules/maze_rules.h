/* The promises of the maze method. */
#ifndef DDN_MAZE_RULES_MAZE_RULES_H
#define DDN_MAZE_RULES_MAZE_RULES_H

#include "../../../verify/inspection.h"

digdun_status ddn_verify_maze(const ddn_inspection *inspection);

#endif
