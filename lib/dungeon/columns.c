#include "columns.h"

#include "buckets.h"
#include "dungeon.h"

#include <string.h>

/* The columns of a 4 x 4 patch share one cache line of buckets. */
enum {
    PATCH = 4,
    PATCH_BUCKETS = PATCH * PATCH,
    CELLS_PER_BUCKET = 2
};

static int32_t band_of(const ddn_columns *columns, int32_t floor) {
    if (columns->last_band == 0)
        return 0;
    int64_t above = (int64_t)floor - columns->base;
    int64_t band = above > 0 ? above >> columns->band_shift : 0;
    return band < columns->last_band ? (int32_t)band : columns->last_band;
}

static inline int32_t *bucket(const ddn_columns *columns, int32_t x, int32_t z, int32_t band) {
    const uint32_t line = ddn_bucket_of((uint32_t)x / PATCH, (uint32_t)z / PATCH, (uint32_t)band,
                                        columns->heads.count / PATCH_BUCKETS);
    return &columns->heads
                .items[line * PATCH_BUCKETS + (uint32_t)z % PATCH * PATCH + (uint32_t)x % PATCH];
}

static inline int32_t *bucket_of(const ddn_columns *columns, const ddn_cell *cell) {
    return bucket(columns, cell->x, cell->z, band_of(columns, cell->floor));
}

static inline void insert(const ddn_columns *columns, const ddn_cell *cells, int32_t cell) {
    int32_t *head = bucket_of(columns, &cells[cell]);
    columns->next.items[cell] = *head;
    *head = cell;
}

/* In batches, so that the buckets of a large table are fetched side by side and not in turn.
 * `columns` is a copy, which the stores cannot alias. */
static void insert_all(const ddn_columns columns, const ddn_cell *cells, int32_t count) {
    enum {
        BATCH = 128
    };
    for (int32_t first = 0; first < count; first += BATCH) {
        const int32_t size = ddn_min(count - first, BATCH);
        int32_t *heads[BATCH];
        for (int32_t at = 0; at < size; at++) {
            heads[at] = bucket_of(&columns, &cells[first + at]);
            ddn_prefetch(heads[at]);
        }
        for (int32_t at = 0; at < size; at++) {
            columns.next.items[first + at] = *heads[at];
            *heads[at] = first + at;
        }
    }
}

static void choose_bands(ddn_columns *columns, const ddn_extent *extent, int32_t most) {
    int32_t range = extent->highest_floor - extent->lowest_floor;
    columns->base = extent->lowest_floor;
    columns->band_shift = 0;
    while (range >> columns->band_shift > most)
        columns->band_shift++;
    columns->last_band = range >> columns->band_shift;
}

/* A tall column wants many bands, and listing a short one wants few. This count balances the two.
 * The heads serve as counters. */
static int32_t bands_for_tall_columns(ddn_columns *columns, const ddn_cell *cells, int32_t count) {
    memset(columns->heads.items, 0, (size_t)columns->heads.count * sizeof(int32_t));
    int64_t pairs = 0;
    for (int32_t cell = 0; cell < count; cell++)
        pairs += (*bucket(columns, cells[cell].x, cells[cell].z, 0))++;
    return ddn_root((int32_t)(pairs / count)) / 2;
}

bool ddn_columns_build(digdun_dungeon *dungeon, bool may_be_lopsided) {
    ddn_columns *columns = &dungeon->columns;
    int32_t count = dungeon->cells.count;
    int32_t buckets = (count / (CELLS_PER_BUCKET * PATCH_BUCKETS) + 1) * PATCH_BUCKETS;
    if (!DDN_RESERVE(&dungeon->memory, columns->heads, buckets) ||
        !DDN_RESERVE(&dungeon->memory, columns->next, dungeon->cells.capacity))
        return false;
    columns->heads.count = buckets;
    columns->next.count = count;

    /* Fewer bands than an average column has cells, so that listing a column stays cheap. */
    const digdun_rect plan = ddn_rect_of(dungeon->extent.plan);
    int32_t bands = (int32_t)(count / ((int64_t)plan.width * plan.depth) / 2);
    if (may_be_lopsided)
        bands = ddn_max(bands, bands_for_tall_columns(columns, dungeon->cells.items, count));
    choose_bands(columns, &dungeon->extent, bands);
    memset(columns->heads.items, 0xFF, (size_t)buckets * sizeof(int32_t));
    insert_all(*columns, dungeon->cells.items, count);
    return true;
}

bool ddn_columns_add(digdun_dungeon *dungeon, int32_t cell) {
    if (!DDN_PUSH(&dungeon->memory, dungeon->columns.next, DIGDUN_NONE))
        return false;
    insert(&dungeon->columns, dungeon->cells.items, cell);
    return true;
}

void ddn_columns_set_floor(digdun_dungeon *dungeon, int32_t cell, int32_t floor) {
    const ddn_columns *columns = &dungeon->columns;
    ddn_cell *moved = &dungeon->cells.items[cell];
    if (band_of(columns, floor) == band_of(columns, moved->floor)) {
        moved->floor = floor;
        return;
    }
    int32_t *link = bucket_of(columns, moved);
    while (*link != cell)
        link = &columns->next.items[*link];
    *link = columns->next.items[cell];
    moved->floor = floor;
    insert(columns, dungeon->cells.items, cell);
}

ddn_column_scan ddn_scan_column(const digdun_dungeon *dungeon, int32_t x, int32_t z,
                                int32_t lowest_floor, int32_t highest_floor) {
    const ddn_columns *columns = &dungeon->columns;
    int32_t band = band_of(columns, lowest_floor);
    return (ddn_column_scan){
        .columns = columns,
        .cells = dungeon->cells.items,
        .x = x,
        .z = z,
        .lowest = lowest_floor,
        .highest = highest_floor,
        .band = band,
        .last_band = band_of(columns, highest_floor),
        .next = *bucket(columns, x, z, band),
    };
}

int32_t ddn_scan_next(ddn_column_scan *scan) {
    for (;;) {
        while (scan->next != DIGDUN_NONE) {
            int32_t index = scan->next;
            const ddn_cell *cell = &scan->cells[index];
            scan->next = scan->columns->next.items[index];
            if (cell->x == scan->x && cell->z == scan->z && cell->floor >= scan->lowest &&
                cell->floor <= scan->highest && band_of(scan->columns, cell->floor) == scan->band)
                return index;
        }
        if (scan->band >= scan->last_band)
            return DIGDUN_NONE;
        scan->next = *bucket(scan->columns, scan->x, scan->z, ++scan->band);
    }
}
