#include "standing.h"

static ddn_place behind(const ddn_stand *stand, const ddn_gateway *way) {
    const ddn_drawn_cell *cell = &stand->room->floor.cells[way->behind];
    return ddn_posed_place(stand->pose, cell->x, cell->z);
}

ddn_box ddn_area_of_stand(const ddn_stand *stand) {
    return ddn_posed_box(stand->pose,
                         (ddn_box){0, 0, stand->room->width - 1, stand->room->depth - 1});
}

ddn_mouth ddn_mouth_of(const ddn_stand *stand, const ddn_gateway *way) {
    const int32_t side = ddn_posed_side(stand->pose, way->facing);
    return (ddn_mouth){ddn_offset(behind(stand, way), side, way->porch, 0), side,
                       stand->floor + stand->room->floor.cells[way->behind].level};
}

bool ddn_mouth_is_clear(const ddn_build *build, const ddn_stand *stand, const ddn_gateway *way) {
    const ddn_mouth mouth = ddn_mouth_of(stand, way);
    const ddn_place door = ddn_offset(behind(stand, way), mouth.side, 1, 0);
    const int32_t half = way->right;
    return ddn_bounds_allow(&build->bounds,
                            ddn_box_between(ddn_offset(door, mouth.side, 0, -half),
                                            ddn_offset(mouth.last, mouth.side, 0, half))) &&
           ddn_space_is_free(build->space,
                             ddn_box_between(ddn_offset(mouth.last, mouth.side, 1, -half - 1),
                                             ddn_offset(mouth.last, mouth.side, 1, half + 1)),
                             mouth.floor, mouth.floor + build->settings->world.headroom);
}

bool ddn_stand_fits(const ddn_build *build, const ddn_stand *stand) {
    const ddn_drawn_floor *floor = &stand->room->floor;
    return stand->floor + floor->lowest_level >= build->bounds.lowest_floor &&
           stand->floor + floor->highest_level <= build->bounds.highest_floor &&
           ddn_bounds_allow(&build->bounds, ddn_posed_box(stand->pose, floor->box)) &&
           ddn_space_is_free(build->space, ddn_area_of_stand(stand), stand->floor,
                             stand->floor + floor->height);
}

const ddn_gateway *ddn_aim_stand(ddn_build *build, ddn_stand *stand, ddn_mouth mouth) {
    const ddn_drawn_room *room = stand->room;
    const int32_t first = ddn_random_below(&build->random, room->gateway_count);
    stand->pose =
        (ddn_pose){.mirrored = room->unit->mirror ? ddn_random_below(&build->random, 2) : 0};
    for (int32_t tried = 0; tried < room->gateway_count; tried++) {
        const ddn_gateway *way = &room->gateways[(first + tried) % room->gateway_count];
        const int32_t turns = (mouth.side - ddn_posed_side(stand->pose, way->facing)) & 3;
        if (turns != 0 && !room->unit->turn)
            continue;
        stand->pose.turns = turns;
        stand->floor = 0;
        const ddn_mouth own = ddn_mouth_of(stand, way);
        stand->pose.origin = (ddn_place){mouth.last.x - own.last.x, mouth.last.z - own.last.z};
        stand->floor = mouth.floor - own.floor;
        return ddn_stand_fits(build, stand) && ddn_mouth_is_clear(build, stand, way) ? way : NULL;
    }
    return NULL;
}

static bool list_stand(ddn_build *build, const ddn_stand *stand, bool is_room) {
    digdun_dungeon *dungeon = build->dungeon;
    const ddn_drawn_room *room = stand->room;
    const ddn_placement placement = {
        .record = {.name = dungeon->settings.units.items[room->unit_index].record.name,
                   .group = DIGDUN_GROUP_ROOM,
                   .area = ddn_rect_of(ddn_area_of_stand(stand)),
                   .floor = stand->floor,
                   .ceiling = stand->floor + room->floor.height,
                   .turn = 90 * stand->pose.turns,
                   .mirrored = stand->pose.mirrored,
                   .room = is_room ? dungeon->rooms.count : DIGDUN_NONE,
                   .first_cell = stand->first_cell,
                   .cell_count = room->floor.count},
        .unit = room->unit_index};
    return DDN_PUSH(&dungeon->memory, dungeon->placements, placement) &&
           (!is_room || ddn_record_room(build, ddn_posed_box(stand->pose, room->floor.box),
                                        stand->floor + room->floor.lowest_level,
                                        placement.record.ceiling, stand->first_cell));
}

bool ddn_raise_stand(ddn_build *build, ddn_stand *stand, uint8_t traits) {
    ddn_drawn_room *room = stand->room;
    const ddn_drawn_floor *floor = &room->floor;
    if (!ddn_reserve_cells(build, floor->count))
        return false;
    stand->first_cell = build->dungeon->cells.count;
    room->owed -= room->owed > 0;
    room->left--;
    ddn_add_drawn_floor(build, floor, stand->pose, stand->floor, traits);
    ddn_space_claim(build->space, ddn_area_of_stand(stand), stand->floor,
                    stand->floor + floor->height);
    for (int32_t cell = 0; cell < floor->count; cell++) {
        if (ddn_is_letter(floor->cells[cell].character) &&
            !ddn_add_letter(build, stand->first_cell + cell, floor->cells[cell].character,
                            stand->pose))
            return false;
    }
    return ddn_add_drawn_fittings(build->dungeon, floor->cells, floor->count, stand->pose,
                                  stand->first_cell) &&
           list_stand(build, stand, (traits & DDN_KIND_MASK) == DIGDUN_CELL_ROOM);
}

static int32_t add_before(ddn_build *build, int32_t from, int32_t side, uint8_t traits) {
    const ddn_cell *origin = &build->dungeon->cells.items[from];
    const ddn_place place = ddn_offset(ddn_place_of(origin), side, 1, 0);
    const int32_t cell = ddn_add_cell(build->dungeon, place.x, place.z, origin->floor,
                                      build->settings->world.headroom, traits);
    ddn_join(build, from, side, cell);
    return cell;
}

int32_t ddn_open_gateway(ddn_build *build, const ddn_stand *stand, const ddn_gateway *way,
                         int32_t zone, uint8_t notes) {
    if (!ddn_reserve_cells(build, way->left + way->right + way->porch))
        return DIGDUN_NONE;
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t side = ddn_posed_side(stand->pose, way->facing);
    const uint8_t door = ddn_traits(DIGDUN_CELL_DOOR, zone) | notes;
    int32_t last = add_before(build, stand->first_cell + way->behind, side, door);
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const int32_t along = ddn_posed_side(stand->pose, (way->facing + turn) & 3);
        int32_t previous = last;
        for (int32_t more = turn == 1 ? way->right : way->left; more > 0; more--) {
            const int32_t next = add_before(
                build, cells[cells[previous].links[ddn_opposite(side)]].links[along], side, door);
            ddn_join(build, previous, along, next);
            previous = next;
        }
    }
    for (int32_t column = 1; column < way->porch; column++)
        last = add_before(build, last, side, ddn_traits(DIGDUN_CELL_CORRIDOR, zone) | notes);
    return last;
}
