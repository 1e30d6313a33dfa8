/* Where the rooms and passages of a graph lie, before any cell is made. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_PLAN_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_PLAN_H

#include "../../../../build/stencils.h"
#include "../../../../stages/drawn_rooms/standing.h"
#include "../room_graph.h"

/* A column just outside a site where a passage may begin, counted from the site's corner. */
typedef struct ddn_opening {
    ddn_place place;
    int32_t side;
    int32_t gateway; /* of a drawn room */
    bool is_spaced;  /* all of these can be used at once */
    bool is_awkward; /* it is at the end of a wall */
} ddn_opening;

/* The rectangle of a room's floor, or of the whole drawing. The ring round it is its own too. */
typedef struct ddn_room_site {
    ddn_stand stand; /* its room is NULL unless it is drawn; its origin is from the corner */
    int32_t shape;
    ddn_stencil stencil; /* unless it is a box or drawn */
    int32_t width, depth;
    int32_t first_opening, opening_count;
    int32_t first_arm, degree;
    ddn_place corner;
    int32_t floor;
} ddn_room_site;

typedef struct ddn_footstep {
    ddn_place place;
    bool is_over; /* it has to clear a passage */
} ddn_footstep;

/* The passage of a way, from its `from` room. */
typedef struct ddn_trail {
    int32_t first, length; /* footsteps; none until it is planned */
    int32_t openings[2];
    int32_t level_end;     /* footsteps at its far end that stay level, for gates */
    int32_t stretch;       /* for the tries to come */
    int32_t wanted_length; /* in this try at a close plan */
    int32_t least_length;  /* not counting bends before that */
} ddn_trail;

/* An arm is a way as it leaves one of its rooms: 2 * way, and 1 more at its `to` end. */
typedef struct ddn_plan {
    ddn_build *build;
    const ddn_room_graph *graph;
    ddn_room_book book;
    DDN_ARRAY(ddn_room_site) sites; /* by room */
    DDN_ARRAY(ddn_trail) trails;    /* by way */
    ddn_indices arms;               /* each site's are consecutive */
    ddn_indices order;              /* of the ways; a passage crosses over earlier ones */
    DDN_ARRAY(ddn_opening) openings;
    DDN_ARRAY(ddn_footstep) footsteps;
    bool has_deck; /* all that crosses is at one height instead, reached by lifts */
} ddn_plan;

static inline int32_t ddn_arm_room(const ddn_plan *plan, int32_t arm) {
    const ddn_graph_way *way = &plan->graph->ways.items[arm / 2];
    return arm % 2 ? way->to : way->from;
}

static inline int32_t ddn_arm_leads_to(const ddn_plan *plan, int32_t arm) {
    return ddn_arm_room(plan, arm ^ 1);
}

static inline int32_t *ddn_arms_of(const ddn_plan *plan, int32_t room) {
    return plan->arms.items + plan->sites.items[room].first_arm;
}

static inline ddn_box ddn_site_at(const ddn_room_site *site, ddn_place corner) {
    return (ddn_box){corner.x, corner.z, corner.x + site->width - 1, corner.z + site->depth - 1};
}

static inline ddn_place ddn_opening_at(const ddn_room_site *site, const ddn_opening *opening) {
    return (ddn_place){site->corner.x + opening->place.x, site->corner.z + opening->place.z};
}

/* Whether the passage runs straight through a footstep. It does through both of its ends. */
static inline bool ddn_runs_straight(const ddn_footstep *steps, int32_t length, int32_t at) {
    return at == 0 || at == length - 1 || steps[at - 1].place.x == steps[at + 1].place.x ||
           steps[at - 1].place.z == steps[at + 1].place.z;
}

/* Lists the arms, and what each trail needs. False if memory ran out. It must be freed anyway. */
bool ddn_open_plan(ddn_plan *plan);
void ddn_free_plan(ddn_plan *plan);

void ddn_forget_trails(ddn_plan *plan);

/* Round all sites and footsteps. */
ddn_box ddn_extent_of_plan(const ddn_plan *plan);

/* Fills `order` with all rooms, the nearest to `root` first, and `arrivals`, by room, with the arm
 * that leads back towards it. */
void ddn_walk_rooms(const ddn_plan *plan, int32_t root, int32_t *order, int32_t *arrivals);

/* Fails, since there would be more than DIGDUN_MAX_CELLS. */
digdun_status ddn_refuse_size_of_plan(const ddn_plan *plan);

/* Its name, or a description. */
const char *ddn_room_label(const ddn_plan *plan, int32_t room);

#endif
