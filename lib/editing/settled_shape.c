#include "../build/barriers.h"
#include "../dungeon/corners.h"
#include "settling.h"

static digdun_status settle_corners(const ddn_editor *editor, int32_t cell) {
    ddn_cell *cells = editor->dungeon->cells.items;
    const int32_t most = editor->dungeon->settings.leveling.max_slope_rise;
    for (int32_t corner = 0; corner < 4 && !ddn_is_filled(&cells[cell]); corner++) {
        const ddn_floor_range range = ddn_floors_at_corner(cells, cell, corner, most);
        if (range.highest - range.lowest > most)
            return ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                                 "slopes would join the floors %d and %d at one corner, which is "
                                 "steeper than leveling.max_slope_rise %d",
                                 range.lowest, range.highest, most);
        ddn_set_corner(cells, cell, corner, range.highest, most);
    }
    return DIGDUN_OK;
}

/* The last word on each link holds, so this goes backwards, and packs them at the end. */
static bool drop_replaced_barriers(const ddn_editor *editor) {
    digdun_dungeon *dungeon = editor->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    digdun_barrier *barriers = dungeon->barriers.items;
    int32_t *sides_seen = ddn_scratch_take_filled(editor->build->scratch, dungeon->cells.count, 0);
    if (!sides_seen)
        return false;
    int32_t first = dungeon->barriers.count;
    for (int32_t index = first - 1; index >= 0; index--) {
        const digdun_barrier barrier = barriers[index];
        if (ddn_is_filled(&cells[barrier.from]) || ddn_is_filled(&cells[barrier.to]) ||
            sides_seen[barrier.from] >> barrier.side & 1)
            continue;
        sides_seen[barrier.from] |= 1 << barrier.side;
        sides_seen[barrier.to] |= 1 << ddn_opposite(barrier.side);
        if (barrier.kind != DIGDUN_NONE)
            barriers[--first] = barrier;
    }
    dungeon->barriers.count -= first;
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        barriers[index] = barriers[first + index];
    ddn_scratch_give_back(editor->build->scratch, sides_seen);
    return dungeon->barriers.count == 0 || ddn_order_barriers(editor->build);
}

static digdun_status settle_barriers(const ddn_editor *editor) {
    const digdun_dungeon *dungeon = editor->dungeon;
    if (dungeon->barriers.count > (editor->filled > 0 ? 0 : editor->first_new_barrier) &&
        !drop_replaced_barriers(editor))
        return ddn_no_memory(editor->build);
    for (int32_t index = 0; index < dungeon->barriers.count; index++) {
        const digdun_barrier *barrier = &dungeon->barriers.items[index];
        const ddn_cell *from = &dungeon->cells.items[barrier->from];
        if (ddn_corner_rise(from, barrier->side) != 0 ||
            ddn_corner_rise(from, ddn_clockwise(barrier->side)) != 0)
            return ddn_refuse_at(editor, ddn_spot_of(editor, barrier->from),
                                 "a slope would run under the door or barrier here; keep higher "
                                 "floor a cell away from it");
    }
    return DIGDUN_OK;
}

static digdun_status require_sound_pool(const ddn_editor *editor, int32_t cell) {
    const digdun_dungeon *dungeon = editor->dungeon;
    const ddn_cell *cells = dungeon->cells.items;
    bool is_level = cells[cell].corners == 0;
    for (int32_t side = 0; side < 4; side++) {
        const int32_t next = ddn_linked_or_self(cells, cell, side);
        is_level &= cells[next].floor == cells[cell].floor ||
                    ddn_ground(dungeon, next) == DIGDUN_GROUND_DRY;
    }
    return is_level ? DIGDUN_OK
                    : ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                                    "the pool here would not be level; keep a flat, dry cell "
                                    "between it and other floors");
}

static digdun_status require_safe(const ddn_editor *editor, int32_t cell, const char *what) {
    return ddn_hazard(editor->dungeon, cell) ? ddn_refuse_at(editor, ddn_spot_of(editor, cell),
                                                             "%s would be on unsafe ground", what)
                                             : DIGDUN_OK;
}

static digdun_status settle_grounds(const ddn_editor *editor) {
    digdun_dungeon *dungeon = editor->dungeon;
    bool is_all_dry = true;
    for (int32_t cell = 0; cell < dungeon->grounds.count; cell++) {
        if (dungeon->grounds.items[cell] == DIGDUN_GROUND_DRY ||
            ddn_is_filled(&dungeon->cells.items[cell]))
            continue;
        is_all_dry = false;
        DDN_TRY(require_sound_pool(editor, cell));
    }
    dungeon->grounds.count *= !is_all_dry;
    for (int32_t index = 0; index < dungeon->starts.count; index++)
        DDN_TRY(require_safe(editor, dungeon->starts.items[index].cell, "a start"));
    for (int32_t index = 0; index < dungeon->goals.count; index++)
        DDN_TRY(require_safe(editor, dungeon->goals.items[index].cell, "a goal"));
    for (int32_t index = 0; index < dungeon->gates.count; index++)
        DDN_TRY(require_safe(editor, dungeon->gates.items[index].key, "a key"));
    return DIGDUN_OK;
}

digdun_status ddn_settle_shape(ddn_editor *editor) {
    for (int32_t index = 0; index < editor->reshaped->count; index++)
        DDN_TRY(settle_corners(editor, editor->reshaped->items[index]));
    DDN_TRY(settle_barriers(editor));
    return settle_grounds(editor);
}
