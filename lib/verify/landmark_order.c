#include "landmark_order.h"

#include "place_order.h"

static int32_t met_in_column(const ddn_inspection *corners, const ddn_volume *air,
                             ddn_place corner) {
    ddn_column_search search = ddn_search_column(corners, corner, air->floor, air->ceiling);
    for (int32_t found = ddn_next_in_column(corners, &search); found != DIGDUN_NONE;
         found = ddn_next_in_column(corners, &search)) {
        int32_t size = corners->dungeon->landmarks.items[found].record.area.width;
        if (found != air->landmark && corner.x + size >= air->area.x &&
            corner.z + size >= air->area.z)
            return found;
    }
    return DIGDUN_NONE;
}

int32_t ddn_anchor_met(const ddn_landmark_order *order, ddn_volume air) {
    const ddn_inspection *corners = &order->corners;
    for (int32_t z = air.area.z - order->widest; z <= air.area.z + air.area.depth; z++) {
        for (int32_t x = air.area.x - order->widest; x <= air.area.x + air.area.width; x++) {
            int32_t met = met_in_column(corners, &air, (ddn_place){x, z});
            if (met != DIGDUN_NONE)
                return corners->dungeon->landmarks.items[met].record.anchor;
        }
    }
    return DIGDUN_NONE;
}

digdun_status ddn_order_landmarks(ddn_landmark_order *order, const ddn_inspection *inspection) {
    const int32_t count = inspection->dungeon->landmarks.count;
    const int32_t words = sizeof(ddn_cell) / sizeof(int32_t);
    ddn_cell *cells = count <= INT32_MAX / words
                          ? (void *)ddn_scratch_take(inspection->scratch, count * words)
                          : NULL;
    if (!cells)
        return ddn_inspection_no_memory(inspection);
    *order = (ddn_landmark_order){.corners = *inspection};
    order->corners.cells = cells;
    order->corners.count = count;
    for (int32_t i = 0; i < count; i++) {
        const digdun_landmark *landmark = &inspection->dungeon->landmarks.items[i].record;
        cells[i] = (ddn_cell){.x = landmark->area.x,
                              .z = landmark->area.z,
                              .floor = landmark->floor,
                              .height = (uint8_t)(landmark->ceiling - landmark->floor)};
        order->widest = ddn_max(order->widest, landmark->area.width);
    }
    return ddn_sort_by_place(&order->corners);
}
