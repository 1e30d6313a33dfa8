/* Which keys lie about. Gates may share one, and a shortcut has none. A key has the index of the
 * first gate that it opens. */
#ifndef DDIO_KEYS_H
#define DDIO_KEYS_H

#include "records.h"

/* The index of a gate's key, or DIGDUN_NONE for a shortcut. */
int32_t ddio_key_of(const digdun_dungeon *dungeon, int32_t gate);

static inline bool ddio_is_key(const digdun_dungeon *dungeon, int32_t index) {
    return ddio_key_of(dungeon, index) == index;
}

/* The gates that a key opens, ascending. There are none if no key has that index. */
typedef struct ddio_opened {
    int32_t count;
    int32_t gates[DIGDUN_MAX_GATES];
} ddio_opened;

ddio_opened ddio_opened_by(const digdun_dungeon *dungeon, int32_t key);

/* Such as "1, 3". */
typedef struct ddio_gate_numbers {
    char text[sizeof "32, " * DIGDUN_MAX_GATES];
} ddio_gate_numbers;

/* `first` is what the format calls the first gate: 0 or 1. */
ddio_gate_numbers ddio_number_gates(const ddio_opened *opened, int32_t first);

bool ddio_has_shortcuts(const digdun_dungeon *dungeon);

#endif
