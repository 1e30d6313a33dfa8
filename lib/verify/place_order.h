/* Finds which cells meet by sorting them, in time and memory that follow their number alone. */
#ifndef DDN_VERIFY_PLACE_ORDER_H
#define DDN_VERIFY_PLACE_ORDER_H

#include "inspection.h"

/* Takes `by_place` from the scratch, and fills it. */
digdun_status ddn_sort_by_place(ddn_inspection *inspection);

/* Visits the cells of one column that meet a span. The slab rule must hold. */
typedef struct ddn_column_search {
    ddn_place place;
    int32_t floor, ceiling;
    int32_t rank;
} ddn_column_search;

ddn_column_search ddn_search_column(const ddn_inspection *inspection, ddn_place place,
                                    int32_t floor, int32_t ceiling);

/* DIGDUN_NONE after the last. */
int32_t ddn_next_in_column(const ddn_inspection *inspection, ddn_column_search *search);

/* The cell with this column and floor, or DIGDUN_NONE. */
int32_t ddn_inspected_cell_at(const ddn_inspection *inspection, ddn_place place, int32_t floor);

/* Visits every two cells that meet, where the second's column lies `dx` east and `dz` south of
 * the first's. The slab rule must hold. */
typedef struct ddn_meetings {
    int32_t dx, dz;
    bool at_any_height;    /* only where no column has two cells */
    int32_t first, second; /* the pair found */
    int32_t first_place, second_place;
} ddn_meetings;

bool ddn_next_meeting(const ddn_inspection *inspection, ddn_meetings *meetings);

static inline bool ddn_spans_meet(const ddn_cell *a, const ddn_cell *b) {
    return a->floor <= ddn_ceiling(b) && b->floor <= ddn_ceiling(a);
}

#endif
