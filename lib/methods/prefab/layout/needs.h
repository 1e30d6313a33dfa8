/* What roles and min_uses still require, and what must be laid for that to be possible. */
#ifndef DDN_PREFAB_NEEDS_H
#define DDN_PREFAB_NEEDS_H

#include "assembly.h"

typedef struct ddn_needs {
    int32_t rooms, passages; /* uses still owed */
    bool goal;               /* one of those rooms is the goal's */
    bool hub;                /* or the hub */
    int32_t waiting;         /* of those uses, the goal aside, how many fit no open door */
    bool goal_waits;         /* and whether the goal fits none */
    int32_t *open_by_kind;   /* how many doors are open */
    int32_t *kinds;          /* bits below, by kind */
} ddn_needs;

enum {
    DDN_KIND_IS_OPEN = 1,
    DDN_KIND_IS_OWED = 2,   /* an owed unit has such a door */
    DDN_KIND_IS_LACKING = 4 /* none is open, and one would lead towards an owed unit */
};

static inline int32_t ddn_uses_owed(const ddn_shape *shape) {
    return ddn_max(shape->min_uses - shape->kept - shape->promised, 0);
}

static inline bool ddn_lacks_doors(const ddn_needs *needs) {
    return needs->waiting > 0 || needs->goal_waits;
}

/* Whether a unit that can still be laid has a door of this kind, and another to be entered by. */
bool ddn_kind_can_recur(const ddn_catalogue *catalogue, int32_t kind);

/* Brings all but `open_by_kind` up to date. */
void ddn_review_needs(const ddn_assembly *assembly, ddn_needs *needs);

/* Says why an attempt that can lay no more units has fallen short. */
digdun_status ddn_explain_unmet_needs(const ddn_assembly *assembly);

#endif
