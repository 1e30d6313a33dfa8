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

/* Each column around an open span, by the height of that span's top. */
static bool list_plots(digdun_mesher *mesher, ddn_sites *plots) {
    for (int32_t index = 0; index < mesher->air.spans.count; index++) {
        ddn_span *span = &mesher->air.spans.items[index];
        if (lies_under_air(&mesher->air, span))
            continue;
        span->traits |= DDN_SPAN_OPEN_SKY;
        for (int32_t around = 0; around < 9; around++) {
            const ddn_place place = {span->place.x + around % 3 - 1,
                                     span->place.z + around / 3 - 1};
            if (around != 4 &&
                !DDN_PUSH(&mesher->memory, *plots, ddn_site_of(place, span->top, index)))
                return false;
        }
    }
    return ddn_sort_sites(&mesher->memory, plots);
}

static bool raise_house(digdun_mesher *mesher, const ddn_site *first, const ddn_site *last) {
    const ddn_span *spans = mesher->air.spans.items;
    const ddn_place place = ddn_site_place(first);
    const ddn_span *tunnel = ddn_topmost_span(&mesher->air, place);
    if (tunnel && tunnel->traits & DDN_SPAN_OPEN_SKY)
        return true;
    const int32_t top = ddn_max(spans[last->thing].top, tunnel ? tunnel->top : INT32_MIN);
    const int32_t storeys = (int32_t)(ddn_noise_at(mesher, place.x, 0, place.z) % 5 / 2);
    ddn_house house = {last->thing, INT32_MAX, top + PLINTH + storeys * DDN_STOREY};
    for (const ddn_site *site = first; site <= last; site++)
        house.ground = ddn_min(house.ground, spans[site->thing].floor);
    for (const ddn_site *site = first; site <= last; site++) {
        const ddn_span *span = &spans[site->thing];
        const int32_t chunk = ddn_chunk_at(&mesher->chunks, span->place, span->floor);
        ddn_extend_chunk(&mesher->chunks.extents.items[chunk], place, house.ground,
                         ddn_round_down(house.eaves) + 1);
    }
    return DDN_PUSH(&mesher->memory, mesher->house_places, ddn_site_of(place, 0, 0)) &&
           DDN_PUSH(&mesher->memory, mesher->houses, house);
}

bool ddn_plan_streets(digdun_mesher *mesher) {
    ddn_sites plots = {0};
    bool done = list_plots(mesher, &plots);
    for (int32_t first = 0, last = 0; done && first < plots.count; first = ++last) {
        const int64_t key = ddn_place_key(ddn_site_place(&plots.items[first]));
        while (last + 1 < plots.count &&
               ddn_place_key(ddn_site_place(&plots.items[last + 1])) == key)
            last++;
        done = raise_house(mesher, &plots.items[first], &plots.items[last]);
    }
    DDN_FREE(&mesher->memory, plots);
    return done;
}

const ddn_house *ddn_house_at(const digdun_mesher *mesher, ddn_place place) {
    const int32_t at = ddn_find_site(&mesher->house_places, ddn_site_of(place, 0, 0));
    return at == DIGDUN_NONE ? NULL : &mesher->houses.items[at];
}
