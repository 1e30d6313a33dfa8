/* What holds for a marker of any kind: it has its place to itself, and is where it says. */
#include "rules.h"

/* What a cell has. The lowest bits are one for each mount that is taken. */
enum {
    HAS_HOLLOW = 2 << DIGDUN_MOUNT_POOL,
    HAS_PILLAR = 2 * HAS_HOLLOW
};

static bool is_well_formed(const ddn_marker *marker) {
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

static bool is_mounted(const ddn_cell *cell, int32_t has, const ddn_marker *marker) {
    int32_t height = marker->offset[1];
    int32_t ceiling = cell->height * DDN_MARKER_PARTS;
    if (marker->mount == DIGDUN_MOUNT_LANDMARK)
        return (has & HAS_HOLLOW) != 0;
    if (!ddn_in_range(marker->offset[0], 0, DDN_MARKER_PARTS) ||
        !ddn_in_range(marker->offset[2], 0, DDN_MARKER_PARTS) || height < 0 || height > ceiling)
        return false;
    switch (marker->mount) {
    case DIGDUN_MOUNT_WALL:
        return cell->links[ddn_opposite(marker->facing)] < 0 && ahead_of_middle(marker) < 0;
    case DIGDUN_MOUNT_POOL:
        return true;
    case DIGDUN_MOUNT_CEILING:
        return height >= ceiling - DDN_MARKER_PARTS;
    case DIGDUN_MOUNT_PILLAR:
        return (has & HAS_PILLAR) && ahead_of_middle(marker) >= DDN_PILLAR_RADIUS;
    default:
        return is_on_ground(cell, height);
    }
}

/* The safe room cell linked at a side, or DIGDUN_NONE. */
static int32_t room_cell_beside(const ddn_inspection *inspection, int32_t cell, int32_t side) {
    int32_t next = cell < 0 ? DIGDUN_NONE : inspection->cells[cell].links[side];
    return next >= 0 && ddn_kind(&inspection->cells[next]) == DIGDUN_CELL_ROOM &&
                   !ddn_hazard(inspection->dungeon, next)
               ? next
               : DIGDUN_NONE;
}

/* With a ring of floor to walk round it by, a prop is in no doorway and blocks no way. */
static digdun_status verify_prop(const ddn_inspection *inspection, const ddn_marker *marker) {
    const ddn_cell *cell = &inspection->cells[marker->cell];
    if (ddn_kind(cell) != DIGDUN_CELL_ROOM || cell->corners != 0 ||
        ddn_ground(inspection->dungeon, marker->cell) != DIGDUN_GROUND_DRY ||
        marker->offset[0] != DDN_MARKER_PARTS / 2 || marker->offset[2] != DDN_MARKER_PARTS / 2)
        return ddn_broken(inspection, "props", marker->cell,
                          "has one that is not in the middle of a flat, dry room cell");
    for (int32_t side = 0; side < 4; side++) {
        const int32_t beside = room_cell_beside(inspection, marker->cell, side);
        if (room_cell_beside(inspection, beside, (side + 1) % 4) == DIGDUN_NONE)
            return ddn_broken(inspection, "props", marker->cell, "has one with no way round it");
    }
    return DIGDUN_OK;
}

/* Only lights are off the floor, so one marker to a mount also keeps their identities apart. */
static digdun_status verify_marker(const ddn_inspection *inspection, const ddn_marker *marker,
                                   int32_t *has) {
    if (!is_well_formed(marker))
        return ddn_broken(inspection, "markers", marker->cell,
                          "has a marker whose tag, mount or glow does not suit its kind");
    if (!is_mounted(&inspection->cells[marker->cell], *has, marker))
        return ddn_broken(inspection, "mounts", marker->cell,
                          "has a marker that is not on its mount %d", marker->mount);
    if (*has >> marker->mount & 1)
        return ddn_broken(inspection, "markers", marker->cell, "has two things on mount %d",
                          marker->mount);
    *has |= 1 << marker->mount | (marker->kind == DIGDUN_MARKER_PILLAR ? HAS_PILLAR : 0);
    return ddn_is_prop(marker) ? verify_prop(inspection, marker) : DIGDUN_OK;
}

digdun_status ddn_verify_markers(const ddn_inspection *inspection) {
    const digdun_dungeon *dungeon = inspection->dungeon;
    int32_t *has;
    DDN_TRY(ddn_take_by_cell(inspection, 0, &has));
    for (int32_t i = 0; i < dungeon->landmarks.count; i++)
        if (dungeon->landmarks.items[i].record.kind == DIGDUN_LANDMARK_HOLLOW)
            has[dungeon->landmarks.items[i].record.anchor] = HAS_HOLLOW;
    for (int32_t i = 0; i < dungeon->markers.count; i++) {
        const ddn_marker *marker = &dungeon->markers.items[i];
        DDN_TRY(verify_marker(inspection, marker, &has[marker->cell]));
    }
    return DIGDUN_OK;
}
