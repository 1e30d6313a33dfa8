/* The rule "loops". A tunnel's cells are numbered from its origin on, and a later tunnel may join
 * an earlier one, so each is judged by its links to the cells before it. */
#include "digging_order.h"
#include "excavator_rules.h"

/* The side by which a tunnel leaves its first cell. One cell alone reads the same both ways. */
static int32_t heading_of(const ddn_inspection *inspection, int32_t first) {
    uint32_t sides = ddn_sides_linked_before(&inspection->cells[first], first);
    return ddn_opposite(ddn_first_side_of(sides));
}

static digdun_status verify_tunnel_cell(const ddn_inspection *inspection, int32_t index,
                                        int32_t heading, int32_t first) {
    const ddn_cell *cell = &inspection->cells[index];
    int32_t back = ddn_opposite(heading);
    int32_t ahead = cell->links[heading];
    if (ddn_kind(cell) != DIGDUN_CELL_CORRIDOR ||
        ddn_zone(cell) != ddn_zone(&inspection->cells[first]))
        return ddn_broken(inspection, "loops", index, "is not a corridor of its tunnel's zone");
    if (cell->links[back] < 0 || cell->links[back] > index || ahead < 0 ||
        (ahead >= first && ahead != index + 1))
        return ddn_broken(inspection, "loops", index, "is in no straight tunnel between two cells");
    if (ddn_sides_linked_before(cell, index) & ~(1U << heading | 1U << back))
        return ddn_broken(inspection, "loops", index, "touches a cell beside its tunnel");
    if (ddn_link_needs_lift(inspection, cell, heading) ||
        ddn_link_needs_lift(inspection, cell, back))
        return ddn_broken(inspection, "loops", index, "needs a lift, where tunnels have slopes");
    return DIGDUN_OK;
}

/* Moves `next` from the tunnel's first cell to the one after its last. */
static digdun_status verify_tunnel(const ddn_inspection *inspection, int32_t *next) {
    const digdun_loop_config *loops = &inspection->settings->loops;
    int32_t first = *next;
    int32_t heading = heading_of(inspection, first);
    int32_t ahead = first;
    while (ahead >= first) {
        DDN_TRY(verify_tunnel_cell(inspection, ahead, heading, first));
        *next = ahead + 1;
        ahead = inspection->cells[ahead].links[heading];
    }

    int32_t length = *next - first;
    if (length < loops->min_length || length > loops->max_length)
        return ddn_broken(inspection, "loops", first, "begins a tunnel of %d cells, not %d to %d",
                          length, loops->min_length, loops->max_length);

    int32_t zone = ddn_zone(&inspection->cells[first]);
    int32_t origin = inspection->cells[first].links[ddn_opposite(heading)];
    if (ddn_zone(&inspection->cells[origin]) != zone &&
        (length > 1 || ddn_zone(&inspection->cells[ahead]) != zone))
        return ddn_broken(inspection, "loops", first, "is not in the zone of its origin");
    return DIGDUN_OK;
}

digdun_status ddn_verify_tunnels(const ddn_inspection *inspection) {
    const digdun_loop_config *loops = &inspection->settings->loops;
    int32_t found = 0;
    for (int32_t next = inspection->settings->dig.cells; next < inspection->count; found++)
        DDN_TRY(verify_tunnel(inspection, &next));
    if (found != inspection->dungeon->loops || found > loops->count)
        return ddn_broken(inspection, "loops", DIGDUN_NONE,
                          "there are %d tunnels, with %d recorded and %d asked for", found,
                          inspection->dungeon->loops, loops->count);
    return DIGDUN_OK;
}
