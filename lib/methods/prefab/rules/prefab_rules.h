/* The later parts of ddn_verify_prefab(), in order. They rely on its rule for placements: those
 * share out the cells and the doors, and each has the size of its drawing. */
#ifndef DDN_PREFAB_RULES_PREFAB_RULES_H
#define DDN_PREFAB_RULES_PREFAB_RULES_H

#include "../../../verify/rules.h"
#include "laid_drawing.h"

/* overlap */
digdun_status ddn_verify_overlap(const ddn_inspection *inspection);

/* drawing, markers */
digdun_status ddn_verify_drawings(const ddn_inspection *inspection);

/* doors, selection, loops */
digdun_status ddn_verify_joints(const ddn_inspection *inspection);

/* Reports "rule: cell 7 ... begins placement 2 of unit crypt, which " and the fault. */
digdun_status ddn_broken_placement(const ddn_inspection *inspection, const char *rule,
                                   int32_t placement, const char *fault);

static inline int32_t ddn_open_doors_of(const ddn_inspection *inspection, int32_t placement) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, placement)->record;
    int32_t open = 0;
    for (int32_t i = 0; i < record->door_count; i++)
        open += inspection->dungeon->doors.items[record->first_door + i].partner != DIGDUN_NONE;
    return open;
}

#endif
