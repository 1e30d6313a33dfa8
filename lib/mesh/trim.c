#include "trim.h"

#include "materials.h"
#include "pools.h"
#include "visible/doorways.h"

static void add_frame(ddn_piece_list *list, const ddn_span *span, int32_t side) {
    const digdun_dungeon *dungeon = list->mesher->dungeon;
    if (!ddn_has_leaf(dungeon, span, side))
        return;
    const ddn_doorway way = ddn_doorway_of(list->mesher, ddn_barrier_at(dungeon, span->cell, side));
    if (way.kind == DIGDUN_BARRIER_DOOR)
        ddn_add_piece(
            list, span, ddn_point_by_side(span->place, side, 0.5, 0, way.sill), way.top - way.sill,
            (digdun_piece){
                .kind = DIGDUN_PIECE_FRAME, .facing = side, .material = DIGDUN_MATERIAL_FRAME});
}

/* Whether a column has air at one of its corners for the step above a height. */
static bool is_open_at(const ddn_air *air, ddn_place place, int32_t corner, int32_t height) {
    const ddn_span *span = ddn_span_reaching(air, place, height + 1);
    if (!span)
        span = ddn_topmost_span(air, place);
    return span && ddn_span_ground(span, corner) <= height &&
           height < ddn_span_eaves(span, DDN_UNVAULTED);
}

/* A corner piece belongs to the span that it points into, so only one lists it. */
static int32_t corner_kind(const ddn_air *air, const ddn_span *span, int32_t corner,
                           int32_t height) {
    const int32_t before = ddn_anticlockwise(corner);
    const bool open_before =
        is_open_at(air, ddn_offset(span->place, before, 1, 0), corner + 1, height);
    const bool open_after =
        is_open_at(air, ddn_offset(span->place, corner, 1, 0), corner + 3, height);
    if (!open_before && !open_after)
        return DIGDUN_PIECE_INNER_CORNER;
    return open_before && open_after &&
                   !is_open_at(air, ddn_offset(span->place, before, 1, 1), corner + 2, height)
               ? DIGDUN_PIECE_OUTER_CORNER
               : DIGDUN_NONE;
}

/* One piece for each run of steps with the same kind and material. */
static void add_corners(ddn_piece_list *list, const ddn_span *span, int32_t corner) {
    const ddn_air *air = &list->mesher->air;
    for (int32_t foot = ddn_span_ground(span, corner), head; foot < span->top; foot = head) {
        const digdun_piece piece = {.kind = corner_kind(air, span, corner, foot),
                                    .facing = ddn_clockwise(corner),
                                    .material = ddn_wall_material(span, foot)};
        head = foot + 1;
        while (head < span->top && corner_kind(air, span, corner, head) == piece.kind &&
               ddn_wall_material(span, head) == piece.material)
            head++;
        if (piece.kind != DIGDUN_NONE)
            ddn_add_piece(list, span, ddn_point_by_side(span->place, corner, 0, 0, foot),
                          head - foot, piece);
    }
}

static void add_pool(ddn_piece_list *list, const ddn_span *span) {
    const digdun_dungeon *dungeon = list->mesher->dungeon;
    const bool is_lava = ddn_holds_lava(dungeon, span->cell);
    const int32_t liquid = is_lava ? DIGDUN_MATERIAL_LAVA
                           : ddn_ground(dungeon, span->cell) == DIGDUN_GROUND_WATER
                               ? DIGDUN_MATERIAL_SHALLOWS
                               : DIGDUN_MATERIAL_DEEP;
    ddn_add_piece(list, span,
                  ddn_point_by_side(span->place, 0, 0.5, 0.5, span->floor - DDN_POOL_SURFACE / 100),
                  0, (digdun_piece){.kind = DIGDUN_PIECE_POOL, .material = liquid});
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_pool_may_reach(dungeon, span->cell, side);
        if (next == DIGDUN_NONE || ddn_ground(dungeon, next) == DIGDUN_GROUND_DRY)
            ddn_add_piece(list, span, ddn_point_by_side(span->place, side, 0.5, 0, span->floor), 0,
                          (digdun_piece){.kind = DIGDUN_PIECE_BANK,
                                         .facing = ddn_opposite(side),
                                         .material = ddn_bed_material(is_lava)});
    }
}

void ddn_add_trim(ddn_piece_list *list, const ddn_span *span) {
    for (int32_t side = 0; side < 4 && span->fixtures >> DDN_HAS_BARRIER & 1; side++)
        add_frame(list, span, side);
    for (int32_t corner = 0; corner < 4; corner++)
        add_corners(list, span, corner);
    if (ddn_span_is_wet(list->mesher->dungeon, span))
        add_pool(list, span);
}
