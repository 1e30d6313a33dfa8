/* Which chunks an edit changed. A span's triangles follow from the spans near it, so this finds the
 * spans that differ, and gives up the chunks that have any span near those. */
#include "../dungeon/crossings.h"
#include "mesher.h"
#include "pools.h"

/* A basin or a cave's relief minds air this far above and below. A house minds its whole column,
 * and the houses beside it. Wear minds what lies behind the rock. */
enum {
    STEPS_MINDED = 2,
    COLUMNS_MINDED = 1,
    COLUMNS_MINDED_BY_WEAR = 2,
    COLUMNS_MINDED_IN_A_STREET = 3
};

static bool are_set_alike(const digdun_mesher *before, const digdun_mesher *after) {
    const ddn_settings *old = &before->dungeon->settings;
    const ddn_settings *now = &after->dungeon->settings;
    return before->dungeon->seed == after->dungeon->seed && before->theme == after->theme &&
           before->wears_walls == after->wears_walls && before->local == after->local &&
           before->lists_trim == after->lists_trim &&
           before->chunks.columns == after->chunks.columns &&
           before->chunks.steps == after->chunks.steps &&
           old->world.cell_mm == now->world.cell_mm && old->world.step_mm == now->world.step_mm &&
           old->world.headroom == now->world.headroom &&
           old->leveling.slope == now->leveling.slope && old->leveling.lift == now->leveling.lift &&
           old->leveling.max_slope_rise == now->leveling.max_slope_rise;
}

/* The kind and direction of each barrier, packed. */
static int32_t barriers_of(const digdun_dungeon *dungeon, const ddn_span *span) {
    int32_t packed = 0;
    for (int32_t side = 0; side < 4 && span->fixtures >> DDN_HAS_BARRIER & 1; side++) {
        const int32_t index = ddn_barrier_at(dungeon, span->cell, side);
        if (index != DIGDUN_NONE && dungeon->barriers.items[index].from == span->cell)
            packed |= (1 + dungeon->barriers.items[index].kind) << 4 * side;
    }
    return packed;
}

static bool are_alike(const digdun_dungeon *before, const ddn_span *old,
                      const digdun_dungeon *after, const ddn_span *now) {
    return old->top == now->top && old->lip == now->lip && old->traits == now->traits &&
           old->fixtures == now->fixtures &&
           memcmp(old->rises, now->rises, sizeof old->rises) == 0 &&
           (old->cell == DIGDUN_NONE) == (now->cell == DIGDUN_NONE) &&
           (old->cell == DIGDUN_NONE || ddn_linked_sides(&before->cells.items[old->cell]) ==
                                            ddn_linked_sides(&after->cells.items[now->cell])) &&
           ddn_ground_of_span(before, old) == ddn_ground_of_span(after, now) &&
           barriers_of(before, old) == barriers_of(after, now);
}

static void give_up_chunk(const digdun_mesher *after, const ddn_span *span, int32_t *kept) {
    const int32_t chunk = ddn_chunk_at(&after->chunks, span->place, span->floor);
    if (chunk != DIGDUN_NONE)
        kept[chunk] = DIGDUN_NONE;
}

static void give_up_around(const digdun_mesher *after, const ddn_span *changed, int32_t *kept) {
    const bool is_street = after->theme == DIGDUN_THEME_STREET;
    const ddn_box near =
        ddn_box_grown(ddn_box_at(changed->place), is_street            ? COLUMNS_MINDED_IN_A_STREET
                                                  : after->wears_walls ? COLUMNS_MINDED_BY_WEAR
                                                                       : COLUMNS_MINDED);
    const int32_t lowest = is_street ? INT32_MIN : changed->floor - STEPS_MINDED;
    const int32_t highest = is_street ? INT32_MAX : changed->top + STEPS_MINDED;
    give_up_chunk(after, changed, kept);
    for (ddn_place place = {0, near.north}; place.z <= near.south; place.z++)
        for (place.x = near.west; place.x <= near.east; place.x++)
            for (const ddn_span *span = ddn_span_reaching(&after->air, place, lowest);
                 span && span->floor <= highest; span = ddn_span_above(span))
                give_up_chunk(after, span, kept);
}

static bool comes_before(const ddn_span *span, const ddn_span *other) {
    const int64_t key = ddn_place_key(span->place);
    const int64_t other_key = ddn_place_key(other->place);
    return key < other_key || (key == other_key && span->floor < other->floor);
}

/* Both lists are sorted, and end with a span beyond all others. */
static void compare_spans(const digdun_mesher *before, const digdun_mesher *after, int32_t *kept) {
    const ddn_span *old = before->air.spans.items;
    const ddn_span *now = after->air.spans.items;
    while (old < before->air.spans.items + before->air.spans.count ||
           now < after->air.spans.items + after->air.spans.count) {
        if (comes_before(old, now)) {
            give_up_around(after, old++, kept);
        } else if (comes_before(now, old)) {
            give_up_around(after, now++, kept);
        } else {
            if (!are_alike(before->dungeon, old, after->dungeon, now))
                give_up_around(after, old->top > now->top ? old : now, kept);
            old++;
            now++;
        }
    }
}

int32_t digdun_match_chunks(const digdun_mesher *before, const digdun_mesher *after,
                            int32_t *kept) {
    if (!before || !after || !kept)
        return DIGDUN_NONE;
    const ddn_sites *boxes = &after->chunks.boxes;
    const bool may_keep = are_set_alike(before, after);
    for (int32_t chunk = 0; chunk < boxes->count; chunk++)
        kept[chunk] =
            may_keep ? ddn_find_site(&before->chunks.boxes, boxes->items[chunk]) : DIGDUN_NONE;
    if (may_keep)
        compare_spans(before, after, kept);
    int32_t changed = 0;
    for (int32_t chunk = 0; chunk < boxes->count; chunk++)
        changed += kept[chunk] == DIGDUN_NONE;
    return changed;
}
