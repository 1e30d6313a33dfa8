/* Hole digging: a walk digs from node to undug node until it is stuck, and further walks branch
 * from what is dug. */
#include "../method.h"
#include "rules/maze_rules.h"

const ddn_method ddn_maze_method = {
    .name = "maze",
    .build_switch = "DIGDUN_WITH_MAZE",
    .options = "maze.",
    .lacks = DIGDUN_WHERE_ROOM | DIGDUN_WHERE_SIDE_ROOM | DIGDUN_WHERE_HUB | DIGDUN_WHERE_SPECIAL,
    .verify = ddn_verify_maze,
#ifndef DIGDUN_WITHOUT_MAZE
    .steps = &ddn_maze_steps,
#endif
};
