/* What the promises of landmarks, gates and markers know about each cell. */
#ifndef DDN_VERIFY_PROMISES_SURVEY_H
#define DDN_VERIFY_PROMISES_SURVEY_H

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
    DDN_NOTE_KEY = 1 << 7,
    DDN_NOTE_SIDE_ROOM = 1 << 8,
    DDN_NOTE_FITTING =
        1 << 9 /* its door or ground is a unit's, and for the method's rules to check */
};

typedef struct ddn_survey {
    const ddn_inspection *inspection;
    bool has_mission;
    /* One entry for each cell. */
    int32_t *notes;
    int32_t *branch; /* the step of the route at which its branch first leaves it */
} ddn_survey;

/* Takes scratch. */
digdun_status ddn_survey_cells(ddn_survey *survey, const ddn_inspection *inspection);

/* The bits of digdun_where that a cell has. */
int32_t ddn_surveyed_where(const ddn_survey *survey, int32_t cell);

/* landmarks, bounds, windows */
digdun_status ddn_verify_landmark_promises(const ddn_survey *survey);

/* dress: no landmark meets a unit that stays as drawn */
digdun_status ddn_verify_drawings_untouched(const ddn_survey *survey);

/* gates, keys */
digdun_status ddn_verify_gate_promises(const ddn_survey *survey);

/* safe, secrets, doors, pools */
digdun_status ddn_verify_ground_promises(const ddn_survey *survey);

/* markers, dress, props, lights, monsters, items, quest */
digdun_status ddn_verify_dressing(const ddn_survey *survey);

/* custom */
digdun_status ddn_verify_custom_markers(const ddn_survey *survey);

/* tallies */
digdun_status ddn_verify_tallies(const ddn_survey *survey);

#endif
