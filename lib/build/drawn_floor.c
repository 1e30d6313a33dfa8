#include "drawn_floor.h"

#include "../drawing/legend.h"

static void link_cells(ddn_drawn_cell *cells, int32_t cell, int32_t side, int32_t other) {
    if (other == DIGDUN_NONE)
        return;
    cells[cell].links[side] = (int16_t)other;
    cells[other].links[ddn_opposite(side)] = (int16_t)cell;
    cells[cell].is_shaft |= cells[cell].level < cells[other].level;
    cells[other].is_shaft |= cells[other].level < cells[cell].level;
}

/* No floor lies on a drawing's edge. */
ddn_drawn_floor ddn_read_drawn_floor(const ddn_settings *settings, const digdun_unit *unit,
                                     const ddn_unit_plan *plan, ddn_drawn_cell *cells,
                                     int32_t *numbers) {
    const ddn_drawing drawing = plan->floor;
    ddn_drawn_floor floor = {cells, .box = {drawing.width, drawing.depth, 0, 0},
                             .lowest_level = INT32_MAX};
    for (int32_t z = 0; z < drawing.depth; z++) {
        for (int32_t x = 0; x < drawing.width; x++) {
            const int32_t at = ddn_plan_column(plan, x, z);
            const int32_t level = ddn_plan_level(plan, x, z);
            numbers[at] = level < 0 ? DIGDUN_NONE : floor.count++;
            if (level < 0)
                continue;
            cells[numbers[at]] =
                (ddn_drawn_cell){{DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE, DIGDUN_NONE},
                                 (uint8_t)x,
                                 (uint8_t)z,
                                 (uint8_t)level,
                                 plan->door_sides[at],
                                 false,
                                 drawing.text[at]};
            link_cells(cells, numbers[at], DIGDUN_WEST, numbers[at - 1]);
            link_cells(cells, numbers[at], DIGDUN_NORTH, numbers[ddn_plan_column(plan, x, z - 1)]);
            floor.box = ddn_box_around(floor.box, (ddn_box){x, z, x, z});
            floor.lowest_level = ddn_min(floor.lowest_level, level);
            floor.highest_level = ddn_max(floor.highest_level, level);
        }
    }
    floor.height = unit->height > 0 ? unit->height : floor.highest_level + settings->world.headroom;
    return floor;
}

bool ddn_add_letter(ddn_build *build, int32_t cell, char letter, ddn_pose pose) {
    ddn_marker marker = {
        .cell = cell,
        .variant = (uint32_t)(ddn_random_word(&build->random) >> 32),
        .offset = {DDN_MARKER_PARTS / 2, 0, DDN_MARKER_PARTS / 2},
        .tag = (uint16_t)(DDN_FIRST_LETTER_TAG + letter - 'A'),
        .kind = DIGDUN_MARKER_CUSTOM,
        .mount = DIGDUN_MOUNT_FLOOR,
        .facing = (uint8_t)ddn_posed_side(pose, DIGDUN_NORTH),
    };
    return DDN_PUSH(&build->dungeon->memory, build->dungeon->markers, marker);
}

/* Takes everything by value, since the stores could otherwise alias it. */
static void copy_floor(ddn_cell *cells, int32_t first, const ddn_drawn_cell *drawn, int32_t count,
                       ddn_pose pose, ddn_cell base) {
    const ddn_place east = ddn_posed_place(pose, 1, 0);
    const ddn_place south = ddn_posed_place(pose, 0, 1);
    const ddn_place per_x = {east.x - pose.origin.x, east.z - pose.origin.z};
    const ddn_place per_z = {south.x - pose.origin.x, south.z - pose.origin.z};
    int32_t drawn_sides[4];
    for (int32_t side = 0; side < 4; side++)
        drawn_sides[ddn_posed_side(pose, side)] = side;
    for (ddn_cell *cell = cells + first; cell < cells + first + count; cell++, drawn++) {
        cell->x = base.x + drawn->x * per_x.x + drawn->z * per_z.x;
        cell->z = base.z + drawn->x * per_x.z + drawn->z * per_z.z;
        cell->floor = base.floor + drawn->level;
        for (int32_t side = 0; side < 4; side++) {
            const int32_t link = drawn->links[drawn_sides[side]];
            cell->links[side] = link < 0 ? link : first + link;
        }
        cell->corners = 0;
        cell->height = (uint8_t)(base.height - drawn->level);
        cell->traits = base.traits;
    }
}

void ddn_add_drawn_floor(ddn_build *build, const ddn_drawn_floor *drawn, ddn_pose pose,
                         int32_t floor, uint8_t traits) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t first = dungeon->cells.count;
    copy_floor(dungeon->cells.items, first, drawn->cells, drawn->count, pose,
               (ddn_cell){.x = pose.origin.x,
                          .z = pose.origin.z,
                          .floor = floor,
                          .height = (uint8_t)drawn->height,
                          .traits = traits});
    dungeon->cells.count += drawn->count;
    const ddn_box box = ddn_posed_box(pose, drawn->box);
    ddn_extend(&dungeon->extent, box, floor + drawn->lowest_level, floor + drawn->height);
    if (drawn->highest_level == drawn->lowest_level)
        return;
    ddn_extend(&dungeon->extent, box, floor + drawn->highest_level, floor + drawn->height);
    for (int32_t cell = 0; cell < drawn->count; cell++) {
        if (drawn->cells[cell].is_shaft)
            ddn_list_shaft(build, first + cell);
    }
}

bool ddn_add_drawn_fittings(digdun_dungeon *dungeon, const ddn_drawn_cell *drawn, int32_t count,
                            ddn_pose pose, int32_t first) {
    for (int32_t cell = first; cell < first + count; cell++, drawn++) {
        const int32_t ground = ddn_drawn_ground(drawn->character);
        if (ground != DIGDUN_GROUND_DRY) {
            if (!ddn_open_grounds(dungeon))
                return false;
            dungeon->grounds.items[cell] = (uint8_t)ground;
        } else if (ddn_is_drawn_door(drawn->character)) {
            const int32_t side = ddn_posed_side(pose, drawn->door_side);
            const digdun_barrier door = {cell, dungeon->cells.items[cell].links[side], side,
                                         drawn->character == 's' ? DIGDUN_BARRIER_SECRET
                                                                 : DIGDUN_BARRIER_DOOR};
            if (!DDN_PUSH(&dungeon->memory, dungeon->barriers, door))
                return false;
        }
    }
    return true;
}
