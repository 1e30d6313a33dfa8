/* Finds landmarks by where they are. Each is filed under the one square of the plan that holds its
 * north-west column, so a search looks in the squares to its north and west as well. In a tower
 * squares are also cut into layers of height. */
#ifndef DDN_DUNGEON_LANDMARK_INDEX_H
#define DDN_DUNGEON_LANDMARK_INDEX_H

#include "../base/memory.h"
#include "box.h"

#include <digdun/landmarks.h>

typedef struct ddn_landmark {
    digdun_landmark record;
    int32_t next; /* in its chain */
} ddn_landmark;

/* Visits once each the landmarks whose squares overlap a box, and that may reach some heights. */
typedef struct ddn_landmark_scan {
    const digdun_dungeon *dungeon;
    ddn_box box, squares;
    ddn_place square;
    int32_t layer, last_layer;
    int32_t next;
} ddn_landmark_scan;

/* Empties the index, sized for about this many. False if memory ran out. */
bool ddn_landmarks_open(digdun_dungeon *dungeon, int32_t expected);
bool ddn_landmarks_add(digdun_dungeon *dungeon, const digdun_landmark *landmark);

/* Files the listed landmarks afresh. False if memory ran out. */
bool ddn_landmarks_refile(digdun_dungeon *dungeon);

/* The box is within 2^29 columns of 0; the cost follows its area. */
ddn_landmark_scan ddn_scan_landmarks(const digdun_dungeon *dungeon, ddn_box box, int32_t lowest,
                                     int32_t highest);

/* NULL after the last. */
const digdun_landmark *ddn_next_landmark(ddn_landmark_scan *scan);

/* Whether air in this box would meet a landmark's square, in its own columns or those around. */
bool ddn_meets_landmark(const digdun_dungeon *dungeon, ddn_box box, int32_t floor, int32_t ceiling);

static inline bool ddn_landmark_has_column(const digdun_landmark *landmark, ddn_place place) {
    return ddn_box_holds(ddn_box_of(landmark->area), ddn_box_at(place)) &&
           (landmark->rows[place.z - landmark->area.z] >> (place.x - landmark->area.x) & 1);
}

#endif
