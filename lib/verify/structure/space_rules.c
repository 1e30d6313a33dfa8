/* Where air and rock may be: headroom, slab and links. */
#include "../place_order.h"
#include "rules.h"

static digdun_status verify_headroom(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    int32_t headroom = inspection->settings->world.headroom;
    if (cell->height < headroom)
        return ddn_broken(inspection, "headroom", index, "is %d steps high, not %d", cell->height,
                          headroom);
    for (int32_t side = 0; side < 4; side++) {
        int32_t other = cell->links[side];
        if (other >= 0 && ddn_ceiling(cell) - inspection->cells[other].floor < headroom)
            return ddn_broken(inspection, "headroom", index,
                              "has an opening to cell %d that is under %d steps high", other,
                              headroom);
    }
    return DIGDUN_OK;
}

static digdun_status verify_slabs(const ddn_inspection *inspection) {
    for (int32_t place = 1; place < inspection->count; place++) {
        int32_t below = inspection->by_place[place - 1];
        int32_t above = inspection->by_place[place];
        const ddn_cell *lower = &inspection->cells[below];
        const ddn_cell *upper = &inspection->cells[above];
        if (lower->x != upper->x || lower->z != upper->z)
            continue;
        if (!inspection->settings->world.overpasses)
            return ddn_broken(inspection, "slab", above,
                              "lies above cell %d, though dungeon.overpasses is off", below);
        if (ddn_spans_meet(lower, upper))
            return ddn_broken(inspection, "slab", above, "has no rock between it and cell %d",
                              below);
    }
    return DIGDUN_OK;
}

/* That linked cells meet follows from the headroom of their opening. */
static digdun_status verify_links_made(const ddn_inspection *inspection, int32_t index) {
    const ddn_cell *cell = &inspection->cells[index];
    for (int32_t side = 0; side < 4; side++) {
        int32_t link = cell->links[side];
        if (link < 0)
            continue;
        const ddn_cell *other = &inspection->cells[link];
        if (other->x != cell->x + ddn_side_x(side) || other->z != cell->z + ddn_side_z(side))
            return ddn_broken(inspection, "links", index,
                              "links to cell %d, which is not at that side", link);
        if (other->links[ddn_opposite(side)] != index)
            return ddn_broken(inspection, "links", index,
                              "links to cell %d, which does not link back", link);
    }
    return DIGDUN_OK;
}

/* Without overpasses a dungeon is a tile map, in which neighbours are linked at any height. */
static digdun_status verify_links_due(const ddn_inspection *inspection, int32_t side) {
    ddn_meetings pair = {.dx = ddn_side_x(side),
                         .dz = ddn_side_z(side),
                         .at_any_height = !inspection->settings->world.overpasses};
    while (ddn_next_meeting(inspection, &pair))
        if (inspection->cells[pair.first].links[side] != pair.second)
            return ddn_broken(inspection, "links", pair.first,
                              "is beside cell %d and not linked to it", pair.second);
    return DIGDUN_OK;
}

digdun_status ddn_verify_space(const ddn_inspection *inspection) {
    for (int32_t cell = 0; cell < inspection->count; cell++) {
        DDN_TRY(verify_links_made(inspection, cell));
        DDN_TRY(verify_headroom(inspection, cell));
    }
    DDN_TRY(verify_slabs(inspection));
    DDN_TRY(verify_links_due(inspection, DIGDUN_EAST));
    return verify_links_due(inspection, DIGDUN_SOUTH);
}
