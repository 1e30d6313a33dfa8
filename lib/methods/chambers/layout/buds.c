#include "buds.h"

/* A door is kept from corners, unless its wall is too short for that. */
static bool suits_door(const ddn_cell *cells, int32_t cell, int32_t side) {
    int32_t straight = 0;
    bool is_short = false;
    for (int32_t turn = 1; turn < 4; turn += 2) {
        const int32_t next = cells[cell].links[(side + turn) & 3];
        if (next == DIGDUN_NONE)
            continue;
        if (cells[next].links[side] != DIGDUN_NONE)
            return false;
        straight++;
        is_short = cells[next].links[(side + turn) & 3] == DIGDUN_NONE;
    }
    return straight == 2 || is_short;
}

static bool list_walls(ddn_growth *growth) {
    const digdun_dungeon *dungeon = growth->build->dungeon;
    const digdun_room *room = &dungeon->rooms.items[dungeon->rooms.count - 1].record;
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t cell = room->first_cell; cell < room->first_cell + room->cell_count; cell++) {
        for (uint32_t sides = ~ddn_linked_sides(&cells[cell]) & 15; sides != 0;
             sides &= sides - 1) {
            const ddn_bud bud = {cell, DIGDUN_NONE, (uint8_t)ddn_lowest_bit(sides), 0};
            if (suits_door(cells, cell, bud.side) &&
                (!DDN_PUSH(growth->build->memory, *growth->walls, 4 * cell + bud.side) ||
                 !DDN_PUSH(growth->build->memory, growth->buds, bud)))
                return false;
        }
    }
    return true;
}

static bool list_buds(ddn_growth *growth, const ddn_chamber_plan *plan) {
    const ddn_drawn_room *room = plan->stand.room;
    if (!room)
        return list_walls(growth);
    for (int16_t way = 0; ddn_is_passed_through(room) && way < room->gateway_count; way++) {
        const ddn_bud bud = {growth->stands.count, way,
                             (uint8_t)ddn_posed_side(plan->stand.pose, room->gateways[way].facing),
                             0};
        if (&room->gateways[way] != plan->way &&
            !DDN_PUSH(growth->build->memory, growth->buds, bud))
            return false;
    }
    return DDN_PUSH(growth->build->memory, growth->stands, plan->stand);
}

ddn_passage ddn_passage_at(const ddn_growth *growth, ddn_bud bud) {
    const ddn_cell *cells = growth->build->dungeon->cells.items;
    if (bud.way == DIGDUN_NONE)
        return ddn_passage_from(&cells[bud.owner], bud.side);
    const ddn_stand *stand = &growth->stands.items[bud.owner];
    const ddn_mouth mouth = ddn_mouth_of(stand, &stand->room->gateways[bud.way]);
    const int32_t zone = stand->room->unit->role == DIGDUN_ROLE_HUB
                             ? mouth.side
                             : ddn_zone(&cells[stand->first_cell]);
    return (ddn_passage){mouth.last, mouth.side, mouth.floor, .traits = ddn_traits(0, zone)};
}

digdun_status ddn_add_first_chamber(ddn_growth *growth, ddn_chamber_plan *plan) {
    int32_t entrance;
    DDN_TRY(ddn_pose_first_chamber(growth->build, plan));
    DDN_TRY(ddn_add_chamber(growth->build, plan, 0, 0, &entrance));
    return list_buds(growth, plan) ? DIGDUN_OK : ddn_no_memory(growth->build);
}

/* The share of passages is kept as it goes, since doors would find a place more often. */
static int32_t draw_length(const ddn_growth *growth) {
    ddn_build *build = growth->build;
    return 100 * growth->passages + 50 <=
                   build->settings->chambers.passage_percent * build->dungeon->rooms.count
               ? ddn_random_between(&build->random, 2, DDN_LONGEST_PASSAGE)
               : 1;
}

static int32_t draw_floor(ddn_build *build, const ddn_passage *passage) {
    const int32_t leeway = ddn_passage_leeway(build, passage->length);
    /* A door that is also a step is the exception. */
    if (leeway == 0 || (passage->length == 1 && ddn_random_percent(&build->random, 60)))
        return passage->from_floor;
    return ddn_clamp(passage->from_floor + ddn_random_between(&build->random, -leeway, leeway),
                     build->bounds.lowest_floor, build->bounds.highest_floor);
}

digdun_status ddn_try_bud(ddn_growth *growth, int32_t place, ddn_chamber_plan *plan, bool *fits) {
    ddn_build *build = growth->build;
    const ddn_bud bud = growth->buds.items[place];
    const ddn_stand *owner = bud.way == DIGDUN_NONE ? NULL : &growth->stands.items[bud.owner];
    ddn_passage passage = ddn_passage_at(growth, bud);
    const int32_t zone = passage.traits >> DDN_ZONE_SHIFT;
    passage.length = draw_length(growth);
    passage.floor = draw_floor(build, &passage);
    *fits = ddn_chamber_fits(build, plan, &passage) && ddn_passage_fits(build, &passage) &&
            (!owner || ddn_mouth_is_clear(build, owner, &owner->room->gateways[bud.way]));
    if (!*fits)
        return ddn_tick_in_place(build, 4);
    ddn_drop_bud(growth, place);
    int32_t entrance;
    DDN_TRY(ddn_add_chamber(build, plan, passage.floor, zone, &entrance));
    const int32_t from =
        owner ? ddn_open_gateway(build, owner, &owner->room->gateways[bud.way], zone, 0)
              : bud.owner;
    if (from == DIGDUN_NONE || !ddn_reserve_cells(build, passage.length))
        return ddn_no_memory(build);
    ddn_dig_passage(build, &passage, from, entrance);
    growth->passages += passage.length > 1;
    return list_buds(growth, plan) ? DIGDUN_OK : ddn_no_memory(build);
}
