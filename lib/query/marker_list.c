/* The public view of markers, which gives them the dungeon's scale. */
#include "../base/sized.h"
#include "../dungeon/dungeon.h"

#include <string.h>

static int64_t millimetres(int32_t whole, int16_t parts, int32_t scale) {
    return (int64_t)whole * scale + (int64_t)parts * scale / DDN_MARKER_PARTS;
}

static digdun_marker describe(const digdun_dungeon *dungeon, const ddn_marker *marker) {
    const digdun_world_config *world = &dungeon->settings.world;
    const ddn_cell *cell = &dungeon->cells.items[marker->cell];
    digdun_marker record = {
        .position_mm = {millimetres(cell->x, marker->offset[0], world->cell_mm),
                        millimetres(cell->floor, marker->offset[1], world->step_mm),
                        millimetres(cell->z, marker->offset[2], world->cell_mm)},
        .kind = marker->kind,
        .cell = marker->cell,
        .mount = marker->mount,
        .facing = marker->facing,
        .variant = marker->variant,
    };
    if (marker->kind == DIGDUN_MARKER_LIGHT) {
        record.color = ddn_glows[marker->glow].color;
        record.range_mm = ddn_glows[marker->glow].range * world->cell_mm / DDN_MARKER_PARTS;
    } else if (ddn_is_prop(marker)) {
        record.radius_mm =
            (marker->kind == DIGDUN_MARKER_PILLAR ? DDN_PILLAR_RADIUS : DDN_FOUNTAIN_RADIUS) *
            world->cell_mm / DDN_MARKER_PARTS;
    }
    if (marker->tag >= DDN_FIRST_RULE_TAG)
        memcpy(
            record.tag,
            ddn_rule_name(&dungeon->settings.marker_rules.items[marker->tag - DDN_FIRST_RULE_TAG]),
            DIGDUN_MAX_NAME);
    else if (marker->tag != DDN_NO_TAG)
        record.tag[0] = (char)('A' + marker->tag - DDN_FIRST_LETTER_TAG);
    return record;
}

int32_t digdun_marker_count(const digdun_dungeon *dungeon) {
    return dungeon ? dungeon->markers.count : 0;
}

int32_t digdun_copy_markers(const digdun_dungeon *dungeon, int32_t first, int32_t count,
                            digdun_marker *records, uint32_t record_size) {
    count = ddn_records_to_copy(digdun_marker_count(dungeon), first, count, records, record_size);
    for (int32_t index = 0; index < count; index++) {
        digdun_marker record = describe(dungeon, &dungeon->markers.items[first + index]);
        ddn_write_record(records, record_size, index, &record, sizeof record);
    }
    return count;
}
