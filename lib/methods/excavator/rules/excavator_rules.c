/* The rules that the excavator method adds, beginning with size, hub and share. */
#include "excavator_rules.h"

static bool is_hub(const ddn_cell *cell) {
    return ddn_kind(cell) == DIGDUN_CELL_HUB;
}

static digdun_status verify_size(const ddn_inspection *inspection) {
    int32_t dug = 0;
    while (dug < inspection->count && !ddn_is_loop_cell(&inspection->cells[dug]))
        dug++;
    if (dug != inspection->settings->dig.cells)
        return ddn_broken(inspection, "size", DIGDUN_NONE, "%d cells were dug, not dig.cells %d",
                          dug, inspection->settings->dig.cells);
    for (int32_t cell = dug; cell < inspection->count; cell++)
        if (!ddn_is_loop_cell(&inspection->cells[cell]))
            return ddn_broken(inspection, "size", cell, "is beyond dig.cells, and in no loop");
    return DIGDUN_OK;
}

static digdun_status verify_hub_shape(const ddn_inspection *inspection) {
    const digdun_hub_config *hub = &inspection->settings->hub;
    int32_t half = hub->size / 2;
    int64_t height = (int64_t)inspection->settings->world.headroom + hub->extra_height;
    int32_t centre = DIGDUN_NONE;
    int32_t count = 0;
    for (int32_t index = 0; index < inspection->count; index++) {
        const ddn_cell *cell = &inspection->cells[index];
        if (!is_hub(cell))
            continue;
        if (index != count++ || cell->x < -half || cell->x > half || cell->z < -half ||
            cell->z > half || cell->floor != 0 || cell->height < height)
            return ddn_broken(inspection, "hub", index, "is no part of a hub of size %d, extra %d",
                              hub->size, hub->extra_height);
        if (cell->x == 0 && cell->z == 0)
            centre = index;
    }
    if (count != (int64_t)hub->size * hub->size || hub->size % 2 != 1)
        return ddn_broken(inspection, "hub", DIGDUN_NONE, "it has %d cells, with hub.size %d",
                          count, hub->size);
    if (inspection->dungeon->hub != centre)
        return ddn_broken(inspection, "hub", centre, "is the centre, not cell %d",
                          inspection->dungeon->hub);
    return DIGDUN_OK;
}

/* `exits` counts, by zone, the links to the hub found so far. */
static digdun_status verify_exit(const ddn_inspection *inspection, int32_t index, int32_t side,
                                 int32_t *exits) {
    const ddn_cell *cell = &inspection->cells[index];
    int32_t zone = ddn_zone(cell);
    const digdun_excavator_config *excavator = &inspection->settings->excavators[zone];
    if (exits[zone]++ > 0 || side != excavator->side || cell->floor != excavator->start_rise)
        return ddn_broken(inspection, "hub", index,
                          "joins the hub, and is not where excavator %d leaves it", zone);
    return DIGDUN_OK;
}

static digdun_status verify_zone_of(const ddn_inspection *inspection, int32_t index,
                                    int32_t *exits) {
    const ddn_cell *cell = &inspection->cells[index];
    const digdun_dig_config *dig = &inspection->settings->dig;
    if (ddn_zone(cell) >= dig->excavators)
        return ddn_broken(inspection, "hub", index, "is in zone %d, with %d excavators",
                          ddn_zone(cell), dig->excavators);
    for (int32_t side = 0; side < 4; side++) {
        if (cell->links[side] < 0)
            continue;
        const ddn_cell *other = &inspection->cells[cell->links[side]];
        if (is_hub(other))
            DDN_TRY(verify_exit(inspection, index, ddn_opposite(side), exits));
        else if (ddn_zone(other) != ddn_zone(cell) &&
                 !(dig->cross_links && (ddn_is_loop_cell(cell) || ddn_is_loop_cell(other))))
            return ddn_broken(inspection, "hub", index, "of zone %d links to cell %d of zone %d",
                              ddn_zone(cell), cell->links[side], ddn_zone(other));
    }
    return DIGDUN_OK;
}

static digdun_status verify_zones(const ddn_inspection *inspection) {
    int32_t exits[DIGDUN_MAX_EXCAVATORS] = {0};
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if (!is_hub(&inspection->cells[cell]))
            DDN_TRY(verify_zone_of(inspection, cell, exits));
    for (int32_t zone = 0; zone < inspection->settings->dig.excavators; zone++)
        if (exits[zone] == 0)
            return ddn_broken(inspection, "hub", inspection->dungeon->hub,
                              "is the centre of a hub that zone %d does not join", zone);
    return DIGDUN_OK;
}

static digdun_status verify_shares(const ddn_inspection *inspection) {
    const ddn_settings *settings = inspection->settings;
    int32_t first = settings->hub.size * settings->hub.size;
    int64_t to_share = settings->dig.cells - first;
    int32_t dug[DIGDUN_MAX_EXCAVATORS] = {0};
    for (int32_t cell = first; cell < settings->dig.cells; cell++)
        dug[ddn_zone(&inspection->cells[cell])]++;

    int64_t shares = 0;
    for (int32_t zone = 0; zone < settings->dig.excavators; zone++)
        shares += settings->excavators[zone].share;

    /* A zone that is due less than a cell still gets one, at the cost of the others. */
    int64_t tolerance = shares;
    for (int32_t zone = 0; zone < settings->dig.excavators; zone++)
        if (to_share * settings->excavators[zone].share < shares)
            tolerance += shares;

    for (int32_t zone = 0; zone < settings->dig.excavators; zone++) {
        int32_t share = settings->excavators[zone].share;
        int64_t excess = dug[zone] * shares - to_share * share;
        if (excess > tolerance || -excess > tolerance)
            return ddn_broken(inspection, "share", DIGDUN_NONE,
                              "zone %d has %d of %d cells, which is not its share of %d", zone,
                              dug[zone], (int32_t)to_share, share);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_excavator(const ddn_inspection *inspection) {
    int32_t excavators = inspection->settings->dig.excavators;
    if (excavators < 2 || excavators > DIGDUN_MAX_EXCAVATORS)
        return ddn_broken(inspection, "records", DIGDUN_NONE, "there are %d excavators",
                          excavators);
    DDN_TRY(verify_size(inspection));
    DDN_TRY(verify_hub_shape(inspection));
    DDN_TRY(verify_zones(inspection));
    DDN_TRY(verify_shares(inspection));
    DDN_TRY(ddn_verify_digging(inspection));
    DDN_TRY(ddn_verify_tunnels(inspection));
    return ddn_verify_hub_distances(inspection);
}

static bool is_crossing_allowed(const ddn_inspection *inspection, const ddn_cell *cell,
                                const ddn_cell *other) {
    return is_hub(cell) || is_hub(other) || ddn_zone(cell) == ddn_zone(other) ||
           inspection->settings->dig.cross_links;
}

digdun_status ddn_verify_zones_and_size(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t dug = ddn_cells_before_carving(dungeon);
    for (int32_t index = 0; index < inspection->count; index++) {
        const ddn_cell *cell = &inspection->cells[index];
        dug -= ddn_is_loop_cell(cell);
        for (int32_t side = 0; side < 4; side++) {
            const int32_t next = ddn_linked_or_self(inspection->cells, index, side);
            if (!is_crossing_allowed(inspection, cell, &inspection->cells[next]))
                return ddn_broken(inspection, "hub", index,
                                  "of zone %d links to cell %d of zone %d", ddn_zone(cell), next,
                                  ddn_zone(&inspection->cells[next]));
        }
    }
    if (dug != inspection->settings->dig.cells)
        return ddn_broken(inspection, "size", DIGDUN_NONE, "%d cells were dug, not dig.cells %d",
                          dug, inspection->settings->dig.cells);
    return ddn_verify_zones_of_ends(inspection);
}
