/* What the rules of dressing share: facts about each cell, and ways to place a marker. */
#ifndef DDN_STAGES_DRESSING_DRESSER_H
#define DDN_STAGES_DRESSING_DRESSER_H

#include "../../build/nearby.h"
#include "../route_survey.h"

/* A cell's facts are the bits of digdun_where, these, and a stamp above them. */
enum {
    DDN_ANY_CELL = 0x400,
    DDN_UNEVEN = 0x800,      /* sloped, or with a lift */
    DDN_TAKEN = 0x1000,      /* nothing more may stand on its floor */
    DDN_NEAR_START = 0x2000, /* too near a start for a monster */
    DDN_AS_DRAWN = 0x4000,
    DDN_WITH_PILLAR = 0x8000,
    DDN_WITH_LIGHT = 0x10000,
    DDN_WITH_TREASURE = 0x20000,
    DDN_BESIDE_ROUTE = 0x40000,
    DDN_STAMP_SHIFT = 19
};

typedef struct ddn_dresser {
    ddn_build *build;
    int32_t *facts; /* by cell */
    ddn_nearby nearby;
    const ddn_route_survey *survey;
    int32_t stamp;
    int32_t rules_done, rule_count;
} ddn_dresser;

typedef struct ddn_rule ddn_rule;

/* Places up to `rule->wanted` markers, and says how many. */
typedef digdun_status (*ddn_place_fn)(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made);

struct ddn_rule {
    const char *name; /* of its random stream */
    ddn_place_fn place;
    int32_t tally;
    int32_t wanted; /* for props, a percentage of the rooms */
    int32_t kind, tag;
    int32_t where, never; /* facts: any of the first, and none of the second */
    int32_t min_spacing;
    int32_t spacing; /* that it aims for */
    int32_t from_percent, to_percent;
    bool is_required;
    const ddn_kept_text *rooms; /* if not NULL, the names of those that it keeps to */
};

/* Takes scratch until it is closed. */
digdun_status ddn_dresser_open(ddn_dresser *dresser, ddn_build *build,
                               const ddn_route_survey *survey);
void ddn_dresser_close(const ddn_dresser *dresser);

digdun_status ddn_scatter(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made);
digdun_status ddn_place_props(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made);
digdun_status ddn_place_treasure(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made);
digdun_status ddn_place_lights(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made);

/* A marker on the ground in the middle of a cell, facing along one of its links. */
ddn_marker ddn_floor_marker(ddn_dresser *dresser, int32_t cell, int32_t kind, int32_t tag);

/* Moves a light to a wall, a pillar or the ceiling. False if its cell has no place for one. */
bool ddn_mount_light(ddn_dresser *dresser, ddn_marker *light);

/* A light in the middle of a hollow. */
ddn_marker ddn_hollow_light(ddn_dresser *dresser, const digdun_landmark *hollow);

/* Spreads lights over the lava. They count towards no tally. */
digdun_status ddn_light_lava(ddn_dresser *dresser, const ddn_rule *rule, int32_t *made);

digdun_status ddn_add_marker(ddn_dresser *dresser, ddn_marker marker);

/* A stamp marks cells for one purpose, and a new stamp unmarks them all at no cost. */
static inline void ddn_stamp(const ddn_dresser *dresser, int32_t cell) {
    dresser->facts[cell] =
        (dresser->facts[cell] & ((1 << DDN_STAMP_SHIFT) - 1)) | dresser->stamp << DDN_STAMP_SHIFT;
}

static inline bool ddn_is_stamped(const ddn_dresser *dresser, int32_t cell) {
    return dresser->facts[cell] >> DDN_STAMP_SHIFT == dresser->stamp;
}

#endif
