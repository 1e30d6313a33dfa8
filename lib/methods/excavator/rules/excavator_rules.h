/* The later parts of ddn_verify_excavator(), in order. They rely on its rules for size and hub:
 * the first `dig.cells` cells are the dug ones, and every zone belongs to an excavator. */
#ifndef DDN_EXCAVATOR_RULES_EXCAVATOR_RULES_H
#define DDN_EXCAVATOR_RULES_EXCAVATOR_RULES_H

#include "../../../verify/promises/promises.h"

digdun_status ddn_verify_excavator(const ddn_inspection *inspection);

/* hub, size, teams, distance: what holds even where the cells no longer show how they were dug */
digdun_status ddn_verify_zones_and_size(const ddn_inspection *inspection);
digdun_status ddn_verify_zones_of_ends(const ddn_inspection *inspection);

/* rooms, tree, weights */
digdun_status ddn_verify_digging(const ddn_inspection *inspection);

/* loops */
digdun_status ddn_verify_tunnels(const ddn_inspection *inspection);

/* reach, teams, distance, and which cells a route prefers to end in */
digdun_status ddn_verify_hub_distances(const ddn_inspection *inspection);

#endif
