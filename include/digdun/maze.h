/** @file
 * The config struct of the maze method, used as config.h describes.
 */
#ifndef DIGDUN_MAZE_H
#define DIGDUN_MAZE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Where a maze's goal lies. */
enum digdun_maze_goal {
    DIGDUN_MAZE_GOAL_FIRST_WALK = 0, /**< Where the first walk ends. */
    DIGDUN_MAZE_GOAL_FARTHEST = 1    /**< The cell farthest from the start on foot. */
};

/** The `maze.*` options. */
typedef struct digdun_maze_config {
    uint32_t struct_size; /**< `sizeof(digdun_maze_config)` */
    int32_t width; /**< Columns, without the outer wall. The last of an even size is solid. */
    int32_t depth; /**< Columns, likewise. */
    int32_t walks; /**< Walks to make at most; 0 digs every node that can be reached. */
    int32_t braid_percent; /**< Share of dead ends opened into a neighbouring passage. */
    int32_t goal;          /**< One of ::digdun_maze_goal. */
} digdun_maze_config;

/** Reads the maze settings. */
DIGDUN_API digdun_status digdun_get_maze(const digdun_generator *generator,
                                         digdun_maze_config *config);
/** Changes the maze settings. */
DIGDUN_API digdun_status digdun_set_maze(digdun_generator *generator,
                                         const digdun_maze_config *config, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
