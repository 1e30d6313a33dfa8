/* What the sites and trails so far have taken of the plan, and the search for a new trail through
 * the rest. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_PLAN_TERRAIN_H
#define DDN_METHODS_GRAPH_LAYOUT_PLAN_TERRAIN_H

#include "plan.h"

typedef struct ddn_plot {
    uint16_t search; /* the last that reached it */
    uint16_t cost;   /* in that search */
    uint8_t came_by; /* the side that it was walked towards */
    uint8_t facts;
    uint8_t trails, trails_near; /* footsteps on it, and on it or round it */
} ddn_plot;

typedef struct ddn_terrain {
    ddn_plan *plan;
    const ddn_bounds *bounds;
    ddn_box box;
    int32_t width;
    DDN_ARRAY(ddn_plot) plots;
    DDN_ARRAY(uint64_t) heap;
    uint16_t search;
    bool may_cross;
    int32_t longest; /* cells that the search for a trail may look as far as */
    int64_t work;
} ddn_terrain;

/* Whether it could cover these columns. */
bool ddn_terrain_can_cover(ddn_box box);

/* Makes it empty, over these columns. False if memory ran out. */
bool ddn_clear_terrain(ddn_terrain *terrain, ddn_box box);
void ddn_free_terrain(ddn_terrain *terrain);

bool ddn_site_fits(const ddn_terrain *terrain, ddn_box site);
void ddn_mark_site(const ddn_terrain *terrain, ddn_box site, bool is_taken);

/* Plans the way's trail between its marked sites, and adds it to the plan's order if it finds one.
 */
digdun_status ddn_find_trail(ddn_terrain *terrain, int32_t way, bool *is_found);

/* With a `change` of 1 or -1. */
void ddn_mark_trail(const ddn_terrain *terrain, const ddn_trail *trail, int32_t change);

/* Marks it, and says of each footstep whether it is over one that was marked before. */
void ddn_mark_trail_over_others(const ddn_terrain *terrain, const ddn_trail *trail);

/* Keeps an opening and the columns before it clear for a later trail, or with a `change` of -1
 * gives them up. */
bool ddn_can_keep_opening(const ddn_terrain *terrain, const ddn_room_site *site, int32_t index);
void ddn_keep_opening(const ddn_terrain *terrain, const ddn_room_site *site, int32_t index,
                      int32_t change);

void ddn_remove_last_trail(const ddn_terrain *terrain);

#endif
