#include "finishing.h"

#include "../../build/barriers.h"
#include "../../build/builder.h"
#include "../../build/poses.h"
#include "../../options/drawing.h"

static int32_t uses_allowed(const ddn_units *units) {
    int64_t uses = 0;
    for (int32_t index = 0; index < units->count; index++) {
        const digdun_unit *unit = &units->items[index].record;
        if (unit->group == DIGDUN_GROUP_ROOM)
            uses += ddn_is_single_role(unit->role) ? 1
                    : unit->max_uses > 0           ? unit->max_uses
                                                   : DIGDUN_MAX_CELLS;
    }
    return uses < DIGDUN_MAX_CELLS ? (int32_t)uses : DIGDUN_MAX_CELLS;
}

digdun_status ddn_close_drawn_rooms(ddn_build *build) {
    digdun_dungeon *dungeon = build->dungeon;
    const int32_t wanted =
        ddn_min((dungeon->rooms.count * build->settings->rooms.drawn_percent + 50) / 100,
                uses_allowed(&build->settings->units));
    if ((dungeon->grounds.count > 0 && !ddn_open_grounds(dungeon)) || !ddn_order_barriers(build))
        return ddn_no_memory(build);
    return ddn_add_tally(build, DDN_TALLY_DRAWN_ROOMS, wanted,
                         ddn_min(dungeon->placements.count, wanted));
}

/* The side by which a placement's cell leads out of it, from `side` on, or 4. */
static int32_t side_out(const digdun_dungeon *dungeon, const digdun_placement *unit, int32_t cell,
                        int32_t side) {
    while (side < 4 && ddn_in_range(ddn_linked_or_self(dungeon->cells.items, cell, side),
                                    unit->first_cell, unit->cell_count))
        side++;
    return side;
}

int32_t ddn_entrance_of(const digdun_dungeon *dungeon, int32_t placement) {
    const digdun_placement *unit = &dungeon->placements.items[placement].record;
    int32_t cell = unit->first_cell;
    for (; cell + 1 < unit->first_cell + unit->cell_count; cell++) {
        const int32_t side = side_out(dungeon, unit, cell, 0);
        /* The middle of a wide door, where its passage begins. */
        if (side < 4 &&
            dungeon->cells.items[dungeon->cells.items[cell].links[side]].links[side] != DIGDUN_NONE)
            break;
    }
    return cell;
}

static ddn_pose pose_of(const digdun_placement *unit, ddn_drawing drawing) {
    ddn_pose pose = {.turns = unit->turn / 90, .mirrored = unit->mirrored};
    const ddn_box box = ddn_posed_box(pose, (ddn_box){0, 0, drawing.width - 1, drawing.depth - 1});
    pose.origin = (ddn_place){unit->area.x - box.west, unit->area.z - box.north};
    return pose;
}

static bool add_door(digdun_dungeon *dungeon, int32_t placement, int32_t cell, ddn_box columns,
                     int32_t side) {
    const ddn_cell *behind = &dungeon->cells.items[cell];
    const digdun_door door = {placement,
                              columns.west,
                              columns.north,
                              behind->floor,
                              1 + columns.east - columns.west + columns.south - columns.north,
                              side,
                              behind->links[side] == DIGDUN_NONE ? DIGDUN_NONE
                                                                 : dungeon->doors.count};
    return DDN_PUSH(&dungeon->memory, dungeon->doors, door);
}

static bool list_outer_doors(digdun_dungeon *dungeon, int32_t placement) {
    const digdun_placement *unit = &dungeon->placements.items[placement].record;
    const ddn_drawing drawing = ddn_drawing_of(
        dungeon->settings.units.items[dungeon->placements.items[placement].unit].record.drawing);
    const ddn_pose pose = pose_of(unit, drawing);
    for (int32_t at = 0; at < drawing.width * drawing.depth; at++) {
        ddn_drawn_door door;
        if (!ddn_is_outer_door(drawing, at % drawing.width, at / drawing.width) ||
            !ddn_door_begins_at(drawing, at % drawing.width, at / drawing.width, &door))
            continue;
        const ddn_place first = {door.x, door.z};
        const ddn_place last =
            ddn_offset(first, door.facing & 1 ? DIGDUN_SOUTH : DIGDUN_EAST, door.width - 1, 0);
        const int32_t side = ddn_posed_side(pose, door.facing);
        const ddn_place behind = ddn_offset(ddn_posed_place(pose, door.x, door.z), side, -1, 0);
        ddn_column_scan scan =
            ddn_scan_column(dungeon, behind.x, behind.z, unit->floor, unit->ceiling);
        if (!add_door(dungeon, placement, ddn_scan_next(&scan),
                      ddn_posed_box(pose, ddn_box_between(first, last)), side))
            return false;
    }
    return true;
}

/* A unit that has no outer door gets one for each place where its wall was opened. */
static bool list_openings(digdun_dungeon *dungeon, int32_t placement) {
    const digdun_placement *unit = &dungeon->placements.items[placement].record;
    for (int32_t cell = unit->first_cell; cell < unit->first_cell + unit->cell_count; cell++) {
        for (int32_t side = 0; (side = side_out(dungeon, unit, cell, side)) < 4; side++) {
            if (!add_door(
                    dungeon, placement, cell,
                    ddn_box_at(ddn_offset(ddn_place_of(&dungeon->cells.items[cell]), side, 1, 0)),
                    side))
                return false;
        }
    }
    return true;
}

bool ddn_list_drawn_doors(digdun_dungeon *dungeon) {
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        digdun_placement *unit = &dungeon->placements.items[index].record;
        unit->first_door = dungeon->doors.count;
        if (!list_outer_doors(dungeon, index) ||
            (dungeon->doors.count == unit->first_door && !list_openings(dungeon, index)))
            return false;
        unit->door_count = dungeon->doors.count - unit->first_door;
    }
    return true;
}
