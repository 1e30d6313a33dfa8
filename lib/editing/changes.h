/* A caller's list of changes. */
#ifndef DDN_EDITING_CHANGES_H
#define DDN_EDITING_CHANGES_H

#include "editor.h"

typedef struct ddn_changes {
    const void *records;
    int32_t count;
    uint32_t record_size;
} ddn_changes;

/* Sets of actions, one bit for each. */
enum {
    DDN_NAMING = 1 << DIGDUN_NAME_ROOM,
    DDN_ALL_ACTIONS = 2 * DDN_NAMING - 1
};

/* Refuses what is wrong whatever the dungeon. The other functions rely on that. */
digdun_status ddn_check_changes(ddn_changes changes, digdun_error *error);

int32_t ddn_count_digs(ddn_changes changes);

/* Makes, in order, those whose action is among `actions`. */
digdun_status ddn_make_changes(ddn_editor *editor, ddn_changes changes, int32_t actions);

#endif
