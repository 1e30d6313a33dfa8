/* What pools and barriers leave open: all safe ground with the secrets, and the ends and keys
 * without. */
#include "../../dungeon/crossings.h"
#include "survey.h"

static digdun_status verify_is_safe(const ddn_inspection *inspection, int32_t cell,
                                    const char *what) {
    return ddn_hazard(inspection->dungeon, cell)
               ? ddn_broken(inspection, "safe", cell, "has %s, and is unsafe", what)
               : DIGDUN_OK;
}

static digdun_status verify_things(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        const ddn_marker *marker = &dungeon->markers.items[i];
        if (marker->mount == DIGDUN_MOUNT_FLOOR)
            DDN_TRY(verify_is_safe(inspection, marker->cell, "a marker"));
        if (marker->mount == DIGDUN_MOUNT_POOL &&
            ddn_ground(dungeon, marker->cell) != DIGDUN_GROUND_LAVA)
            return ddn_broken(inspection, "lights", marker->cell, "glows, and has no lava");
    }
    for (int32_t i = 0; i < dungeon->barriers.count; i++) {
        DDN_TRY(verify_is_safe(inspection, dungeon->barriers.items[i].from, "a barrier"));
        DDN_TRY(verify_is_safe(inspection, dungeon->barriers.items[i].to, "a barrier"));
    }
    return DIGDUN_OK;
}

static digdun_status verify_safe_ground(ddn_inspection_walk *walk) {
    const ddn_inspection *inspection = walk->inspection;
    for (int32_t cell = 0; cell < inspection->count; cell++)
        walk->distance[cell] = ddn_hazard(inspection->dungeon, cell) ? INT32_MAX : DIGDUN_NONE;
    ddn_inspection_walk_from(walk, inspection->dungeon->starts.items[0].cell);
    ddn_inspection_walk_finish(walk);
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if (walk->distance[cell] == DIGDUN_NONE)
            return ddn_broken(inspection, "safe", cell, "is cut off by unsafe ground");
    return DIGDUN_OK;
}

static digdun_status verify_no_secret_is_needed(const ddn_survey *survey,
                                                ddn_inspection_walk *walk) {
    const ddn_inspection *inspection = survey->inspection;
    ddn_inspection_walk_forget(walk);
    walk->is_first_time = true;
    ddn_inspection_walk_from(walk, inspection->dungeon->starts.items[0].cell);
    ddn_inspection_walk_finish(walk);
    for (int32_t cell = 0; cell < inspection->count; cell++)
        if ((survey->notes[cell] & (DDN_NOTE_END | DDN_NOTE_KEY)) &&
            !ddn_in_range(walk->distance[cell], 0, INT32_MAX))
            return ddn_broken(inspection, "secrets", cell,
                              "has a start, goal or key that needs a secret or unsafe ground");
    for (int32_t i = 0; i < inspection->dungeon->markers.count; i++) {
        const ddn_marker *marker = &inspection->dungeon->markers.items[i];
        if (marker->kind == DIGDUN_MARKER_QUEST &&
            !ddn_in_range(walk->distance[marker->cell], 0, INT32_MAX))
            return ddn_broken(inspection, "secrets", marker->cell,
                              "has the quest, which needs a secret or unsafe ground");
    }
    return DIGDUN_OK;
}

static digdun_status verify_doors(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_door_config *config = &inspection->settings->doors;
    for (int32_t i = 0; i < dungeon->barriers.count; i++) {
        const digdun_barrier *barrier = &dungeon->barriers.items[i];
        if (survey->notes[barrier->from] & DDN_NOTE_FITTING)
            continue;
        if (config->percent == 0 ||
            barrier->kind >
                (config->secret_percent > 0 ? DIGDUN_BARRIER_SECRET : DIGDUN_BARRIER_DOOR))
            return ddn_broken(inspection, "doors", barrier->from,
                              "has barrier %d, which nothing asked for", i);
        int32_t near = 0;
        for (int32_t side = 0; side < 4; side++)
            near += (ddn_barrier_at(dungeon, barrier->from, side) != DIGDUN_NONE) +
                    (ddn_barrier_at(dungeon, barrier->to, side) != DIGDUN_NONE);
        if (near > 2 || ddn_kind(&inspection->cells[barrier->to]) != DIGDUN_CELL_ROOM)
            return ddn_broken(inspection, "doors", barrier->from,
                              "has door %d, which is beside another or leads to no room", i);
    }
    return DIGDUN_OK;
}

static digdun_status verify_liquids(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    const digdun_dungeon *dungeon = inspection->dungeon;
    const digdun_pool_config *config = &inspection->settings->pools;
    const int32_t asked_by[] = {[DIGDUN_GROUND_WATER] = DIGDUN_LIQUID_WATER | DIGDUN_LIQUID_DEEP,
                                [DIGDUN_GROUND_DEEP] = DIGDUN_LIQUID_DEEP,
                                [DIGDUN_GROUND_LAVA] = DIGDUN_LIQUID_LAVA,
                                [DIGDUN_GROUND_BRIDGE] =
                                    config->bridges ? DIGDUN_LIQUID_DEEP | DIGDUN_LIQUID_LAVA : 0};
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++) {
        if (survey->notes[cell] & DDN_NOTE_FITTING)
            continue;
        const int32_t ground = ddn_ground(dungeon, cell);
        if (ground != DIGDUN_GROUND_DRY &&
            (config->count == 0 || !(config->kinds & asked_by[ground])))
            return ddn_broken(inspection, "pools", cell, "has ground %d, which nothing asked for",
                              ground);
        for (int32_t side = 0; side < 4 && ground == DIGDUN_GROUND_DEEP; side++)
            if (ddn_ground(dungeon, ddn_linked_or_self(inspection->cells, cell, side)) ==
                DIGDUN_GROUND_DRY)
                return ddn_broken(inspection, "pools", cell, "is deep, with no shallow rim");
    }
    return DIGDUN_OK;
}

digdun_status ddn_verify_ground_promises(const ddn_survey *survey) {
    const ddn_inspection *inspection = survey->inspection;
    DDN_TRY(verify_things(inspection));
    if (inspection->dungeon->barriers.count + inspection->dungeon->grounds.count == 0)
        return DIGDUN_OK;
    ddn_inspection_walk walk;
    DDN_TRY(ddn_inspection_walk_open(&walk, inspection));
    DDN_TRY(verify_safe_ground(&walk));
    /* A mission may hide a key, and need have no way back to its start. Its own rules see to it. */
    if (!survey->has_mission) {
        DDN_TRY(verify_no_secret_is_needed(survey, &walk));
        DDN_TRY(verify_doors(survey));
    }
    return verify_liquids(survey);
}
