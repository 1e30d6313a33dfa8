/* Starts and goals where there are drawn rooms, whose roles may say where they go. */
#ifndef DDN_METHODS_EXCAVATOR_LAYOUT_DRAWN_ENDS_H
#define DDN_METHODS_EXCAVATOR_LAYOUT_DRAWN_ENDS_H

#include "excavator_steps.h"

/* That of a pinned start, or as the rooms of the ends imply, or else as route.start_zone says. */
int32_t ddn_zone_of_first_team(ddn_build *build);

/* Sets `from_hub` to 0 for the cells that can hold no start or goal, which rules them out as it
 * does the hub's. */
digdun_status ddn_rule_out_drawn_cells(ddn_build *build, int32_t *from_hub);

#endif
