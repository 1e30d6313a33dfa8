#include "fittings.h"

#include "../options/named_keys.h"
#include "spots.h"

#include <string.h>

static digdun_status no_memory_unless(const ddn_editor *editor, bool done) {
    return done ? DIGDUN_OK : ddn_no_memory(editor->build);
}

/* Takes a record out of a list that has it. */
#define REMOVE(array, index)                                                                       \
    memmove(&(array).items[index], &(array).items[(index) + 1],                                    \
            (size_t)(--(array).count - (index)) * sizeof *(array).items)

digdun_status ddn_set_ground(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    if (!ddn_open_grounds(editor->dungeon))
        return ddn_no_memory(editor->build);
    editor->dungeon->grounds.items[cell] = (uint8_t)ddn_max(change->value, DIGDUN_GROUND_DRY);
    return DIGDUN_OK;
}

static digdun_status require_flat_link(const ddn_editor *editor, int32_t cell, int32_t side) {
    static const char *const sides[4] = {"north", "east", "south", "west"};
    const ddn_cell *cells = editor->dungeon->cells.items;
    const int32_t next = cells[cell].links[side];
    if (next != DIGDUN_NONE && cells[next].floor == cells[cell].floor)
        return DIGDUN_OK;
    return ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                         "a barrier or gate needs a flat link, and there is none to the %s",
                         sides[side]);
}

static int32_t gate_on(const digdun_dungeon *dungeon, int32_t cell, int32_t side) {
    for (int32_t index = 0; index < dungeon->gates.count; index++) {
        const digdun_gate *gate = &dungeon->gates.items[index];
        if ((gate->from == cell && gate->side == side) ||
            (gate->to == cell && gate->side == ddn_opposite(side)))
            return index;
    }
    return DIGDUN_NONE;
}

static digdun_status append_barrier(ddn_editor *editor, int32_t cell, int32_t side, int32_t kind) {
    digdun_dungeon *dungeon = editor->dungeon;
    const digdun_barrier barrier = {cell, dungeon->cells.items[cell].links[side], side, kind};
    return no_memory_unless(editor, DDN_PUSH(&dungeon->memory, dungeon->barriers, barrier));
}

/* It does not replace a gate, since that would renumber the gates unasked. */
digdun_status ddn_set_barrier(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    DDN_TRY(require_flat_link(editor, cell, change->side));
    if (change->value != DIGDUN_NONE && gate_on(editor->dungeon, cell, change->side) != DIGDUN_NONE)
        return ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                             "the link has a gate; take that away first");
    return append_barrier(editor, cell, change->side, change->value);
}

/* Its variant follows from its place, so that it is the same whenever it is set. */
static digdun_status append_marker(ddn_editor *editor, ddn_marker marker) {
    digdun_dungeon *dungeon = editor->dungeon;
    const digdun_spot spot = ddn_spot_of(editor, marker.cell);
    const uint64_t column = (uint64_t)(uint32_t)spot.x << 32 | (uint32_t)spot.z;
    marker.variant =
        (uint32_t)(ddn_absorb(ddn_absorb(dungeon->seed, column), (uint32_t)spot.floor) >> 32);
    marker.offset[0] = marker.offset[2] = DDN_MARKER_PARTS / 2;
    return no_memory_unless(editor, DDN_PUSH(&dungeon->memory, dungeon->markers, marker));
}

static digdun_status check_name(const ddn_editor *editor, const char *name) {
    digdun_error *error = editor->build->error;
    if (*name == '\0' || ddn_check_name("name", (ddn_text){name, strlen(name)}, error) == DIGDUN_OK)
        return DIGDUN_OK;
    if (error)
        error->status = DIGDUN_ERROR_ARGUMENT;
    return DIGDUN_ERROR_ARGUMENT;
}

digdun_status ddn_set_gate(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    digdun_dungeon *dungeon = editor->dungeon;
    DDN_TRY(require_flat_link(editor, cell, change->side));
    const int32_t index = gate_on(dungeon, cell, change->side);
    if (change->value == DIGDUN_NONE) {
        if (index != DIGDUN_NONE)
            REMOVE(dungeon->gates, index);
        return DIGDUN_OK;
    }
    digdun_gate gate = {.from = cell,
                        .to = dungeon->cells.items[cell].links[change->side],
                        .side = change->side,
                        .key = cell,
                        .kind = change->value};
    DDN_TRY(check_name(editor, change->name));
    memcpy(gate.name, change->name, strlen(change->name));
    if (gate.kind == DIGDUN_GATE_KEY) {
        DDN_TRY(ddn_find_cell(editor, change->key, &gate.key));
        DDN_TRY(append_marker(editor, (ddn_marker){.cell = gate.key, .kind = DDN_NO_MARKER}));
    }
    if (index != DIGDUN_NONE)
        dungeon->gates.items[index] = gate;
    else if (dungeon->gates.count == DIGDUN_MAX_GATES)
        return ddn_refuse_at(editor, ddn_spot_of(editor, cell), "a dungeon has at most %d gates",
                             DIGDUN_MAX_GATES);
    else if (!DDN_PUSH(&dungeon->memory, dungeon->gates, gate))
        return ddn_no_memory(editor->build);
    return append_barrier(editor, cell, change->side, DIGDUN_NONE);
}

static int32_t tag_named(const ddn_marker_rules *rules, const char *name) {
    if (name[0] >= 'A' && name[0] <= 'Z' && name[1] == '\0')
        return DDN_FIRST_LETTER_TAG + name[0] - 'A';
    for (int32_t index = 0; index < rules->count; index++) {
        if (ddn_text_equal(ddn_text_of(ddn_rule_name(&rules->items[index])), ddn_text_of(name)))
            return DDN_FIRST_RULE_TAG + index;
    }
    return DDN_NO_TAG;
}

digdun_status ddn_set_marker(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    const ddn_settings *settings = &editor->dungeon->settings;
    ddn_marker marker = {
        .cell = cell,
        .kind = (uint8_t)(change->value == DIGDUN_NONE ? DDN_NO_MARKER : change->value),
        .facing = (uint8_t)change->side};
    if (marker.kind == DIGDUN_MARKER_LIGHT)
        marker.glow = (uint8_t)(settings->dressing.theme * DDN_GLOWS_PER_THEME);
    if (marker.kind != DIGDUN_MARKER_CUSTOM)
        return append_marker(editor, marker);
    marker.tag = (uint16_t)tag_named(&settings->marker_rules, change->name);
    if (marker.tag != DDN_NO_TAG)
        return append_marker(editor, marker);
    return ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                         "'%s' is no marker's name; give a letter from A to Z, or the name of a "
                         "marker rule of the dungeon, whose count may be 0",
                         ddn_quote(ddn_text_of(change->name)).text);
}

static digdun_status require_room_for_end(const ddn_editor *editor, int32_t cell, int32_t ends) {
    enum {
        MOST_ENDS = 512
    };
    const digdun_dungeon *dungeon = editor->dungeon;
    const char *held = ddn_what_cell_holds(dungeon, cell);
    if (held)
        return ddn_refuse_at(editor, ddn_spot_of(editor, cell), "the cell holds %s already", held);
    if (ends >= MOST_ENDS)
        return ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                             "a dungeon has at most %d starts and as many goals", MOST_ENDS);
    return DIGDUN_OK;
}

digdun_status ddn_set_start(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    digdun_dungeon *dungeon = editor->dungeon;
    for (int32_t index = 0; index < dungeon->starts.count; index++) {
        if (dungeon->starts.items[index].cell == cell)
            REMOVE(dungeon->starts, index);
    }
    if (change->value == DIGDUN_NONE)
        return DIGDUN_OK;
    DDN_TRY(require_room_for_end(editor, cell, dungeon->starts.count));
    if (!DDN_RESERVE(&dungeon->memory, dungeon->starts, dungeon->starts.count + 1))
        return ddn_no_memory(editor->build);
    digdun_start *place = &dungeon->starts.items[dungeon->starts.count++];
    for (; place > dungeon->starts.items && place[-1].team > change->value; place--)
        *place = place[-1];
    *place = (digdun_start){.cell = cell, .team = change->value};
    return DIGDUN_OK;
}

digdun_status ddn_set_goal(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    digdun_dungeon *dungeon = editor->dungeon;
    for (int32_t index = 0; index < dungeon->goals.count; index++) {
        if (dungeon->goals.items[index].cell == cell)
            REMOVE(dungeon->goals, index);
    }
    if (change->value == DIGDUN_NONE)
        return DIGDUN_OK;
    DDN_TRY(require_room_for_end(editor, cell, dungeon->goals.count));
    if (!DDN_RESERVE(&dungeon->memory, dungeon->goals, dungeon->goals.count + 1))
        return ddn_no_memory(editor->build);
    digdun_goal *place = &dungeon->goals.items[dungeon->goals.count++];
    for (; place > dungeon->goals.items && place[-1].team > change->value; place--)
        *place = place[-1];
    *place = (digdun_goal){.cell = cell, .team = change->value};
    return DIGDUN_OK;
}

digdun_status ddn_set_room_name(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    digdun_dungeon *dungeon = editor->dungeon;
    DDN_TRY(check_name(editor, change->name));
    if (ddn_kind(&dungeon->cells.items[cell]) != DIGDUN_CELL_ROOM)
        return ddn_refuse_at(editor, ddn_spot_of(editor, cell), "the cell is in no room to name");
    return no_memory_unless(editor,
                            ddn_name_room(dungeon, ddn_room_of(dungeon, cell), change->name));
}
