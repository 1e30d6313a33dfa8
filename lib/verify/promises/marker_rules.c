/* What holds for a marker of any kind: it has its place to itself, and is where it says. */
#include "finishing_rules.h"

static bool is_well_formed(const ddn_inspection *inspection, const ddn_marker *marker) {
    if (ddn_is_letter_marker(marker) && inspection->dungeon->placements.count == 0)
        return false;
    return (marker->kind == DIGDUN_MARKER_CUSTOM) == (marker->tag != DDN_NO_TAG) &&
           (marker->kind == DIGDUN_MARKER_LIGHT ||
            (marker->mount == DIGDUN_MOUNT_FLOOR && marker->glow == 0));
}

static bool is_on_ground(const ddn_cell *cell, int32_t height) {
    bool reaches = false;
    bool is_reached = false;
    for (int32_t corner = 0; corner < 4; corner++) {
        reaches |= height >= ddn_corner_rise(cell, corner) * DDN_MARKER_PARTS;
        is_reached |= height <= ddn_corner_rise(cell, corner) * DDN_MARKER_PARTS;
    }
    return reaches && is_reached;
}

/* From the middle of its cell, the way it faces. */
static int32_t ahead_of_middle(const ddn_marker *marker) {
    return (marker->offset[0] - DDN_MARKER_PARTS / 2) * ddn_side_x(marker->facing) +
           (marker->offset[2] - DDN_MARKER_PARTS / 2) * ddn_side_z(marker->facing);
}

static bool is_mounted(const ddn_survey *survey, const ddn_marker *marker) {
    const ddn_cell *cell = &survey->inspection->cells[marker->cell];
    int32_t height = marker->offset[1];
    int32_t ceiling = cell->height * DDN_MARKER_PARTS;
    if (marker->mount == DIGDUN_MOUNT_LANDMARK)
        return (survey->notes[marker->cell] & DDN_NOTE_ANCHORS_HOLLOW) != 0;
    if (!ddn_in_range(marker->offset[0], 0, DDN_MARKER_PARTS) ||
        !ddn_in_range(marker->offset[2], 0, DDN_MARKER_PARTS) || height < 0 || height > ceiling)
        return false;
    switch (marker->mount) {
    case DIGDUN_MOUNT_WALL:
        return cell->links[ddn_opposite(marker->facing)] < 0 && ahead_of_middle(marker) < 0;
    case DIGDUN_MOUNT_CEILING:
        return height >= ceiling - DDN_MARKER_PARTS &&
               survey->inspection->settings->dressing.theme != DIGDUN_THEME_STREET;
    case DIGDUN_MOUNT_PILLAR:
        return (survey->notes[marker->cell] & DDN_NOTE_PILLAR) &&
               ahead_of_middle(marker) >= DDN_PILLAR_RADIUS;
    default:
        return is_on_ground(cell, height);
    }
}

/* Only lights are off the floor, so one marker to a mount also keeps their identities apart. */
static digdun_status claim_mount(const ddn_survey *survey, const ddn_marker *marker) {
    int32_t *notes = &survey->notes[marker->cell];
    int32_t mount = DDN_NOTE_FIRST_MOUNT << marker->mount;
    bool stands = marker->mount == DIGDUN_MOUNT_FLOOR;
    if ((*notes & mount) || (stands && (*notes & DDN_NOTE_KEY)))
        return ddn_broken(survey->inspection, "markers", marker->cell, "has two things on mount %d",
                          marker->mount);
    if (stands && (*notes & DDN_NOTE_END) && !ddn_is_letter_marker(marker))
        return ddn_broken(survey->inspection, "markers", marker->cell,
                          "is a start or a goal, and has dressing on its floor");
    *notes |= mount;
    if (marker->kind == DIGDUN_MARKER_PILLAR)
        *notes |= DDN_NOTE_PILLAR | DDN_NOTE_PROP;
    if (marker->kind == DIGDUN_MARKER_FOUNTAIN)
        *notes |= DDN_NOTE_PROP;
    return DIGDUN_OK;
}

static digdun_status verify_marker(const ddn_survey *survey, const ddn_marker *marker) {
    const ddn_inspection *inspection = survey->inspection;
    if (!is_well_formed(inspection, marker))
        return ddn_broken(inspection, "markers", marker->cell,
                          "has a marker whose tag, mount or glow does not suit its kind");
    if (!ddn_is_letter_marker(marker) && !inspection->settings->dressing.enabled)
        return ddn_broken(inspection, "dress", marker->cell,
                          "is dressed, though dressing.enabled is off");
    if (!ddn_is_letter_marker(marker) && (survey->notes[marker->cell] & DDN_NOTE_AS_DRAWN))
        return ddn_broken(inspection, "dress", marker->cell,
                          "is dressed, though its unit has dress off");
    if (!is_mounted(survey, marker))
        return ddn_broken(inspection, "mounts", marker->cell,
                          "has a marker that is not on its mount %d", marker->mount);
    return claim_mount(survey, marker);
}

digdun_status ddn_verify_markers(const ddn_survey *survey) {
    const digdun_dungeon *dungeon = survey->inspection->dungeon;
    for (int32_t i = 0; i < dungeon->markers.count; i++)
        DDN_TRY(verify_marker(survey, &dungeon->markers.items[i]));
    return DIGDUN_OK;
}
