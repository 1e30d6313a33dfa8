#include "place_order.h"

#include <string.h>

/* From the least significant to the most. */
enum {
    BY_FLOOR,
    BY_X,
    BY_Z,
    KEY_COUNT
};

static int32_t key_of(const ddn_cell *cell, int32_t key) {
    if (key == BY_FLOOR)
        return cell->floor;
    return key == BY_X ? cell->x : cell->z;
}

/* Writes each cell's key as its offset from the least, and returns the greatest offset. */
static int32_t extract_keys(const ddn_inspection *inspection, int32_t key, int32_t *keys) {
    int32_t count = inspection->count;
    int32_t least = INT32_MAX;
    int32_t greatest = INT32_MIN;
    for (int32_t cell = 0; cell < count; cell++) {
        int32_t value = key_of(&inspection->cells[cell], key);
        keys[cell] = value;
        least = value < least ? value : least;
        greatest = value > greatest ? value : greatest;
    }
    for (int32_t cell = 0; cell < count; cell++)
        keys[cell] -= least;
    return greatest - least;
}

/* One pass of a radix sort: stable, by the byte of the keys at `shift`. */
static void sort_by_byte(const ddn_inspection *inspection, const int32_t *keys, int32_t shift,
                         int32_t *sorted) {
    int32_t count = inspection->count;
    int32_t *order = inspection->by_place;
    int32_t begins[257] = {0};
    for (int32_t cell = 0; cell < count; cell++)
        begins[(keys[cell] >> shift & 255) + 1]++;
    for (int32_t byte = 1; byte < 256; byte++)
        begins[byte] += begins[byte - 1];
    for (int32_t place = 0; place < count; place++)
        sorted[begins[keys[order[place]] >> shift & 255]++] = order[place];
    memcpy(order, sorted, (size_t)count * sizeof *order);
}

digdun_status ddn_sort_by_place(ddn_inspection *inspection) {
    int32_t *keys, *sorted;
    DDN_TRY(ddn_take_by_cell(inspection, 0, &inspection->by_place));
    DDN_TRY(ddn_take_by_cell(inspection, 0, &keys));
    DDN_TRY(ddn_take_by_cell(inspection, 0, &sorted));
    for (int32_t cell = 0; cell < inspection->count; cell++)
        inspection->by_place[cell] = cell;
    for (int32_t key = 0; key < KEY_COUNT; key++) {
        int32_t greatest = extract_keys(inspection, key, keys);
        for (int32_t shift = 0; shift < 32 && greatest >> shift != 0; shift += 8)
            sort_by_byte(inspection, keys, shift, sorted);
    }
    ddn_scratch_give_back(inspection->scratch, sorted);
    ddn_scratch_give_back(inspection->scratch, keys);
    return DIGDUN_OK;
}

/* Where a cell with this column and floor is, or would be, in `by_place`. */
static int32_t rank_of(const ddn_inspection *inspection, ddn_place place, int32_t floor) {
    int32_t low = 0;
    int32_t high = inspection->count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        const ddn_cell *cell = &inspection->cells[inspection->by_place[middle]];
        bool is_before = cell->z != place.z   ? cell->z < place.z
                         : cell->x != place.x ? cell->x < place.x
                                              : cell->floor < floor;
        if (is_before)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

ddn_column_search ddn_search_column(const ddn_inspection *inspection, ddn_place place,
                                    int32_t floor, int32_t ceiling) {
    /* Of those that begin lower, only the last can reach up to the span. */
    return (ddn_column_search){place, floor, ceiling,
                               ddn_max(rank_of(inspection, place, floor) - 1, 0)};
}

int32_t ddn_next_in_column(const ddn_inspection *inspection, ddn_column_search *search) {
    for (int32_t misses = 0; misses < 2 && search->rank < inspection->count; misses++) {
        int32_t index = inspection->by_place[search->rank++];
        const ddn_cell *cell = &inspection->cells[index];
        if (cell->x == search->place.x && cell->z == search->place.z &&
            cell->floor <= search->ceiling && search->floor <= ddn_ceiling(cell))
            return index;
    }
    return DIGDUN_NONE;
}

int32_t ddn_inspected_cell_at(const ddn_inspection *inspection, ddn_place place, int32_t floor) {
    ddn_column_search search = ddn_search_column(inspection, place, floor, floor);
    int32_t cell = ddn_next_in_column(inspection, &search);
    return cell != DIGDUN_NONE && inspection->cells[cell].floor == floor ? cell : DIGDUN_NONE;
}

/* Shifting every column alike keeps their order, so this is a merge of the list with itself. */
bool ddn_next_meeting(const ddn_inspection *inspection, ddn_meetings *meetings) {
    const ddn_cell *cells = inspection->cells;
    const int32_t *order = inspection->by_place;
    int32_t count = inspection->count;
    int32_t first = meetings->first_place;
    int32_t second = meetings->second_place;
    while (first < count && second < count) {
        const ddn_cell *a = &cells[order[first]];
        const ddn_cell *b = &cells[order[second]];
        int32_t rows_ahead = a->z + meetings->dz - b->z;
        int32_t ahead = rows_ahead != 0 ? rows_ahead : a->x + meetings->dx - b->x;

        /* Within a column, the span that ends lower can meet nothing further. */
        bool first_is_done = ahead != 0 ? ahead < 0 : ddn_ceiling(a) < ddn_ceiling(b);
        first += first_is_done;
        second += !first_is_done;

        if (ahead == 0 && (meetings->at_any_height || ddn_spans_meet(a, b))) {
            meetings->first = (int32_t)(a - cells);
            meetings->second = (int32_t)(b - cells);
            meetings->first_place = first;
            meetings->second_place = second;
            return true;
        }
    }
    return false;
}
