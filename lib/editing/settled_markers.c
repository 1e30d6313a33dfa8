#include "../dungeon/corners.h"
#include "../dungeon/prop_sites.h"
#include "settling.h"

/* Bits of a cell's facts. */
enum {
    HAS_END = 1,
    HAS_KEY = 2,
    HAS_HOLLOW = 4,
    HAS_PILLAR = 8,
    FLOOR_IS_SET = 16
};

static void note_facts(const digdun_dungeon *dungeon, int32_t *facts) {
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        facts[dungeon->starts.items[index].cell] |= HAS_END;
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        facts[dungeon->goals.items[index].cell] |= HAS_END;
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        const digdun_gate *gate = &dungeon->gates.items[index];
        facts[gate->key] |= gate->kind == DIGDUN_GATE_KEY ? HAS_KEY : 0;
    }
    for (int32_t index = 0; index < dungeon->landmarks.count; index++) {
        const digdun_landmark *landmark = &dungeon->landmarks.items[index].record;
        facts[landmark->anchor] |= landmark->kind == DIGDUN_LANDMARK_HOLLOW ? HAS_HOLLOW : 0;
    }
}

/* Why a marker cannot stand on the floor, or NULL if it can. */
static const char *obstacle_to(const digdun_dungeon *dungeon, const ddn_marker *marker,
                               int32_t facts) {
    if (ddn_hazard(dungeon, marker->cell))
        return "a marker would be on unsafe ground";
    if (facts & HAS_KEY)
        return "a marker would be where a key lies";
    if (ddn_is_prop(marker) && ((facts & HAS_END) || !ddn_suits_prop(dungeon, marker->cell)))
        return "a pillar or fountain needs a flat, dry room cell with no start or goal, and room "
               "floor all round it";
    return NULL;
}

static bool keeps_mount(const digdun_dungeon *dungeon, const ddn_marker *marker, int32_t facts) {
    switch (marker->mount) {
    case DIGDUN_MOUNT_WALL:
        return dungeon->cells.items[marker->cell].links[ddn_opposite(marker->facing)] < 0;
    case DIGDUN_MOUNT_PILLAR:
        return facts & HAS_PILLAR;
    case DIGDUN_MOUNT_LANDMARK:
        return facts & HAS_HOLLOW;
    case DIGDUN_MOUNT_POOL:
        return ddn_ground(dungeon, marker->cell) == DIGDUN_GROUND_LAVA;
    default:
        return true;
    }
}

static int32_t ground_height(const ddn_cell *cell) {
    return ddn_twice_middle_rise(cell) * DDN_MARKER_PARTS / 2;
}

/* `was` is NULL for a new marker. */
static void follow_cell(ddn_marker *marker, const ddn_cell *cell, const ddn_cell *was) {
    if (was && was->corners == cell->corners && was->height == cell->height)
        return;
    int32_t height = marker->offset[1];
    if (!was || marker->mount == DIGDUN_MOUNT_FLOOR)
        height = ground_height(cell);
    else if (marker->mount == DIGDUN_MOUNT_WALL)
        height = ddn_clamp(height + ground_height(cell) - ground_height(was), 0,
                           cell->height * DDN_MARKER_PARTS);
    else if (marker->mount == DIGDUN_MOUNT_CEILING)
        height += (cell->height - was->height) * DDN_MARKER_PARTS;
    /* An offset cannot reach the ceiling of the tallest shafts. */
    marker->kind = height > INT16_MAX ? DDN_NO_MARKER : marker->kind;
    marker->offset[1] = (int16_t)ddn_min(height, INT16_MAX);
}

/* The last word on each cell's floor holds, so this goes backwards. */
static digdun_status settle_floors(const ddn_editor *editor, int32_t *facts) {
    const digdun_dungeon *dungeon = editor->dungeon;
    for (int32_t index = dungeon->markers.count - 1; index >= 0; index--) {
        ddn_marker *marker = &dungeon->markers.items[index];
        if (marker->cell == DIGDUN_NONE || ddn_is_filled(&dungeon->cells.items[marker->cell])) {
            marker->kind = DDN_NO_MARKER;
        } else if (marker->mount == DIGDUN_MOUNT_FLOOR) {
            const bool is_void =
                marker->kind == DDN_NO_MARKER || facts[marker->cell] & FLOOR_IS_SET;
            const char *obstacle =
                is_void ? NULL : obstacle_to(dungeon, marker, facts[marker->cell]);
            if (obstacle && index >= editor->first_new_marker)
                return ddn_refuse_at(editor, ddn_spot_of(editor, marker->cell), "%s", obstacle);
            marker->kind = is_void || obstacle ? DDN_NO_MARKER : marker->kind;
            facts[marker->cell] |= FLOOR_IS_SET;
        }
    }
    return DIGDUN_OK;
}

digdun_status ddn_settle_markers(const ddn_editor *editor) {
    digdun_dungeon *dungeon = editor->dungeon;
    int32_t *facts = ddn_scratch_take_filled(editor->build->scratch, dungeon->cells.count, 0);
    if (!facts)
        return ddn_no_memory(editor->build);
    note_facts(dungeon, facts);
    DDN_TRY(settle_floors(editor, facts));
    const int32_t count = dungeon->markers.count;
    dungeon->markers.count = 0;
    for (int32_t index = 0; index < count; index++) {
        ddn_marker marker = dungeon->markers.items[index];
        if (marker.kind == DDN_NO_MARKER || !keeps_mount(dungeon, &marker, facts[marker.cell]))
            continue;
        follow_cell(&marker, &dungeon->cells.items[marker.cell],
                    index < editor->first_new_marker ? &editor->original->cells.items[marker.cell]
                                                     : NULL);
        facts[marker.cell] |= marker.kind == DIGDUN_MARKER_PILLAR ? HAS_PILLAR : 0;
        if (marker.kind != DDN_NO_MARKER)
            dungeon->markers.items[dungeon->markers.count++] = marker;
    }
    ddn_scratch_give_back(editor->build->scratch, facts);
    return DIGDUN_OK;
}
