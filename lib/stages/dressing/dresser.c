#include "dresser.h"

#include "../../dungeon/corners.h"
#include "../as_drawn.h"
#include "../leveling.h"

static void note_shapes(const ddn_dresser *dresser) {
    enum {
        END = DIGDUN_WHERE_DEAD_END,
        TURN = DIGDUN_WHERE_CORNER,
        FORK = DIGDUN_WHERE_JUNCTION
    };
    static const uint8_t by_sides[16] = {0,   END,  END, TURN, END,  0,    TURN, FORK,
                                         END, TURN, 0,   FORK, TURN, FORK, FORK, FORK};
    static const struct {
        int32_t own, shapes;
    } by_kind[4] = {
        [DIGDUN_CELL_CORRIDOR] = {DDN_ANY_CELL | DIGDUN_WHERE_CORRIDOR, END | TURN | FORK},
        [DIGDUN_CELL_ROOM] = {DDN_ANY_CELL | DIGDUN_WHERE_ROOM, END | TURN},
        [DIGDUN_CELL_HUB] = {DDN_ANY_CELL | DIGDUN_WHERE_HUB, END | TURN},
        [DIGDUN_CELL_DOOR] = {DDN_ANY_CELL, 0},
    };
    const ddn_build *build = dresser->build;
    const ddn_cell *cells = build->dungeon->cells.items;
    const int32_t count = build->dungeon->cells.count;
    for (int32_t cell = 0; cell < count; cell++) {
        const int32_t kind = ddn_kind(&cells[cell]);
        dresser->facts[cell] = by_kind[kind].own |
                               (by_kind[kind].shapes & by_sides[ddn_linked_sides(&cells[cell])]) |
                               (cells[cell].corners != 0) * DDN_UNEVEN;
    }
    for (int32_t index = 0; index < build->shafts->count; index++) {
        const int32_t shaft = build->shafts->items[index];
        if (!(dresser->facts[shaft] & DDN_UNEVEN) && !ddn_is_plain_ground(build, shaft))
            dresser->facts[shaft] |= DDN_UNEVEN;
    }
}

static void note_range(const ddn_dresser *dresser, int32_t first, int32_t count, int32_t fact) {
    for (int32_t cell = first; cell < first + count; cell++)
        dresser->facts[cell] |= fact;
}

static int32_t facts_of(const ddn_marker *marker) {
    return (marker->mount == DIGDUN_MOUNT_FLOOR ? DDN_TAKEN : 0) |
           (marker->kind == DIGDUN_MARKER_PILLAR ? DDN_WITH_PILLAR : 0) |
           (marker->kind == DIGDUN_MARKER_TREASURE ? DDN_WITH_TREASURE : 0) |
           (marker->kind == DIGDUN_MARKER_LIGHT ? DDN_WITH_LIGHT : 0);
}

static void note_lists(const ddn_dresser *dresser) {
    const digdun_dungeon *dungeon = dresser->build->dungeon;
    ddn_flag_occupied(dungeon, dresser->facts, DDN_TAKEN);
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++)
        dresser->facts[cell] |= dungeon->grounds.items[cell] > DIGDUN_GROUND_WATER ? DDN_TAKEN : 0;
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        dresser->facts[dungeon->barriers.items[index].from] |= DDN_TAKEN;
    for (int32_t index = 0; index < dungeon->markers.count; index++) {
        const ddn_marker *marker = &dungeon->markers.items[index];
        dresser->facts[marker->cell] |= facts_of(marker);
    }
    for (int32_t index = 0; index < dungeon->placements.count; index++) {
        const digdun_placement *placement = &dungeon->placements.items[index].record;
        if (ddn_stays_as_drawn(dungeon, index))
            note_range(dresser, placement->first_cell, placement->cell_count, DDN_AS_DRAWN);
    }
    for (int32_t index = 0; index < dungeon->regions.count; index++) {
        const digdun_room *room = &dungeon->rooms.items[dungeon->regions.items[index].room].record;
        if (dungeon->regions.items[index].special)
            note_range(dresser, room->first_cell, room->cell_count, DIGDUN_WHERE_SPECIAL);
    }
}

static digdun_status note_safe_distance(ddn_dresser *dresser) {
    ddn_build *build = dresser->build;
    for (int32_t index = 0; index < build->dungeon->starts.count; index++) {
        int32_t count = ddn_walk_nearby(&dresser->nearby, build->dungeon->starts.items[index].cell,
                                        build->settings->dressing.safe_distance);
        while (count > 0)
            dresser->facts[dresser->nearby.reached[--count]] |= DDN_NEAR_START;
        DDN_TRY(ddn_tick(build, 0, 0, 1));
    }
    return DIGDUN_OK;
}

/* Only users' rules care where on the route a cell lies. */
static void note_route(const ddn_dresser *dresser) {
    const ddn_indices *route = &dresser->build->dungeon->route;
    const ddn_route_survey *survey = dresser->survey;
    if (dresser->build->settings->marker_rules.count == 0)
        return;
    for (int32_t place = survey->first_common + 1;
         place <= ddn_min(survey->last_common, route->count - 2); place++)
        dresser->facts[route->items[place]] |=
            ddn_cell_is_chokepoint(&survey->way, place) ? DIGDUN_WHERE_CHOKEPOINT : 0;
    for (int32_t place = 0; place < route->count; place++)
        dresser->facts[route->items[place]] |= DIGDUN_WHERE_ROUTE;
    ddn_flag_beside_route(dresser->build->dungeon, dresser->facts, DDN_BESIDE_ROUTE);
    for (int32_t cell = 0; cell < dresser->build->dungeon->cells.count; cell++) {
        if ((dresser->facts[cell] & (DIGDUN_WHERE_ROOM | DDN_BESIDE_ROUTE)) == DIGDUN_WHERE_ROOM)
            dresser->facts[cell] |= DIGDUN_WHERE_SIDE_ROOM;
    }
}

digdun_status ddn_dresser_open(ddn_dresser *dresser, ddn_build *build,
                               const ddn_route_survey *survey) {
    *dresser = (ddn_dresser){.build = build, .survey = survey};
    dresser->facts = ddn_scratch_take(build->scratch, build->dungeon->cells.count);
    if (!dresser->facts || !ddn_nearby_open(&dresser->nearby, build))
        return ddn_no_memory(build);
    note_shapes(dresser);
    note_lists(dresser);
    note_route(dresser);
    return note_safe_distance(dresser);
}

void ddn_dresser_close(const ddn_dresser *dresser) {
    ddn_nearby_close(&dresser->nearby);
    ddn_scratch_discard(dresser->build->scratch, dresser->facts);
}

ddn_marker ddn_floor_marker(ddn_dresser *dresser, int32_t cell, int32_t kind, int32_t tag) {
    const ddn_cell *own = &dresser->build->dungeon->cells.items[cell];
    const uint64_t draw = ddn_random_word(&dresser->build->random);
    return (ddn_marker){
        .cell = cell,
        .variant = (uint32_t)(draw >> 32),
        .offset = {DDN_MARKER_PARTS / 2,
                   (int16_t)(ddn_twice_middle_rise(own) * DDN_MARKER_PARTS / 2),
                   DDN_MARKER_PARTS / 2},
        .tag = (uint16_t)tag,
        .kind = (uint8_t)kind,
        .mount = DIGDUN_MOUNT_FLOOR,
        .facing = (uint8_t)ddn_next_side_among(ddn_linked_sides(own), (int32_t)(draw & 3)),
    };
}

digdun_status ddn_add_marker(ddn_dresser *dresser, ddn_marker marker) {
    digdun_dungeon *dungeon = dresser->build->dungeon;
    dresser->facts[marker.cell] |= facts_of(&marker);
    return DDN_PUSH(&dungeon->memory, dungeon->markers, marker) ? DIGDUN_OK
                                                                : ddn_no_memory(dresser->build);
}
