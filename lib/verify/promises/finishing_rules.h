/* The rules of the stages that follow the layout, and what they know about each cell. */
#ifndef DDN_VERIFY_PROMISES_FINISHING_RULES_H
#define DDN_VERIFY_PROMISES_FINISHING_RULES_H

#include "../inspection.h"

/* Bits of a cell's notes. */
enum {
    DDN_NOTE_END = 1 << 0,      /* a start or a goal */
    DDN_NOTE_AS_DRAWN = 1 << 1, /* in a unit without `dress` */
    DDN_NOTE_SPECIAL = 1 << 2,  /* in a special region's room */
    DDN_NOTE_ROUTE = 1 << 3,
    DDN_NOTE_CHOKEPOINT = 1 << 4, /* the route's ends too */
    DDN_NOTE_ONLY_LINK = 1 << 5,  /* on the route, and nothing leads round its next link */
    DDN_NOTE_LETTER = 1 << 6,
    /* Noted by the rules as they go. */
    DDN_NOTE_KEY = 1 << 7,
    DDN_NOTE_ANCHORS_HOLLOW = 1 << 8,
    DDN_NOTE_PILLAR = 1 << 9,
    DDN_NOTE_PROP = 1 << 10,
    DDN_NOTE_FIRST_MOUNT = 1 << 11 /* and the next bits, one for each mount that is taken */
};

typedef struct ddn_survey {
    const ddn_inspection *inspection;
    /* One entry for each cell. */
    int32_t *notes;
    int32_t *branch; /* the step of the route at which its branch first leaves it */
    int32_t *spare;
} ddn_survey;

void ddn_survey_cells(const ddn_survey *survey);

/* The bits of digdun_where that a cell has. */
int32_t ddn_surveyed_where(const ddn_survey *survey, int32_t cell);

/* landmarks, bounds, windows, hollows */
digdun_status ddn_verify_landmarks(const ddn_survey *survey);

/* apart, dress */
digdun_status ddn_verify_landmarks_apart(const ddn_inspection *inspection);

/* gates, keys */
digdun_status ddn_verify_gates(const ddn_survey *survey);

/* markers, mounts, dress */
digdun_status ddn_verify_markers(const ddn_survey *survey);

/* props, lights, monsters, items, quest */
digdun_status ddn_verify_dressing(const ddn_survey *survey);

/* custom */
digdun_status ddn_verify_custom_markers(const ddn_survey *survey);

/* tallies */
digdun_status ddn_verify_tallies(const ddn_survey *survey);

#endif
