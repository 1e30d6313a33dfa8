/* No two units meet in a column, walls included. A sweep from north to south holds one row of
 * columns at a time, so memory follows the units and not the space that they span. */
#include "../../../base/sort.h"
#include "prefab_rules.h"

/* A claim is a placement's column in the current row: its index times this, plus the offset. */
enum {
    CLAIMS_PER_UNIT = DIGDUN_MAX_UNIT_SIZE
};

static const digdun_placement *claimant(const ddn_placement *placements, int32_t claim) {
    return &placements[claim / CLAIMS_PER_UNIT].record;
}

static int32_t x_of(const ddn_placement *placements, int32_t claim) {
    return claimant(placements, claim)->area.x + claim % CLAIMS_PER_UNIT;
}

static bool claim_precedes(const void *placements, int32_t first, int32_t second) {
    int32_t ahead = x_of(placements, first) - x_of(placements, second);
    if (ahead == 0)
        ahead = claimant(placements, first)->floor - claimant(placements, second)->floor;
    return ahead != 0 ? ahead < 0 : first < second;
}

static bool begins_further_north(const void *context, int32_t first, int32_t second) {
    const ddn_placement *placements = context;
    int32_t ahead = placements[first].record.area.z - placements[second].record.area.z;
    return ahead != 0 ? ahead < 0 : first < second;
}

static digdun_status claim_row(const ddn_inspection *inspection, int32_t placement, int32_t z,
                               ddn_indices *claims) {
    digdun_rect area = ddn_inspected_placement(inspection, placement)->record.area;
    ddn_laid_drawing drawing = ddn_drawing_as_laid(inspection, placement);
    for (int32_t offset = 0; offset < area.width; offset++)
        if (ddn_laid_at(&drawing, (ddn_place){area.x + offset, z}) != '_' &&
            !DDN_PUSH(inspection->scratch->memory, *claims, placement * CLAIMS_PER_UNIT + offset))
            return ddn_inspection_no_memory(inspection);
    return DIGDUN_OK;
}

static digdun_status verify_row(const ddn_inspection *inspection, int32_t z, ddn_indices *claims) {
    const ddn_placement *placements = inspection->dungeon->placements.items;
    ddn_sort(claims->items, claims->count, claim_precedes, placements);
    for (int32_t i = 1; i < claims->count; i++) {
        int32_t lower = claims->items[i - 1];
        int32_t upper = claims->items[i];
        if (x_of(placements, lower) == x_of(placements, upper) &&
            (!inspection->settings->world.overpasses ||
             claimant(placements, upper)->floor <= claimant(placements, lower)->ceiling))
            return ddn_broken(inspection, "overlap", DIGDUN_NONE,
                              "placements %d and %d meet at x %d, z %d", lower / CLAIMS_PER_UNIT,
                              upper / CLAIMS_PER_UNIT, x_of(placements, lower), z);
    }
    return DIGDUN_OK;
}

/* In `order`, those before `ended` lie north of the row, and those from `begun` on south of it. */
static digdun_status sweep(const ddn_inspection *inspection, int32_t *order, ddn_indices *claims) {
    const ddn_placement *placements = inspection->dungeon->placements.items;
    int32_t count = inspection->dungeon->placements.count;
    int32_t begun = 0;
    for (int32_t ended = 0, z = 0; ended < count; z++) {
        if (ended == begun)
            z = placements[order[begun]].record.area.z;
        while (begun < count && placements[order[begun]].record.area.z == z)
            begun++;
        claims->count = 0;
        for (int32_t i = ended; i < begun; i++) {
            DDN_TRY(claim_row(inspection, order[i], z, claims));
            if (ddn_box_of(placements[order[i]].record.area).south == z)
                order[i] = order[ended++];
        }
        DDN_TRY(verify_row(inspection, z, claims));
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_overlap(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t *order = ddn_scratch_take(inspection->scratch, dungeon->placements.count);
    if (!order)
        return ddn_inspection_no_memory(inspection);
    for (int32_t i = 0; i < dungeon->placements.count; i++)
        order[i] = i;
    ddn_sort(order, dungeon->placements.count, begins_further_north, dungeon->placements.items);

    return sweep(inspection, order, ddn_scratch_take_list(inspection->scratch, 0));
}
