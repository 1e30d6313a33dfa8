/* Each barrier has a flat link to itself, and pools are level. */
#include "../../dungeon/crossings.h"
#include "rules.h"

static bool is_in_order(const digdun_barrier *before, const digdun_barrier *barrier) {
    return 4 * before->from + before->side < 4 * barrier->from + barrier->side;
}

static digdun_status verify_barrier(const ddn_inspection *inspection, int32_t index) {
    const digdun_barrier *barrier = &inspection->dungeon->barriers.items[index];
    const ddn_cell *from = &inspection->cells[barrier->from];
    if (from->links[barrier->side] != barrier->to ||
        ddn_link_rise(inspection, from, barrier->side) != 0 ||
        ddn_corner_rise(from, barrier->side) +
                ddn_corner_rise(from, ddn_clockwise(barrier->side)) !=
            0)
        return ddn_broken(inspection, "barriers", barrier->from, "has no flat link for barrier %d",
                          index);
    if (index > 0 && !is_in_order(barrier - 1, barrier))
        return ddn_broken(inspection, "barriers", barrier->from,
                          "has barrier %d, which is out of order", index);
    return DIGDUN_OK;
}

digdun_status ddn_verify_barriers(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        DDN_TRY(verify_barrier(inspection, index));
    for (int32_t index = 0; index < dungeon->barriers.count; index++) {
        const digdun_barrier *barrier = &dungeon->barriers.items[index];
        if (ddn_barrier_at(dungeon, barrier->to, ddn_opposite(barrier->side)) != index)
            return ddn_broken(inspection, "barriers", barrier->from,
                              "has two barriers on one link");
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_pools(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    if (dungeon->grounds.count != 0 && dungeon->grounds.count != inspection->count)
        return ddn_broken(inspection, "pools", DIGDUN_NONE, "%d of %d cells have a ground",
                          dungeon->grounds.count, inspection->count);
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++) {
        for (int32_t side = 0; side < 4 && ddn_ground(dungeon, cell) != DIGDUN_GROUND_DRY; side++) {
            const int32_t next = ddn_linked_or_self(inspection->cells, cell, side);
            if (inspection->cells[cell].corners != 0 ||
                (ddn_ground(dungeon, next) != DIGDUN_GROUND_DRY &&
                 inspection->cells[next].floor != inspection->cells[cell].floor))
                return ddn_broken(inspection, "pools", cell,
                                  "is in a pool, and is not level with it");
        }
    }
    return DIGDUN_OK;
}
