/* What the pipeline needs from a way of laying out a dungeon. A step that is NULL is skipped. */
#ifndef DDN_METHODS_METHOD_H
#define DDN_METHODS_METHOD_H

#include "../build/build.h"

/* `notes` is a list from the scratch, empty at first, in which one step leaves what a later needs.
 */
typedef struct ddn_method {
    /* Refuses settings that no seed could satisfy. There is no dungeon yet. */
    digdun_status (*check)(ddn_build *build);
    /* Makes the cells, links and rooms. */
    digdun_status (*lay_out)(ddn_build *build, ddn_indices *notes);
    /* May use the column index, and keeps it up to date. */
    digdun_status (*add_loops)(ddn_build *build, ddn_indices *notes);
    /* May change floors before they are leveled. */
    digdun_status (*reshape)(ddn_build *build);
    /* Chooses starts and goals, and records the route between them. */
    digdun_status (*choose_route)(ddn_build *build, ddn_indices *notes);
    /* After these steps the space holds the cells and nothing else. */
    bool claims_its_cells;
} ddn_method;

extern const ddn_method ddn_excavator_method;
extern const ddn_method ddn_maze_method;
extern const ddn_method ddn_prefab_method;
extern const ddn_method ddn_regions_method;

/* Fails if the method that the settings ask for is not in this build. */
digdun_status ddn_find_method(const ddn_settings *settings, const ddn_method **method,
                              digdun_error *error);

#endif
