#include "spans.h"

#include "../dungeon/corners.h"

static bool list_landmark(ddn_sites *sites, ddn_memory *memory, const digdun_landmark *landmark,
                          int32_t thing) {
    const ddn_box box = ddn_box_of(landmark->area);
    for (ddn_place place = {0, box.north}; place.z <= box.south; place.z++)
        for (place.x = box.west; place.x <= box.east; place.x++)
            if (ddn_landmark_has_column(landmark, place) &&
                !DDN_PUSH(memory, *sites, ddn_site_of(place, landmark->floor, thing)))
                return false;
    return true;
}

/* The things are the cells, and after them the landmarks. */
static bool list_air(ddn_sites *sites, ddn_memory *memory, const digdun_dungeon *dungeon) {
    const int32_t cells = dungeon->cells.count;
    for (int32_t index = 0; index < dungeon->landmarks.count; index++)
        if (!list_landmark(sites, memory, &dungeon->landmarks.items[index].record, cells + index))
            return false;
    if (!DDN_RESERVE(memory, *sites, sites->count + cells))
        return false;
    for (int32_t index = 0; index < cells; index++) {
        const ddn_cell *cell = &dungeon->cells.items[index];
        sites->items[sites->count++] = ddn_site_of(ddn_place_of(cell), cell->floor, index);
    }
    return true;
}

/* What markers and barriers add to each cell's span: `traits` in the low byte, `fixtures` in the
 * high. */
static void take_notes(uint16_t *notes, const digdun_dungeon *dungeon) {
    memset(notes, 0, (size_t)dungeon->cells.count * sizeof *notes);
    for (int32_t index = 0; index < dungeon->markers.count; index++) {
        const ddn_marker *marker = &dungeon->markers.items[index];
        const int32_t note = marker->kind == DIGDUN_MARKER_PILLAR     ? DDN_SPAN_PILLAR
                             : marker->kind == DIGDUN_MARKER_FOUNTAIN ? DDN_SPAN_FOUNTAIN
                             : marker->mount == DIGDUN_MOUNT_WALL
                                 ? 0x100 << ddn_opposite(marker->facing)
                             : marker->mount == DIGDUN_MOUNT_CEILING ? 0x100 << DDN_ON_CEILING
                                                                     : 0;
        notes[marker->cell] = (uint16_t)(notes[marker->cell] | note);
    }
    for (int32_t index = 0; index < dungeon->barriers.count; index++)
        notes[dungeon->barriers.items[index].from] |= 0x100 << DDN_HAS_BARRIER;
}

static ddn_span span_of_cell(const digdun_dungeon *dungeon, int32_t index, uint16_t note) {
    const ddn_cell *cell = &dungeon->cells.items[index];
    const bool in_room = ddn_kind(cell) == DIGDUN_CELL_ROOM || ddn_kind(cell) == DIGDUN_CELL_HUB;
    ddn_span span = {
        .place = ddn_place_of(cell),
        .floor = cell->floor,
        .top = ddn_ceiling(cell),
        .cell = index,
        .traits = (uint8_t)(note | in_room * DDN_SPAN_ROOM |
                            ddn_splits_from_north_east(cell) * DDN_SPAN_SPLITS_FROM_NORTH_EAST),
        .fixtures = (uint8_t)(note >> 8),
    };
    for (int32_t corner = 0; corner < 4; corner++)
        span.rises[corner] = (uint8_t)ddn_corner_rise(cell, corner);
    return span;
}

/* A hollow that meets the cell below becomes part of its span. */
static void add_landmark(ddn_air *air, const digdun_dungeon *dungeon, ddn_place place,
                         const digdun_landmark *landmark) {
    ddn_span *spans = air->spans.items;
    const int32_t last = air->spans.count - 1;
    if (last < 0 || ddn_place_key(spans[last].place) != ddn_place_key(place) ||
        spans[last].top < landmark->floor)
        spans[air->spans.count++] = (ddn_span){
            .place = place, .floor = landmark->floor, .top = landmark->floor, .cell = DIGDUN_NONE};
    ddn_span *span = &spans[air->spans.count - 1];
    const bool chasm = landmark->kind == DIGDUN_LANDMARK_CHASM;
    const int32_t lip = chasm ? dungeon->cells.items[landmark->anchor].floor : landmark->floor;
    span->top = ddn_max(span->top, landmark->ceiling);
    span->traits |= chasm ? DDN_SPAN_CHASM : DDN_SPAN_HOLLOW;
    span->lip = (uint16_t)(lip - span->floor);
}

bool ddn_gather_spans(ddn_air *air, ddn_memory *memory, const digdun_dungeon *dungeon) {
    const int32_t cells = dungeon->cells.count;
    ddn_sites sites = {0};
    const bool listed = list_air(&sites, memory, dungeon) && ddn_sort_sites(memory, &sites) &&
                        DDN_RESERVE(memory, air->spans, sites.count + 1);
    uint16_t *notes = listed ? ddn_allocate(memory, (size_t)cells * sizeof *notes) : NULL;
    const bool done = notes != NULL;
    if (done) {
        take_notes(notes, dungeon);
        for (int32_t index = 0; index < sites.count; index++) {
            const int32_t thing = sites.items[index].thing;
            if (thing < cells)
                air->spans.items[air->spans.count++] = span_of_cell(dungeon, thing, notes[thing]);
            else
                add_landmark(air, dungeon, ddn_site_place(&sites.items[index]),
                             &dungeon->landmarks.items[thing - cells].record);
        }
        air->spans.items[air->spans.count] = (ddn_span){.place = {0, INT32_MAX - 1}};
    }
    ddn_release(memory, notes, (size_t)cells * sizeof *notes);
    DDN_FREE(memory, sites);
    return done;
}

/* The first span that is at a later place, or at this one and reaches the height. */
static const ddn_span *search(const ddn_air *air, int64_t key, int32_t height) {
    const ddn_span *low = air->spans.items;
    for (int32_t count = air->spans.count; count > 0;) {
        const ddn_span *middle = low + count / 2;
        const int64_t own = ddn_place_key(middle->place);
        const bool before = own < key || (own == key && middle->top < height);
        low = before ? middle + 1 : low;
        count = (count - before) / 2;
    }
    return low;
}

const ddn_span *ddn_span_reaching(const ddn_air *air, ddn_place place, int32_t height) {
    const ddn_span *span = search(air, ddn_place_key(place), height);
    return ddn_place_key(span->place) == ddn_place_key(place) ? span : NULL;
}

const ddn_span *ddn_topmost_span(const ddn_air *air, ddn_place place) {
    const ddn_span *after = search(air, ddn_place_key(place), INT32_MAX);
    return after > air->spans.items && ddn_place_key(after[-1].place) == ddn_place_key(place)
               ? after - 1
               : NULL;
}
