/* An excavator at work, and the parts of its turn. */
#ifndef DDN_EXCAVATOR_DIGGER_H
#define DDN_EXCAVATOR_DIGGER_H

#include "../../../build/stencils.h"
#include "../../../options/table.h"
#include "../../../stages/drawn_rooms/standing.h"
#include "excavator_steps.h"

/* Among a cell's traits: no move leads on from it. */
enum {
    DDN_BOXED_IN = DDN_METHOD_NOTE
};

/* The weights of a set of sides, each added to those before it. */
typedef struct ddn_odds {
    int32_t up_to[4];
} ddn_odds;

typedef struct ddn_digger {
    const digdun_excavator_config *config;
    int32_t *from_hub; /* by cell; all diggers share it */
    int32_t zone;
    uint32_t sides;   /* one bit for each with a weight */
    int32_t up, down; /* weights */
    int32_t quota;
    int32_t remaining;
    int32_t max_distance;
    int32_t run; /* cells dug since it last branched */
    /* The way it came since it last resumed, as 4 * cell + the heading that entered it. It stands
     * on the last. */
    ddn_indices *way;
    int32_t aim;    /* until it is this far from the hub it retreats as little as it may; then 0 */
    int32_t newest; /* the last corridor cell it dug */
    uint32_t clear_at_newest; /* the sides that were clear there just afterwards */
    int32_t oldest_open;      /* no earlier cell of its zone has a move left */
    int32_t oldest_recent;    /* the same among the latest cells */
    /* At first, a cell that can be left only by climbing counts as boxed in: such climbs end in
     * stubs, and in lifts where the rock is too tight to terrace. Set once nothing else is left. */
    bool climbs_out;
    bool is_hampered;     /* by a setting that rules out some moves */
    ddn_odds odds[4][16]; /* by heading, then set of sides; straightness is applied */
} ddn_digger;

/* Up or down moves, added up, and the sideways move that ends them. */
typedef struct ddn_move {
    int32_t from;
    int32_t floor;
    int32_t side;
} ddn_move;

/* The next room keeps its size until it is placed or has failed often: a size drawn afresh on
 * every move would favour the smallest, which fits the ratio first. */
typedef struct ddn_room_plan {
    const ddn_room_book *book;
    ddn_drawn_room *drawn; /* or NULL, and then it has the rest */
    int32_t shape, least_size;
    int32_t length, breadth;
    ddn_stencil stencil; /* unless it is a box; of no width until it is needed */
    int32_t due_at;      /* the count of all cells from which the ratio allows it */
    int32_t failures;
    int32_t cells_in_rooms;
    int32_t set_aside; /* cells, for drawn rooms */
} ddn_room_plan;

/* Retreats by the branch rule. This may use the way up. */
void ddn_branch_back(ddn_build *build, ddn_digger *digger);

/* Puts a digger whose way is used up on a cell that may have a move. False if there is none. */
bool ddn_resume(ddn_build *build, ddn_digger *digger);

/* Gives the cells from `first` on, which were opened from `from`, their distances. */
digdun_status ddn_measure_new_cells(ddn_build *build, const ddn_digger *digger, int32_t from,
                                    int32_t first);

/* Takes the shortest way to one of those cells, from the one that it stands on and opened them
 * from. */
digdun_status ddn_walk_on_to(ddn_build *build, ddn_digger *digger, int32_t cell);

void ddn_plan_room(ddn_build *build, ddn_room_plan *plan);

/* Opens the planned room with this move if it fits. `cells` is how many that dug, or 0. */
digdun_status ddn_try_room(ddn_build *build, ddn_digger *digger, ddn_room_plan *plan, ddn_move move,
                           int32_t *cells);

/* Says what stopped a digger that has no move left. */
digdun_status ddn_explain_shortfall(const ddn_build *build, const ddn_digger *digger);

static inline int32_t ddn_standing_on(const ddn_digger *digger) {
    return digger->way->items[digger->way->count - 1] >> 2;
}

static inline int32_t ddn_digger_heading(const ddn_digger *digger) {
    return digger->way->items[digger->way->count - 1] & 3;
}

/* There must be capacity. */
static inline void ddn_walk_to(ddn_digger *digger, int32_t cell, int32_t heading) {
    digger->way->items[digger->way->count++] = 4 * cell + heading;
}

#endif
