#include "changes.h"

#include "digging.h"
#include "fittings.h"
#include "spots.h"

#include <string.h>

static digdun_status fill(ddn_editor *editor, int32_t cell, const digdun_change *change) {
    (void)change;
    return ddn_fill_cell(editor, cell);
}

static const struct {
    ddn_fitting_fn *make;
    int32_t highest_value;
} actions_known[] = {
    [DIGDUN_DIG] = {NULL, 0},
    [DIGDUN_FILL] = {fill, 0},
    [DIGDUN_SET_GROUND] = {ddn_set_ground, DIGDUN_GROUND_BRIDGE},
    [DIGDUN_SET_BARRIER] = {ddn_set_barrier, DIGDUN_BARRIER_ONE_WAY},
    [DIGDUN_SET_GATE] = {ddn_set_gate, DIGDUN_GATE_SHORTCUT},
    [DIGDUN_SET_MARKER] = {ddn_set_marker, DIGDUN_MARKER_QUEST},
    [DIGDUN_SET_START] = {ddn_set_start, DDN_MAX_ZONES - 1},
    [DIGDUN_SET_GOAL] = {ddn_set_goal, DDN_MAX_ZONES - 1},
    [DIGDUN_NAME_ROOM] = {ddn_set_room_name, 0},
};

static const unsigned char *record_at(ddn_changes changes, int32_t index) {
    return (const unsigned char *)changes.records + (size_t)index * changes.record_size;
}

static digdun_change change_at(ddn_changes changes, int32_t index) {
    digdun_change change;
    memcpy(&change, record_at(changes, index), sizeof change);
    change.name = change.name ? change.name : "";
    return change;
}

static digdun_status check_field(const char *name, int32_t value, int32_t lowest, int32_t highest,
                                 digdun_error *error) {
    if (value >= lowest && value <= highest)
        return DIGDUN_OK;
    return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, name, "%d is out of range; use %d to %d", value,
                    lowest, highest);
}

static digdun_status check_change(ddn_changes changes, int32_t index, digdun_error *error) {
    for (size_t at = sizeof(digdun_change); at < changes.record_size; at++) {
        if (record_at(changes, index)[at] != 0)
            return ddn_fail(error, DIGDUN_ERROR_UNSUPPORTED, "change_size",
                            "a field is set that this version of the library lacks; leave newer "
                            "fields 0 or use a newer library");
    }
    const digdun_change change = change_at(changes, index);
    DDN_TRY(check_field("action", change.action, 0, DDN_COUNT(actions_known) - 1, error));
    DDN_TRY(check_field("side", change.side, DIGDUN_NORTH, DIGDUN_WEST, error));
    return check_field("value", change.value, DIGDUN_NONE,
                       actions_known[change.action].highest_value, error);
}

static digdun_status blame(digdun_status status, ddn_changes changes, int32_t index,
                           digdun_error *error) {
    if (status != DIGDUN_OK && changes.count > 1)
        ddn_error_append(error, " (change %d of %d)", index + 1, changes.count);
    return status;
}

digdun_status ddn_check_changes(ddn_changes changes, digdun_error *error) {
    enum {
        LARGEST_RECORD = 4096
    };
    DDN_TRY(check_field("count", changes.count, 0, INT32_MAX, error));
    if (changes.count > 0 && !changes.records)
        return ddn_fail_null(error, "the list of changes");
    if (changes.count > 0 &&
        (changes.record_size < sizeof(digdun_change) || changes.record_size > LARGEST_RECORD))
        return ddn_fail(error, DIGDUN_ERROR_ARGUMENT, "change_size",
                        "%lu is not the size of a change; set it to sizeof(digdun_change)",
                        (unsigned long)changes.record_size);
    for (int32_t index = 0; index < changes.count; index++)
        DDN_TRY(blame(check_change(changes, index, error), changes, index, error));
    return DIGDUN_OK;
}

int32_t ddn_count_digs(ddn_changes changes) {
    int32_t digs = 0;
    for (int32_t index = 0; index < changes.count; index++)
        digs += change_at(changes, index).action == DIGDUN_DIG;
    return digs;
}

static digdun_status make_change(ddn_editor *editor, const digdun_change *change) {
    if (change->action == DIGDUN_DIG)
        return ddn_dig_cell(editor, change->at);
    int32_t cell;
    DDN_TRY(ddn_find_cell(editor, change->at, &cell));
    return actions_known[change->action].make(editor, cell, change);
}

digdun_status ddn_make_changes(ddn_editor *editor, ddn_changes changes, int32_t actions) {
    for (int32_t index = 0; index < changes.count; index++) {
        const digdun_change change = change_at(changes, index);
        if (!(actions >> change.action & 1))
            continue;
        DDN_TRY(blame(make_change(editor, &change), changes, index, editor->build->error));
        DDN_TRY(ddn_tick_in_place(editor->build, 4));
    }
    return DIGDUN_OK;
}
