/* Each gate has a flat link to itself, and a shortcut opens from its own cell. */
#include "../../dungeon/crossings.h"
#include "rules.h"

static bool share_a_link(const digdun_gate *a, const digdun_gate *b) {
    return (a->from == b->from && a->to == b->to) || (a->from == b->to && a->to == b->from);
}

digdun_status ddn_verify_gates(const ddn_inspection *inspection) {
    const digdun_gate *gates = inspection->dungeon->gates.items;
    for (int32_t index = 0; index < inspection->dungeon->gates.count; index++) {
        const digdun_gate *gate = &gates[index];
        const ddn_cell *from = &inspection->cells[gate->from];
        if (from->links[gate->side] != gate->to || ddn_link_rise(inspection, from, gate->side) != 0)
            return ddn_broken(inspection, "gates", gate->from, "has no flat link for gate %d",
                              index);
        if (ddn_barrier_at(inspection->dungeon, gate->from, gate->side) != DIGDUN_NONE)
            return ddn_broken(inspection, "gates", gate->from,
                              "has gate %d and a barrier on one link", index);
        if (gate->kind == DIGDUN_GATE_SHORTCUT && gate->key != gate->from)
            return ddn_broken(inspection, "gates", gate->from,
                              "has gate %d, a shortcut whose key is elsewhere", index);
        for (int32_t other = 0; other < index; other++)
            if (share_a_link(gate, &gates[other]))
                return ddn_broken(inspection, "gates", gate->from,
                                  "has gates %d and %d on one link", other, index);
    }
    return DIGDUN_OK;
}
