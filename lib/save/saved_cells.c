/* Each link is stored once, with the later of its cells, whose column then follows from it. */
#include "../build/builder.h"
#include "parts.h"

/* The first byte of a cell has a bit for each side with such a link, and then these. */
enum {
    KIND_SHIFT = 4,
    ZONE_SHIFT = 6,
    LEAST_CELL_SIZE = 5
};

static void put_cell(ddn_writer *writer, const ddn_cell *cells, int32_t index) {
    const ddn_cell *cell = &cells[index];
    int32_t sides = 0;
    for (int32_t side = 0; side < 4; side++)
        sides |= (cell->links[side] >= 0 && cell->links[side] < index) << side;
    ddn_put_byte(writer,
                 (uint8_t)(sides | ddn_kind(cell) << KIND_SHIFT | ddn_zone(cell) << ZONE_SHIFT));

    const ddn_cell *from = NULL;
    for (int32_t side = 0; side < 4; side++) {
        if (!(sides >> side & 1))
            continue;
        ddn_put_number(writer, index - cell->links[side]);
        from = &cells[cell->links[side]];
    }
    if (!from) {
        ddn_put_number(writer, cell->x);
        ddn_put_number(writer, cell->z);
    }
    ddn_put_number(writer, cell->floor - (from ? from->floor : 0));
    ddn_put_number(writer, 2 * cell->height + ((cell->traits & DDN_LOOP) != 0));

    int32_t corners = 0;
    for (int32_t corner = 0; corner < 4; corner++)
        corners |= ddn_corner_rise(cell, corner) << 4 * corner;
    ddn_put_number(writer, corners);
}

void ddn_put_cells(ddn_writer *writer, const digdun_dungeon *dungeon) {
    ddn_put_number(writer, dungeon->cells.count);
    for (int32_t index = 0; index < dungeon->cells.count; index++)
        put_cell(writer, dungeon->cells.items, index);
}

/* Links that contradict each other are left for the check of the structure to find. */
static void take_cell(ddn_reader *reader, digdun_dungeon *dungeon) {
    const ddn_cell *cells = dungeon->cells.items;
    const int32_t index = dungeon->cells.count;
    const int32_t first = (int32_t)ddn_take_fixed(reader, 1, "a cell");
    ddn_cell cell = {.links = {DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE}};
    ddn_place place = {0, 0};
    int32_t floor = 0;
    for (int32_t side = 0; side < 4; side++) {
        if (!(first >> side & 1))
            continue;
        cell.links[side] = index - ddn_take_number(reader, 1, index, "the reach of a link");
        if (!ddn_reading(reader))
            return;
        place = ddn_offset(ddn_place_of(&cells[cell.links[side]]), side, -1, 0);
        floor = cells[cell.links[side]].floor;
    }
    if (first % (1 << KIND_SHIFT) == 0) {
        place.x = ddn_take_number(reader, -DDN_FARTHEST_COLUMN, DDN_FARTHEST_COLUMN, "a cell's x");
        place.z = ddn_take_number(reader, -DDN_FARTHEST_COLUMN, DDN_FARTHEST_COLUMN, "a cell's z");
    }
    if (ddn_max(ddn_abs(place.x), ddn_abs(place.z)) > DDN_FARTHEST_COLUMN)
        ddn_refuse(reader, "cell %d lies outside the world", index);
    cell.floor = floor + ddn_take_number(reader, -DDN_FARTHEST_STEP - floor,
                                         DDN_FARTHEST_STEP - floor, "a cell's rise");
    const int32_t height_and_loop =
        ddn_take_number(reader, 0, 2 * UINT8_MAX + 1, "a cell's height");

    cell.x = place.x;
    cell.z = place.z;
    cell.height = (uint8_t)(height_and_loop / 2);
    cell.traits = (uint8_t)(ddn_traits(first >> KIND_SHIFT & 3, first >> ZONE_SHIFT) |
                            (height_and_loop & 1 ? DDN_LOOP : 0));
    cell.corners = (uint16_t)ddn_take_number(reader, 0, UINT16_MAX, "a cell's corners");
    ddn_restore_cell(dungeon, cell);
}

void ddn_take_cells(ddn_reader *reader, digdun_dungeon *dungeon) {
    const int32_t count = ddn_take_count(reader, DIGDUN_MAX_CELLS, LEAST_CELL_SIZE, "cells");
    ddn_got_memory(reader, DDN_RESERVE(reader->memory, dungeon->cells, count));
    while (dungeon->cells.count < count && ddn_reading(reader))
        take_cell(reader, dungeon);
}
