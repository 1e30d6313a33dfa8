/* Which spans of a street are open to the sky, and how high the houses around them stand. */
#include "noise.h"
#include "visible.h"

#define PLINTH 0.5 /* steps */

/* Air above in the next column counts too: opening the sky there would take away its wall. */
static bool lies_under_air(const ddn_air *air, const ddn_span *span) {
    for (int32_t side = 0; side < 4; side++)
        for (const ddn_span *other = ddn_span_beside(air, span, side); other;
             other = ddn_span_above(other))
            if (other->floor >= span->top)
                return true;
    return ddn_span_above(span);
}

/* Adds it if need be. NULL if memory ran out. */
static ddn_lot *claim_lot(digdun_mesher *mesher, ddn_place place) {
    ddn_lots *lots = &mesher->lots;
    ddn_lot *known = ddn_lot_at(lots, place);
    if (known)
        return known;
    int32_t *head = ddn_lot_chain(lots, place);
    const ddn_lot lot = {place, *head, DIGDUN_NONE, DIGDUN_NONE, INT32_MAX, 0};
    if (!DDN_PUSH(&mesher->memory, lots->list, lot))
        return NULL;
    *head = lots->list.count - 1;
    return &lots->list.items[*head];
}

static bool list_columns_of_air(digdun_mesher *mesher) {
    ddn_indices *heads = &mesher->lots.heads;
    const int32_t spans = mesher->air.spans.count;
    int32_t chains = 1;
    while (chains < 4 * spans)
        chains *= 2;
    if (!DDN_RESERVE(&mesher->memory, *heads, chains) ||
        !DDN_RESERVE(&mesher->memory, mesher->lots.list, 2 * spans))
        return false;
    while (heads->count < chains)
        heads->items[heads->count++] = DIGDUN_NONE;
    for (int32_t index = 0; index < spans; index++) {
        ddn_span *span = &mesher->air.spans.items[index];
        if (!lies_under_air(&mesher->air, span))
            span->traits |= DDN_SPAN_OPEN_SKY;
        ddn_lot *lot = claim_lot(mesher, span->place);
        if (!lot)
            return false;
        lot->topmost = index;
    }
    return true;
}

static ddn_place place_around(const ddn_span *span, int32_t around) {
    return (ddn_place){span->place.x + around % 3 - 1, span->place.z + around / 3 - 1};
}

/* A house belongs to the street beside it that has the highest top. */
static bool line_street(digdun_mesher *mesher, int32_t street) {
    const ddn_span *spans = mesher->air.spans.items;
    for (int32_t around = 0; around < 9; around++) {
        ddn_lot *lot = claim_lot(mesher, place_around(&spans[street], around));
        if (!lot)
            return false;
        if (lot->topmost != DIGDUN_NONE && spans[lot->topmost].traits & DDN_SPAN_OPEN_SKY)
            continue;
        if (lot->owner == DIGDUN_NONE || spans[lot->owner].top <= spans[street].top)
            lot->owner = street;
        lot->ground = ddn_min(lot->ground, spans[street].floor);
    }
    return true;
}

static void raise_house(const digdun_mesher *mesher, ddn_lot *house) {
    const ddn_span *spans = mesher->air.spans.items;
    const int32_t top =
        ddn_max(spans[house->owner].top,
                house->topmost == DIGDUN_NONE ? INT32_MIN : spans[house->topmost].top);
    const int32_t storeys =
        (int32_t)(ddn_noise_at(mesher, house->place.x, 0, house->place.z) % 5 / 2);
    house->eaves = top + PLINTH + storeys * DDN_STOREY;
}

static void take_in_houses(const digdun_mesher *mesher, const ddn_span *street,
                           ddn_chunk_extent *extent) {
    for (int32_t around = 0; around < 9; around++) {
        const ddn_lot *lot = ddn_lot_at(&mesher->lots, place_around(street, around));
        if (lot->owner != DIGDUN_NONE)
            ddn_extend_chunk(extent, lot->place, lot->ground, ddn_round_down(lot->eaves) + 1);
    }
}

bool ddn_plan_streets(digdun_mesher *mesher) {
    if (!list_columns_of_air(mesher))
        return false;
    const ddn_span *spans = mesher->air.spans.items;
    for (int32_t index = 0; index < mesher->air.spans.count; index++)
        if (spans[index].traits & DDN_SPAN_OPEN_SKY && !line_street(mesher, index))
            return false;
    for (int32_t index = 0; index < mesher->lots.list.count; index++)
        if (mesher->lots.list.items[index].owner != DIGDUN_NONE)
            raise_house(mesher, &mesher->lots.list.items[index]);
    const ddn_chunks *chunks = &mesher->chunks;
    for (int32_t chunk = 0, at = 0; chunk < chunks->boxes.count; chunk++)
        for (; at < ddn_first_member(chunks, chunk + 1); at++)
            if (spans[chunks->members.items[at]].traits & DDN_SPAN_OPEN_SKY)
                take_in_houses(mesher, &spans[chunks->members.items[at]],
                               &chunks->extents.items[chunk]);
    return true;
}
