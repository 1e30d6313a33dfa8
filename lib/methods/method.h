/* What the pipeline needs from a way of laying out a dungeon. A step that is NULL is skipped. */
#ifndef DDN_METHODS_METHOD_H
#define DDN_METHODS_METHOD_H

#include "../build/build.h"

typedef digdun_status (*ddn_step_fn)(ddn_build *build);

typedef struct ddn_method {
    ddn_step_fn check;        /* refuses settings that no seed could satisfy; has no dungeon */
    ddn_step_fn lay_out;      /* makes the cells, links and rooms */
    ddn_step_fn add_loops;    /* may use the column index, and keeps it up to date */
    ddn_step_fn reshape;      /* may change floors before they are leveled */
    ddn_step_fn choose_route; /* starts, goals and the route between them */
} ddn_method;

extern const ddn_method ddn_excavator_method;
extern const ddn_method ddn_maze_method;
extern const ddn_method ddn_prefab_method;
extern const ddn_method ddn_regions_method;

/* Fails if the method that the settings ask for is not in this build. */
digdun_status ddn_find_method(const ddn_settings *settings, const ddn_method **method,
                              digdun_error *error);

#endif
