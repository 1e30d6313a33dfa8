/* Hole digging: a walk digs from node to undug node until it is stuck, and further walks branch
 * from what is dug. */
#include "../method.h"
#include "rules/maze_rules.h"

const ddn_method ddn_maze_method = {
    .name = "maze",
    .build_switch = "DIGDUN_WITH_MAZE",
    .options = "maze.",
    .gate_remedy = "lower maze.braid_percent, set maze.goal to farthest or make the maze larger",
    .verify = ddn_verify_maze,
#ifndef DIGDUN_WITHOUT_MAZE
    .steps = &ddn_maze_steps,
#endif
};
