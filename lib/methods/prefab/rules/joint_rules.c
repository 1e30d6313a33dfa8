/* How placements are joined. Each door is as drawn and units do not overlap, so there is no
 * opening but a pair of open doors, and a pair that faces each other has floor on both sides. */
#include "prefab_rules.h"

enum {
    LONGEST_CHAIN = 3
};

static const digdun_door *door_at(const ddn_inspection *inspection, int32_t door) {
    return &inspection->dungeon->doors.items[door];
}

static const ddn_placement *owner_of(const ddn_inspection *inspection, int32_t door) {
    return ddn_inspected_placement(inspection, door_at(inspection, door)->placement);
}

static const ddn_door_settings *settings_of(const ddn_inspection *inspection, int32_t door) {
    static const ddn_door_settings unstated = {.selection_percent = DIGDUN_NONE};
    const ddn_unit *unit = ddn_inspected_unit(inspection, door_at(inspection, door)->placement);
    return unit->doors ? &unit->doors[door - owner_of(inspection, door)->record.first_door]
                       : &unstated;
}

static digdun_status verify_pair(const ddn_inspection *inspection, int32_t index) {
    const digdun_door *door = door_at(inspection, index);
    const digdun_door *other = door_at(inspection, door->partner);
    if (other->width != door->width ||
        !ddn_text_equal(ddn_text_of(settings_of(inspection, index)->socket),
                        ddn_text_of(settings_of(inspection, door->partner)->socket)))
        return ddn_broken(inspection, "doors", DIGDUN_NONE,
                          "door %d at x %d, z %d joins door %d of another width or socket", index,
                          door->x, door->z, door->partner);
    return DIGDUN_OK;
}

static bool takes_only_passages(const ddn_inspection *inspection, int32_t door) {
    const digdun_prefab_config *config = &inspection->settings->prefab;
    int32_t own = settings_of(inspection, door)->selection_percent;
    if (own != DIGDUN_NONE)
        return own >= 100;
    bool of_room = owner_of(inspection, door)->record.group == DIGDUN_GROUP_ROOM;
    int64_t factor = of_room ? config->room_door_factor_percent : 100;
    return config->selection_percent * factor / 100 >= 100;
}

/* Placements are listed as they were laid, so each but the first hangs on one earlier door. */
static digdun_status verify_attachment(const ddn_inspection *inspection, int32_t index) {
    const digdun_placement *record = &ddn_inspected_placement(inspection, index)->record;
    int32_t earlier = 0;
    for (int32_t i = 0; i < record->door_count; i++) {
        int32_t partner = door_at(inspection, record->first_door + i)->partner;
        if (partner == DIGDUN_NONE || door_at(inspection, partner)->placement > index ||
            owner_of(inspection, partner)->loop)
            continue;
        if (record->group == DIGDUN_GROUP_ROOM && takes_only_passages(inspection, partner))
            return ddn_broken_placement(inspection, "selection", index,
                                        "is a room on a door that takes only passages");
        earlier++;
    }
    if (earlier != (index > 0))
        return ddn_broken_placement(inspection, "loops", index,
                                    "is in no loop, and not joined to exactly one earlier unit");
    return DIGDUN_OK;
}

/* The door that lies beyond the other open door of a unit in a chain. */
static int32_t door_beyond(const ddn_inspection *inspection, int32_t entrance) {
    int32_t door = owner_of(inspection, entrance)->record.first_door;
    while (door == entrance || door_at(inspection, door)->partner == DIGDUN_NONE)
        door++;
    return door_at(inspection, door)->partner;
}

static digdun_status verify_chain(const ddn_inspection *inspection, int32_t from) {
    const digdun_door *first = door_at(inspection, from);
    int32_t at = first->partner;
    for (int32_t length = 0; owner_of(inspection, at)->loop; length++) {
        int32_t placement = door_at(inspection, at)->placement;
        if (length == LONGEST_CHAIN || ddn_open_doors_of(inspection, placement) != 2 ||
            owner_of(inspection, at)->record.group != DIGDUN_GROUP_PASSAGE)
            return ddn_broken_placement(inspection, "loops", placement,
                                        "is in a loop that is no short chain of passages");
        at = door_beyond(inspection, at);
    }
    const digdun_door *last = door_at(inspection, at);
    int32_t distance = ddn_max(ddn_abs(last->x - first->x), ddn_abs(last->z - first->z));
    int32_t limit = inspection->settings->prefab.join_distance;
    if (limit == 0 || distance > limit)
        return ddn_broken(
            inspection, "loops", DIGDUN_NONE,
            "doors %d and %d are joined over %d columns, with prefab.join_distance %d", from, at,
            distance, limit);
    return DIGDUN_OK;
}

digdun_status ddn_verify_joints(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    for (int32_t door = 0; door < dungeon->doors.count; door++)
        if (door_at(inspection, door)->partner != DIGDUN_NONE)
            DDN_TRY(verify_pair(inspection, door));
    for (int32_t index = 0; index < dungeon->placements.count; index++)
        if (!dungeon->placements.items[index].loop)
            DDN_TRY(verify_attachment(inspection, index));

    int32_t chain_ends = 0;
    for (int32_t door = 0; door < dungeon->doors.count; door++) {
        int32_t partner = door_at(inspection, door)->partner;
        if (partner == DIGDUN_NONE || owner_of(inspection, door)->loop ||
            !owner_of(inspection, partner)->loop)
            continue;
        DDN_TRY(verify_chain(inspection, door));
        chain_ends++;
    }
    return ddn_verify_loop_count(inspection, chain_ends / 2);
}
