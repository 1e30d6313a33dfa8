#include "keys.h"

#include <stdio.h>
#include <string.h>

int32_t ddio_key_of(const digdun_dungeon *dungeon, int32_t gate) {
    digdun_gate own = ddio_gate(dungeon, gate);
    if (own.kind != DIGDUN_GATE_KEY) {
        return DIGDUN_NONE;
    }
    for (int32_t i = 0; i < gate; i++) {
        digdun_gate earlier = ddio_gate(dungeon, i);
        if (earlier.kind == DIGDUN_GATE_KEY && earlier.key == own.key) {
            return i;
        }
    }
    return gate;
}

ddio_opened ddio_opened_by(const digdun_dungeon *dungeon, int32_t key) {
    ddio_opened opened = {0};
    for (int32_t i = 0; key != DIGDUN_NONE && i < digdun_gate_count(dungeon); i++) {
        if (ddio_key_of(dungeon, i) == key) {
            opened.gates[opened.count++] = i;
        }
    }
    return opened;
}

ddio_gate_numbers ddio_number_gates(const ddio_opened *opened, int32_t first) {
    ddio_gate_numbers numbers = {""};
    for (int32_t i = 0; i < opened->count; i++) {
        size_t used = strlen(numbers.text);
        snprintf(numbers.text + used, sizeof numbers.text - used, "%s%d", i > 0 ? ", " : "",
                 first + opened->gates[i]);
    }
    return numbers;
}

bool ddio_has_shortcuts(const digdun_dungeon *dungeon) {
    bool found = false;
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        found |= ddio_gate(dungeon, i).kind == DIGDUN_GATE_SHORTCUT;
    }
    return found;
}
