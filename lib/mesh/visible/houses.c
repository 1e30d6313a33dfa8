/* The houses of a street: fronts of whole storeys on a plinth, under gabled roofs. */
#include "../materials.h"
#include "noise.h"
#include "visible.h"

#define LEAST_PLINTH 0.25 /* steps */
#define RIDGE 1.0         /* steps */
#define OVERHANG 0.0625   /* columns */

int32_t ddn_storeys(double ground, double eaves) {
    return ddn_max(ddn_round_down((eaves - ground - LEAST_PLINTH) / DDN_STOREY), 0);
}

/* The wall on a side of the column `from`, seen from there. Storeys count down from the eaves, so
 * that no window is cut. */
static void add_front(ddn_faces *faces, ddn_place from, int32_t side, const double *foot,
                      double eaves, int32_t plinth_material) {
    const double ground = foot[0] > foot[1] ? foot[0] : foot[1];
    const int32_t storeys = ddn_storeys(ground, eaves);
    const double plinth = eaves - storeys * DDN_STOREY;
    const ddn_point below[4] = {
        ddn_point_by_side(from, side, 0, 0, foot[0]), ddn_point_by_side(from, side, 1, 0, foot[1]),
        ddn_point_by_side(from, side, 1, 0, plinth), ddn_point_by_side(from, side, 0, 0, plinth)};
    ddn_add_face(faces, plinth_material, side, below, 4);
    const ddn_vertex above[4] = {
        {.at = below[3], .u = 0, .v = 1},
        {.at = below[2], .u = 1, .v = 1},
        {.at = ddn_point_by_side(from, side, 1, 0, eaves), .u = 1, .v = 1 - storeys / 2.0},
        {.at = ddn_point_by_side(from, side, 0, 0, eaves), .u = 0, .v = 1 - storeys / 2.0}};
    ddn_add_vertices(faces, DIGDUN_MATERIAL_FACADE, above, 4);
}

void ddn_add_house_front(digdun_mesher *mesher, const ddn_span *span, int32_t side,
                         const ddn_wall *wall) {
    const ddn_lot *house = ddn_lot_at(&mesher->lots, ddn_offset(span->place, side, 1, 0));
    double foot[2] = {wall->foot[0], wall->foot[1]};
    const int32_t lip = span->floor + span->lip;
    if (span->traits & DDN_SPAN_CHASM && wall->foot[0] < lip) {
        const ddn_point depths[4] = {ddn_point_by_side(span->place, side, 0, 0, foot[0]),
                                     ddn_point_by_side(span->place, side, 1, 0, foot[1]),
                                     ddn_point_by_side(span->place, side, 1, 0, lip),
                                     ddn_point_by_side(span->place, side, 0, 0, lip)};
        ddn_add_face(&mesher->faces, DIGDUN_MATERIAL_CHASM, side, depths, 4);
        foot[0] = foot[1] = lip;
    }
    add_front(&mesher->faces, span->place, side, foot, house->eaves,
              ddn_wall_material(span, (int32_t)foot[0]));
}

static const ddn_span *topmost_span(const digdun_mesher *mesher, const ddn_lot *lot) {
    return lot && lot->topmost != DIGDUN_NONE ? &mesher->air.spans.items[lot->topmost] : NULL;
}

/* A wall that no street sees from close by. It stays above the tunnels on both its sides. */
static void add_back(digdun_mesher *mesher, const ddn_lot *house, int32_t side) {
    const ddn_place next = ddn_offset(house->place, side, 1, 0);
    const ddn_lot *neighbour = ddn_lot_at(&mesher->lots, next);
    const ddn_span *tunnels[2] = {topmost_span(mesher, house), topmost_span(mesher, neighbour)};
    if (tunnels[1] && tunnels[1]->traits & DDN_SPAN_OPEN_SKY)
        return;
    const bool is_higher =
        neighbour && neighbour->owner != DIGDUN_NONE && neighbour->eaves > house->ground;
    double foot = is_higher ? neighbour->eaves : house->ground;
    for (int32_t at = 0; at < 2; at++)
        if (tunnels[at] && tunnels[at]->top > foot)
            foot = tunnels[at]->top;
    if (foot < house->eaves)
        add_front(&mesher->faces, next, ddn_opposite(side), (const double[]){foot, foot},
                  house->eaves, DIGDUN_MATERIAL_WALL);
}

/* Half a roof that slopes down to a side, with an underside, and the gable to its right. */
static void add_slope(digdun_mesher *mesher, ddn_place place, int32_t side, double eaves) {
    ddn_faces *faces = &mesher->faces;
    /* An overhang must not reach into a tunnel, or across a street that lies higher. */
    const ddn_span *air =
        topmost_span(mesher, ddn_lot_at(&mesher->lots, ddn_offset(place, side, 1, 0)));
    const double overhang = air && air->top > ddn_round_down(eaves - 0.25) ? 0 : OVERHANG;
    const double edge = eaves - 2 * overhang * RIDGE;
    const ddn_vertex top[4] = {
        {.at = ddn_point_by_side(place, side, 1, -overhang, edge), .u = 0, .v = 0.65},
        {.at = ddn_point_by_side(place, side, 0, -overhang, edge), .u = 1, .v = 0.65},
        {.at = ddn_point_by_side(place, side, 0, 0.5, eaves + RIDGE), .u = 1, .v = 0},
        {.at = ddn_point_by_side(place, side, 1, 0.5, eaves + RIDGE), .u = 0, .v = 0}};
    ddn_add_vertices(faces, DIGDUN_MATERIAL_ROOF, top, 4);
    const ddn_point soffit[4] = {top[1].at, top[0].at, ddn_point_by_side(place, side, 1, 0, eaves),
                                 ddn_point_by_side(place, side, 0, 0, eaves)};
    if (overhang > 0)
        ddn_add_face(faces, DIGDUN_MATERIAL_ROOF, DDN_FROM_ABOVE, soffit, 4);
    const ddn_point gable[3] = {ddn_point_by_side(place, side, 1, 1, eaves), soffit[2], top[3].at};
    ddn_add_face(faces, DIGDUN_MATERIAL_WALL, ddn_anticlockwise(side), gable, 3);
}

void ddn_add_houses(digdun_mesher *mesher, const ddn_span *span) {
    for (int32_t around = 0; around < 9; around++) {
        const ddn_place place = {span->place.x + around % 3 - 1, span->place.z + around / 3 - 1};
        const ddn_lot *house = ddn_lot_at(&mesher->lots, place);
        if (house->owner != span - mesher->air.spans.items)
            continue;
        for (int32_t side = 0; side < 4; side++)
            add_back(mesher, house, side);
        const int32_t turn = (int32_t)(ddn_noise_at(mesher, place.x, 1, place.z) & 1);
        add_slope(mesher, place, turn, house->eaves);
        add_slope(mesher, place, turn + 2, house->eaves);
    }
}
