#include "drawn_floor.h"

#include "../drawing/legend.h"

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
