#include "doorways.h"

#include "../../dungeon/crossings.h"
#include "../pools.h"
#include "boxes.h"

#define DOOR_HEIGHT 1.95 /* steps */
#define LINTEL 0.25

static const ddn_span *span_of_cell(const digdun_mesher *mesher, int32_t cell) {
    const ddn_cell *stored = &mesher->dungeon->cells.items[cell];
    return ddn_span_reaching(&mesher->air, ddn_place_of(stored), stored->floor + 1);
}

ddn_doorway ddn_doorway_of(const digdun_mesher *mesher, int32_t barrier) {
    const digdun_barrier *record = &mesher->dungeon->barriers.items[barrier];
    const ddn_cell *cells = mesher->dungeon->cells.items;
    ddn_doorway way = {.from = span_of_cell(mesher, record->from),
                       .to = span_of_cell(mesher, record->to),
                       .side = record->side,
                       .kind = record->kind};
    way.sill = ddn_span_ground(way.from, way.side);
    way.top = ddn_min(way.from->top, way.to->top);
    /* A hollow over both cells is not part of the opening. */
    if (way.from->traits & way.to->traits & DDN_SPAN_HOLLOW)
        way.top = ddn_min(ddn_ceiling(&cells[record->from]), ddn_ceiling(&cells[record->to]));
    way.lintel = way.sill + ddn_confine(way.top - way.sill - 1.25 * LINTEL, 0, DOOR_HEIGHT);
    return way;
}

bool ddn_has_leaf(const digdun_dungeon *dungeon, const ddn_span *span, int32_t side) {
    const int32_t barrier = ddn_barrier_at(dungeon, span->cell, side);
    return barrier != DIGDUN_NONE && dungeon->barriers.items[barrier].from == span->cell &&
           dungeon->barriers.items[barrier].kind != DIGDUN_BARRIER_ONE_WAY;
}

/* Two jambs, a lintel, and a panel that closes the rest of the opening. */
static void add_frame(ddn_faces *faces, const ddn_doorway *way) {
    const ddn_range upright = {way->sill - DDN_FOOTING, way->lintel};
    const ddn_block parts[] = {
        {{-0.03, DDN_JAMB}, {-0.04, 0.05}, upright},
        {{1 - DDN_JAMB, 1.03}, {-0.04, 0.05}, upright},
        {{-0.05, 1.05}, {-0.05, 0.06}, {way->lintel, way->lintel + LINTEL}},
        {{-0.02, 1.02}, {-0.015, 0.025}, {way->lintel + LINTEL, way->top + 0.02}}};
    for (int32_t part = 0; part < DDN_COUNT(parts); part++)
        ddn_add_box(faces, DIGDUN_MATERIAL_FRAME, way->from->place, way->side, parts[part]);
}

void ddn_add_frames(digdun_mesher *mesher, const ddn_span *span) {
    for (int32_t side = 0; side < 4; side++) {
        if (!ddn_has_leaf(mesher->dungeon, span, side))
            continue;
        const ddn_doorway way =
            ddn_doorway_of(mesher, ddn_barrier_at(mesher->dungeon, span->cell, side));
        if (way.kind == DIGDUN_BARRIER_DOOR)
            add_frame(&mesher->faces, &way);
    }
}
