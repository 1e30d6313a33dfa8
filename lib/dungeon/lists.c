#include "lists.h"

/* The last argument is one of the ranges below. */
#define FIELD(type, member, ...)                                                                   \
    { .offset = offsetof(type, member), .size = sizeof(((type *)0)->member), __VA_ARGS__ }

#define RANGE(lowest, highest) .least = (lowest), .most = (highest)
#define INDEX(list) RANGE(0, INT32_MAX), .index_of = DDN_LIST(list)
#define INDEX_OR_NONE(list) RANGE(DIGDUN_NONE, INT32_MAX), .index_of = DDN_LIST(list)
#define COUNT(list) RANGE(1, INT32_MAX), .index_of = DDN_LIST(list), .is_count = true
#define COLUMN RANGE(-DDN_FARTHEST_COLUMN, DDN_FARTHEST_COLUMN)
#define STEP RANGE(-DDN_FARTHEST_STEP, DDN_FARTHEST_STEP)
#define SIDE RANGE(DIGDUN_NORTH, DIGDUN_WEST)
#define TEAM RANGE(0, DDN_MAX_ZONES - 1)
#define FLAG RANGE(0, 1)
#define OFFSET RANGE(INT16_MIN, INT16_MAX)
#define NAME .is_name = true
#define LANDMARK_ROW RANGE(0, (1 << DIGDUN_MAX_LANDMARK_SIZE) - 1)

#define AREA(type, widest)                                                                         \
    FIELD(type, record.area.x, COLUMN), FIELD(type, record.area.z, COLUMN),                        \
        FIELD(type, record.area.width, RANGE(1, widest)),                                          \
        FIELD(type, record.area.depth, RANGE(1, widest))

static const ddn_field room_fields[] = {
    AREA(ddn_room, DIGDUN_MAX_UNIT_SIZE),
    FIELD(ddn_room, record.floor, STEP),
    FIELD(ddn_room, ceiling, STEP),
    FIELD(ddn_room, record.first_cell, INDEX(cells)),
    FIELD(ddn_room, record.cell_count, COUNT(cells)),
};

static const ddn_field start_fields[] = {
    FIELD(digdun_start, cell, INDEX(cells)),
    FIELD(digdun_start, team, TEAM),
    FIELD(digdun_start, facing, SIDE),
};

static const ddn_field goal_fields[] = {
    FIELD(digdun_goal, cell, INDEX(cells)),
    FIELD(digdun_goal, team, TEAM),
};

static const ddn_field route_fields[] = {{.size = sizeof(int32_t), INDEX(cells)}};

static const ddn_field region_fields[] = {
    FIELD(digdun_region, room, INDEX(rooms)),
    FIELD(digdun_region, column, COLUMN),
    FIELD(digdun_region, row, COLUMN),
    FIELD(digdun_region, parent, INDEX_OR_NONE(regions)),
    FIELD(digdun_region, doors[0], INDEX_OR_NONE(regions)),
    FIELD(digdun_region, doors[1], INDEX_OR_NONE(regions)),
    FIELD(digdun_region, doors[2], INDEX_OR_NONE(regions)),
    FIELD(digdun_region, doors[3], INDEX_OR_NONE(regions)),
    FIELD(digdun_region, special, FLAG),
};

static const ddn_field placement_fields[] = {
    FIELD(ddn_placement, unit, RANGE(0, DIGDUN_MAX_UNITS - 1)),
    AREA(ddn_placement, DIGDUN_MAX_UNIT_SIZE),
    FIELD(ddn_placement, record.floor, STEP),
    FIELD(ddn_placement, record.ceiling, STEP),
    FIELD(ddn_placement, record.turn, RANGE(0, 270)),
    FIELD(ddn_placement, record.mirrored, FLAG),
    FIELD(ddn_placement, loop, FLAG),
    FIELD(ddn_placement, record.room, INDEX_OR_NONE(rooms)),
    FIELD(ddn_placement, record.first_cell, INDEX(cells)),
    FIELD(ddn_placement, record.cell_count, COUNT(cells)),
    FIELD(ddn_placement, record.first_door, INDEX(doors)),
    FIELD(ddn_placement, record.door_count, COUNT(doors)),
};

static const ddn_field door_fields[] = {
    FIELD(digdun_door, placement, INDEX(placements)),
    FIELD(digdun_door, x, COLUMN),
    FIELD(digdun_door, z, COLUMN),
    FIELD(digdun_door, floor, STEP),
    FIELD(digdun_door, width, RANGE(1, DIGDUN_MAX_UNIT_SIZE)),
    FIELD(digdun_door, facing, SIDE),
    FIELD(digdun_door, partner, INDEX_OR_NONE(doors)),
};

static const ddn_field marker_fields[] = {
    FIELD(ddn_marker, cell, INDEX(cells)),
    FIELD(ddn_marker, kind, RANGE(0, DIGDUN_MARKER_QUEST)),
    FIELD(ddn_marker, tag, RANGE(0, DDN_FIRST_RULE_TAG + DIGDUN_MAX_MARKER_RULES - 1)),
    FIELD(ddn_marker, mount, RANGE(0, DIGDUN_MOUNT_POOL)),
    FIELD(ddn_marker, facing, SIDE),
    FIELD(ddn_marker, glow, RANGE(0, DDN_GLOWS - 1)),
    FIELD(ddn_marker, offset[0], OFFSET),
    FIELD(ddn_marker, offset[1], OFFSET),
    FIELD(ddn_marker, offset[2], OFFSET),
    FIELD(ddn_marker, variant, RANGE(0, UINT32_MAX)),
};

static const ddn_field landmark_fields[] = {
    FIELD(ddn_landmark, record.kind, RANGE(DIGDUN_LANDMARK_HOLLOW, DIGDUN_LANDMARK_CHASM)),
    FIELD(ddn_landmark, record.anchor, INDEX(cells)),
    AREA(ddn_landmark, DIGDUN_MAX_LANDMARK_SIZE),
    FIELD(ddn_landmark, record.floor, STEP),
    FIELD(ddn_landmark, record.ceiling, STEP),
    FIELD(ddn_landmark, record.rows[0], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[1], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[2], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[3], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[4], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[5], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[6], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[7], LANDMARK_ROW),
    FIELD(ddn_landmark, record.rows[8], LANDMARK_ROW),
};

static const ddn_field gate_fields[] = {
    FIELD(digdun_gate, from, INDEX(cells)),
    FIELD(digdun_gate, to, INDEX(cells)),
    FIELD(digdun_gate, side, SIDE),
    FIELD(digdun_gate, key, INDEX(cells)),
};

static const ddn_field gate_label_fields[] = {
    FIELD(digdun_gate, kind, RANGE(0, DIGDUN_GATE_SHORTCUT)),
    FIELD(digdun_gate, name, NAME),
};

static const ddn_field room_name_fields[] = {
    FIELD(ddn_room_name, room, INDEX(rooms)),
    FIELD(ddn_room_name, name, NAME),
};

static const ddn_field barrier_fields[] = {
    FIELD(digdun_barrier, from, INDEX(cells)),
    FIELD(digdun_barrier, to, INDEX(cells)),
    FIELD(digdun_barrier, side, SIDE),
    FIELD(digdun_barrier, kind, RANGE(0, DIGDUN_BARRIER_ONE_WAY)),
};

static const ddn_field ground_fields[] = {
    {.size = sizeof(uint8_t), RANGE(0, DIGDUN_GROUND_BRIDGE)}};

static const ddn_field carving_fields[] = {
    FIELD(ddn_carving, added, RANGE(0, DIGDUN_MAX_CELLS)),
    FIELD(ddn_carving, removed, RANGE(0, DIGDUN_MAX_CELLS)),
};

static const ddn_field edited_fields[] = {{.size = sizeof(uint8_t), RANGE(1, 1)}};

#define LIST(member)                                                                               \
    .name = #member, .offset = DDN_LIST(member),                                                   \
    .record_size = sizeof *((digdun_dungeon *)0)->member.items
#define FIELDS(table) .field_count = DDN_COUNT(table), .fields = (table)

static const ddn_list gate_labels = {.name = "gate_labels",
                                     .offset = DDN_LIST(gates),
                                     .record_size = sizeof(digdun_gate),
                                     .saving = DDN_SAVED_IF_SET,
                                     FIELDS(gate_label_fields),
                                     .entry = "gate"};

/* Saves and hashes depend on the order of the rows that have fields, so new ones go at the end.
 * A section's tag is the name of its member, which therefore must not change once released. */
const ddn_list ddn_lists[] = {
    {LIST(cells)},
    {LIST(columns.heads)},
    {LIST(columns.next)},
    {LIST(doorways)},
    {LIST(landmark_chains)},
    {LIST(tallies)},
    {LIST(rooms), DDN_SAVED_IN_FORMAT_1, FIELDS(room_fields), .entry = "room"},
    {LIST(starts), DDN_SAVED_IN_FORMAT_1, FIELDS(start_fields), .entry = "start"},
    {LIST(goals), DDN_SAVED_IN_FORMAT_1, FIELDS(goal_fields), .entry = "goal"},
    {LIST(route), DDN_SAVED_IN_FORMAT_1, FIELDS(route_fields), .entry = "route step"},
    {LIST(regions), DDN_SAVED_IN_FORMAT_1, FIELDS(region_fields), .entry = "region"},
    {LIST(placements), DDN_SAVED_IN_FORMAT_1, FIELDS(placement_fields), .entry = "placement"},
    {LIST(doors), DDN_SAVED_IN_FORMAT_1, FIELDS(door_fields), .entry = "door"},
    {LIST(markers), DDN_SAVED_IN_FORMAT_1, FIELDS(marker_fields), .entry = "marker"},
    {LIST(landmarks), DDN_SAVED_IN_FORMAT_1, FIELDS(landmark_fields), .entry = "landmark"},
    {LIST(gates), DDN_SAVED_IN_FORMAT_1, FIELDS(gate_fields), .entry = "gate",
     .later_fields = &gate_labels},
    {LIST(barriers), DDN_SAVED_AS_SECTION, FIELDS(barrier_fields), .entry = "barrier"},
    {LIST(grounds), DDN_SAVED_AS_SECTION, FIELDS(ground_fields), .entry = "the ground of cell"},
    {LIST(room_names), DDN_SAVED_AS_SECTION, FIELDS(room_name_fields), .entry = "room name"},
    {LIST(edited), DDN_SAVED_AS_SECTION, FIELDS(edited_fields), .entry = "mark of an edit",
     .is_history = true},
    {LIST(carving), DDN_SAVED_AS_SECTION, FIELDS(carving_fields), .entry = "record of carving",
     .is_history = true},
};

const int32_t ddn_list_count = DDN_COUNT(ddn_lists);

bool ddn_has_content(const digdun_dungeon *dungeon, const ddn_list *section) {
    const ddn_records records = ddn_records_of(dungeon, section->offset);
    if (section->saving != DDN_SAVED_IF_SET)
        return records.count > 0;
    for (int32_t index = 0; index < records.count; index++) {
        const char *record = ddn_record_at(section, records, index);
        for (const ddn_field *of = section->fields; of < section->fields + section->field_count;
             of++)
            if (of->is_name ? record[of->offset] != '\0' : ddn_field_value(record, of) != 0)
                return true;
    }
    return false;
}

void ddn_store_field(char *record, const ddn_field *field, int64_t value) {
    void *place = record + field->offset;
    if (field->size == sizeof(uint8_t))
        *(uint8_t *)place = (uint8_t)value;
    else if (field->size == sizeof(uint16_t))
        *(uint16_t *)place = (uint16_t)value;
    else
        *(uint32_t *)place = (uint32_t)value;
}
