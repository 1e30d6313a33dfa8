/* What lies beside a shortest way, and which of its cells and links nothing leads round.
 *
 * Taking the way out leaves branches. A branch that touches the way at places a and b leads round
 * the links from a to b and the cells between them; so does a barred link between two of its own
 * cells. */
#ifndef DDN_DUNGEON_CHOKEPOINTS_H
#define DDN_DUNGEON_CHOKEPOINTS_H

#include "cell.h"

/* The caller provides the arrays. */
typedef struct ddn_way_survey {
    /* By cell: its place on the way, or the first place that its branch touches. */
    int32_t *places;
    /* By place on the way: the farthest place that a branch from an earlier one reaches, or 0. */
    int32_t *bypassed_to;
} ddn_way_survey;

/* `way` has `length` cells. Surveys the cells whose place is DIGDUN_NONE, in one pass.
 * `queue` is working memory for one more than all cells. */
void ddn_survey_way(const ddn_cell *cells, const int32_t *way, int32_t length,
                    const ddn_way_survey *survey, int32_t *queue);

/* True of the way's two ends as well. */
static inline bool ddn_cell_is_chokepoint(const ddn_way_survey *survey, int32_t place) {
    return survey->bypassed_to[place] <= place;
}

/* Of the link from this place, which is not the last, to the next. */
static inline bool ddn_link_is_chokepoint(const ddn_way_survey *survey, int32_t place) {
    return survey->bypassed_to[place + 1] <= place;
}

#endif
