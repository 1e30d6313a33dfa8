#include "barriers.h"

#include "../base/sort.h"

static bool is_less(const void *unused, int32_t first, int32_t second) {
    (void)unused;
    return first < second;
}

/* Each is packed into one number, since its `to` follows from the rest. */
bool ddn_order_barriers(ddn_build *build) {
    const digdun_dungeon *dungeon = build->dungeon;
    digdun_barrier *barriers = dungeon->barriers.items;
    const int32_t count = dungeon->barriers.count;
    int32_t *packed = ddn_scratch_take(build->scratch, count);
    if (!packed)
        return false;
    for (int32_t index = 0; index < count; index++)
        packed[index] = 16 * barriers[index].from + 4 * barriers[index].side + barriers[index].kind;
    ddn_sort(packed, count, is_less, NULL);
    for (int32_t index = 0; index < count; index++) {
        const int32_t from = packed[index] / 16;
        const int32_t side = packed[index] / 4 % 4;
        barriers[index] =
            (digdun_barrier){from, dungeon->cells.items[from].links[side], side, packed[index] % 4};
    }
    ddn_scratch_give_back(build->scratch, packed);
    return true;
}
