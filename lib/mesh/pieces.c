/* The shell as a list of pieces for an art kit. */
#include "lifts.h"
#include "materials.h"
#include "pools.h"
#include "trim.h"
#include "walls.h"

/* `raised` has a bit for each corner that is above the lowest. */
static void match_floor(digdun_piece *piece, uint32_t raised) {
    /* As each kind lies when it faces north. */
    static const uint32_t corners[] = {[DIGDUN_PIECE_FLOOR] = 0x0,
                                       [DIGDUN_PIECE_RAMP] = 0x3,
                                       [DIGDUN_PIECE_SIDE] = 0x1,
                                       [DIGDUN_PIECE_INNER] = 0xB,
                                       [DIGDUN_PIECE_SADDLE] = 0x5};
    for (piece->kind = 0; piece->kind < DDN_COUNT(corners); piece->kind++)
        for (piece->facing = 0; piece->facing < 4; piece->facing++)
            if (((raised | raised << 4) >> piece->facing & 15) == corners[piece->kind])
                return;
}

static void add_floor(ddn_piece_list *list, const ddn_span *span) {
    int32_t lowest = INT32_MAX;
    int32_t highest = INT32_MIN;
    for (int32_t corner = 0; corner < 4; corner++) {
        lowest = ddn_min(lowest, ddn_span_ground(span, corner));
        highest = ddn_max(highest, ddn_span_ground(span, corner));
    }
    uint32_t raised = 0;
    bool uneven = false;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t ground = ddn_span_ground(span, corner);
        raised |= (uint32_t)(ground > lowest) << corner;
        uneven |= ground > lowest && ground < highest;
    }
    digdun_piece piece = {.kind = DIGDUN_PIECE_UNEVEN, .material = ddn_floor_material(span)};
    if (!uneven)
        match_floor(&piece, raised);
    if (raised != 0 && list->mesher->dungeon->settings.leveling.slope == DIGDUN_VIA_STAIRS)
        piece.material = DIGDUN_MATERIAL_STEPS;
    if (ddn_span_is_wet(list->mesher->dungeon, span))
        piece.material = ddn_pool_material(ddn_ground_of_span(list->mesher->dungeon, span));
    ddn_add_piece(list, span, ddn_point_by_side(span->place, 0, 0.5, 0.5, lowest), highest - lowest,
                  piece);
}

/* One piece for each material. Above a wall that ends under a slope is that floor piece's flank. */
static void add_wall(ddn_piece_list *list, const ddn_span *span, int32_t side,
                     const ddn_wall *wall) {
    const int32_t head = ddn_min(ddn_min(wall->head[0], wall->head[1]), span->top);
    const int32_t lip = span->floor + span->lip;
    for (int32_t foot = ddn_min(wall->foot[0], wall->foot[1]); foot < head;) {
        const int32_t end = foot < lip ? ddn_min(lip, head) : head;
        ddn_add_piece(list, span, ddn_point_by_side(span->place, side, 0.5, 0, foot), end - foot,
                      (digdun_piece){.kind = DIGDUN_PIECE_WALL,
                                     .facing = ddn_opposite(side),
                                     .material = ddn_wall_material(span, foot)});
        foot = end;
    }
}

static void add_span(ddn_piece_list *list, const ddn_span *span) {
    const digdun_dungeon *dungeon = list->mesher->dungeon;
    add_floor(list, span);
    for (int32_t side = 0; side < 4; side++) {
        ddn_wall wall;
        ddn_lift lift;
        for (ddn_wall_scan scan = ddn_scan_walls(&list->mesher->air, span, side, DDN_UNVAULTED);
             ddn_next_wall(&scan, &wall);)
            add_wall(list, span, side, &wall);
        if (ddn_find_lift(dungeon, span, side, &lift))
            ddn_add_piece(
                list, span, ddn_point_by_side(span->place, side, 0.5, 0, lift.foot),
                lift.head - lift.foot,
                (digdun_piece){.kind = DIGDUN_PIECE_LIFT,
                               .facing = ddn_opposite(side),
                               .material = ddn_lift_material(dungeon->settings.leveling.lift)});
    }
    if (!(span->traits & DDN_SPAN_OPEN_SKY))
        ddn_add_piece(
            list, span, ddn_point_by_side(span->place, 0, 0.5, 0.5, span->top), 0,
            (digdun_piece){.kind = DIGDUN_PIECE_CEILING, .material = DIGDUN_MATERIAL_CEILING});
    if (list->mesher->lists_trim)
        ddn_add_trim(list, span);
}

int32_t digdun_list_pieces(const digdun_mesher *mesher, int32_t chunk, digdun_piece *records,
                           int32_t capacity, uint32_t record_size) {
    if (!mesher || capacity < 0 || (capacity > 0 && (!records || record_size == 0)))
        return 0;
    ddn_piece_list list = {mesher, records, capacity, 0, record_size};
    const ddn_chunks *chunks = &mesher->chunks;
    const ddn_chunk_range range = ddn_chunks_meant(mesher, chunk);
    const int32_t end = ddn_first_member(chunks, range.end);
    for (int32_t at = ddn_first_member(chunks, range.first); at < end; at++)
        add_span(&list, &mesher->air.spans.items[chunks->members.items[at]]);
    return list.count;
}
