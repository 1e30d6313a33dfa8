/* The floor of a unit: reading it, and adding it to a dungeon, turned and mirrored. */
#ifndef DDN_BUILD_DRAWN_FLOOR_H
#define DDN_BUILD_DRAWN_FLOOR_H

#include "../options/unit_plan.h"
#include "builder.h"
#include "poses.h"

typedef struct ddn_drawn_cell {
    int16_t links[4]; /* by side as drawn, counted within the drawing */
    uint8_t x, z, level;
    uint8_t door_side; /* as drawn, if its character is a door */
    bool is_shaft;
    char character;
} ddn_drawn_cell;

typedef struct ddn_drawn_floor {
    const ddn_drawn_cell *cells;
    int32_t count;
    ddn_box box; /* around the cells, as drawn */
    int32_t lowest_level, highest_level;
    int32_t height; /* of the ceiling, above level 0 */
} ddn_drawn_floor;

/* Fills `cells`, which has room for every column, and `numbers` with the cell in each column. */
ddn_drawn_floor ddn_read_drawn_floor(const ddn_settings *settings, const digdun_unit *unit,
                                     const ddn_unit_plan *plan, ddn_drawn_cell *cells,
                                     int32_t *numbers);

/* Refuses heights that break the world's rules under these options. */
digdun_status ddn_check_drawn_floor(const ddn_build *build, const digdun_unit *unit,
                                    const ddn_drawn_floor *floor);

/* Refuses uses that contradict each other or a role. `holders` has, by role, the unit so far that
 * has it. */
digdun_status ddn_check_uses(const ddn_build *build, const digdun_unit *unit,
                             const digdun_unit **holders);

/* Puts a letter's marker on a cell. False if memory ran out. */
bool ddn_add_letter(ddn_build *build, int32_t cell, char letter, ddn_pose pose);

/* Appends its cells, linked as drawn and with level 0 at `floor`. There must be capacity. */
void ddn_add_drawn_floor(ddn_build *build, const ddn_drawn_floor *drawn, ddn_pose pose,
                         int32_t floor, uint8_t traits);

/* Gives those cells, from `first` on, their doors and ground. It follows the dungeon's last cell,
 * and leaves the barriers to be ordered. False if memory ran out. */
bool ddn_add_drawn_fittings(digdun_dungeon *dungeon, const ddn_drawn_cell *drawn, int32_t count,
                            ddn_pose pose, int32_t first);

#endif
