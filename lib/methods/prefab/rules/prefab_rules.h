/* The later parts of ddn_verify_prefab(), in order. They rely on its rule for placements: those
 * share out the cells and the doors, and each has the size of its drawing. */
#ifndef DDN_PREFAB_RULES_PREFAB_RULES_H
#define DDN_PREFAB_RULES_PREFAB_RULES_H

#include "../../../verify/laid_drawing.h"
#include "../../../verify/promises/promises.h"

digdun_status ddn_verify_prefab(const ddn_inspection *inspection);

/* overlap */
digdun_status ddn_verify_overlap(const ddn_inspection *inspection);

/* drawing, markers */
digdun_status ddn_verify_drawings(const ddn_inspection *inspection);

/* doors, selection, loops */
digdun_status ddn_verify_joints(const ddn_inspection *inspection);

/* ends */
digdun_status ddn_verify_roles(const ddn_inspection *inspection);

#endif
