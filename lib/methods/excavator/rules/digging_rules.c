/* What the excavators dug. Cells are numbered in digging order, so the one link from a corridor
 * cell or a room to an earlier cell is the move that opened it. */
#include "digging_order.h"
#include "excavator_rules.h"

static int32_t weight_towards(const digdun_excavator_config *excavator, int32_t side) {
    const int32_t weights[4] = {excavator->north, excavator->east, excavator->south,
                                excavator->west};
    return weights[side];
}

/* The move into a cell from the one at `side`. */
static digdun_status verify_move(const ddn_inspection *inspection, int32_t index, int32_t side) {
    const ddn_settings *settings = inspection->settings;
    const ddn_cell *cell = &inspection->cells[index];
    int32_t from = cell->links[side];
    int32_t from_kind = ddn_kind(&inspection->cells[from]);
    if (ddn_kind(cell) == DIGDUN_CELL_ROOM && from_kind != DIGDUN_CELL_CORRIDOR)
        return ddn_broken(inspection, "rooms", index, "was opened from cell %d, not a corridor",
                          from);
    if (from_kind == DIGDUN_CELL_HUB)
        return DIGDUN_OK;

    if (ddn_link_rise(inspection, cell, side) > settings->dig.max_rise)
        return ddn_broken(inspection, "rise", index, "is more than dig.max_rise %d from cell %d",
                          settings->dig.max_rise, from);
    /* The way to a pinned start is dug first, and goes where it must. */
    const bool is_steered =
        settings->route.pins_start && index <= inspection->dungeon->starts.items[0].cell;
    if (ddn_kind(cell) == DIGDUN_CELL_CORRIDOR && !is_steered &&
        weight_towards(&settings->excavators[ddn_zone(cell)], ddn_opposite(side)) == 0)
        return ddn_broken(inspection, "weights", index,
                          "was dug from cell %d, in a direction of weight 0", from);
    return DIGDUN_OK;
}

/* The cells that one move opened. */
static digdun_status verify_opening(const ddn_inspection *inspection, int32_t first,
                                    int32_t count) {
    int32_t entrances = 0;
    for (int32_t cell = first; cell < first + count; cell++) {
        uint32_t sides = ddn_sides_linked_before(&inspection->cells[cell], first);
        if (sides == 0)
            continue;
        if (entrances++ > 0 || (sides & (sides - 1)) != 0)
            return ddn_broken(inspection, "tree", cell, "closes a circuit, and is in no loop");
        DDN_TRY(verify_move(inspection, cell, ddn_first_side_of(sides)));
    }
    if (entrances == 0)
        return ddn_broken(inspection, "tree", first, "links to no cell that was dug before it");
    return DIGDUN_OK;
}

digdun_status ddn_verify_digging(const ddn_inspection *inspection) {
    const ddn_settings *settings = inspection->settings;
    const ddn_room *rooms = inspection->dungeon->rooms.items;
    int32_t next_room = 0;
    int32_t room_cells = 0;
    for (int32_t cell = settings->hub.size * settings->hub.size; cell < settings->dig.cells;) {
        int32_t kind = ddn_kind(&inspection->cells[cell]);
        int32_t opened = 1;
        if (kind == DIGDUN_CELL_ROOM) {
            DDN_TRY(ddn_verify_shaped_room(inspection, &rooms[next_room]));
            opened = rooms[next_room++].record.cell_count;
            room_cells += opened;
        } else if (kind != DIGDUN_CELL_CORRIDOR) {
            return ddn_broken(inspection, "tree", cell, "is of kind %d, which is not dug", kind);
        }
        DDN_TRY(verify_opening(inspection, cell, opened));
        cell += opened;
    }
    if (100 * (int64_t)room_cells > (int64_t)settings->rooms.ratio_percent * settings->dig.cells)
        return ddn_broken(inspection, "rooms", DIGDUN_NONE,
                          "%d of %d cells are room, above rooms.ratio_percent %d", room_cells,
                          settings->dig.cells, settings->rooms.ratio_percent);
    return DIGDUN_OK;
}
