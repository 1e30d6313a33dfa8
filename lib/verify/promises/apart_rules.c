/* Landmarks meet neither each other nor a unit that is to stay as drawn. Each is stood in for by a
 * cell in its north-west column, so that they are sorted and searched as cells are. */
#include "../../methods/prefab/rules/laid_drawing.h"
#include "../place_order.h"
#include "finishing_rules.h"

typedef struct volume {
    digdun_rect area;
    int32_t floor, ceiling;
    int32_t landmark; /* the one it is, if any */
} volume;

static int32_t met_in_column(const ddn_inspection *corners, const volume *air, ddn_place corner) {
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

/* The anchor of a landmark that meets this air, or DIGDUN_NONE. */
static int32_t anchor_met(const ddn_inspection *corners, int32_t widest, volume air) {
    for (int32_t z = air.area.z - widest; z <= air.area.z + air.area.depth; z++) {
        for (int32_t x = air.area.x - widest; x <= air.area.x + air.area.width; x++) {
            int32_t met = met_in_column(corners, &air, (ddn_place){x, z});
            if (met != DIGDUN_NONE)
                return corners->dungeon->landmarks.items[met].record.anchor;
        }
    }
    return DIGDUN_NONE;
}

static digdun_status verify_apart(const ddn_inspection *inspection, const ddn_inspection *corners,
                                  int32_t widest) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->landmarks.count; i++) {
        const digdun_landmark *own = &dungeon->landmarks.items[i].record;
        int32_t met = anchor_met(corners, widest, (volume){own->area, own->floor, own->ceiling, i});
        if (met != DIGDUN_NONE)
            return ddn_broken(inspection, "apart", own->anchor,
                              "anchors a landmark that meets that of cell %d", met);
    }
    for (int32_t i = 0; i < dungeon->placements.count; i++) {
        const digdun_placement *laid = &dungeon->placements.items[i].record;
        const digdun_unit *unit = &ddn_inspected_unit(inspection, i)->record;
        if (unit->dress)
            continue;
        int32_t met = anchor_met(corners, widest,
                                 (volume){laid->area, laid->floor, laid->ceiling, DIGDUN_NONE});
        if (met != DIGDUN_NONE)
            return ddn_broken(inspection, "dress", met,
                              "anchors a landmark that meets unit %s, which has dress off",
                              unit->name);
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_landmarks_apart(const ddn_inspection *inspection) {
    int32_t count = inspection->dungeon->landmarks.count;
    if (count == 0)
        return DIGDUN_OK;
    size_t size = (sizeof(ddn_cell) + 3 * sizeof(int32_t)) * (size_t)count;
    ddn_cell *cells = ddn_allocate(inspection->memory, size);
    if (!cells)
        return ddn_out_of_memory(inspection->memory, inspection->error);
    int32_t widest = 0;
    for (int32_t i = 0; i < count; i++) {
        const digdun_landmark *landmark = &inspection->dungeon->landmarks.items[i].record;
        cells[i] = (ddn_cell){.x = landmark->area.x,
                              .z = landmark->area.z,
                              .floor = landmark->floor,
                              .height = (uint8_t)(landmark->ceiling - landmark->floor)};
        widest = ddn_max(widest, landmark->area.width);
    }
    ddn_inspection corners = {.dungeon = inspection->dungeon, .cells = cells, .count = count};
    corners.by_place = (int32_t *)(cells + count);
    corners.distance = corners.by_place + count;
    corners.queue = corners.distance + count;
    ddn_sort_by_place(&corners);
    digdun_status status = verify_apart(inspection, &corners, widest);
    ddn_release(inspection->memory, cells, size);
    return status;
}
