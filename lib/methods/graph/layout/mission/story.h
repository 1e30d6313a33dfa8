/* A mission while it is being written.
 *
 * Its locks part it into *acts*, each of which can be entered only from the one before it has been
 * played. Within an act every room leads to every other with no secret door, and any other way
 * between acts leads only back. So no gate can be bypassed, and nobody is stranded. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_STORY_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_STORY_H

#include "plane_graph.h"

enum {
    DDN_USUAL_MOST_WAYS = 4
}; /* of one room */

typedef enum ddn_part {
    DDN_PART_PLAIN,
    DDN_PART_ENTRY,
    DDN_PART_VAULT, /* a key lies here */
    DDN_PART_BOSS,
    DDN_PART_EXIT,
    DDN_PART_HOARD
} ddn_part;

typedef struct ddn_story {
    ddn_plane_graph plane;
    ddn_random *random;
    ddn_graph_room usual_room;
    int32_t patterns;
    int32_t
        spare_rooms; /* beyond those that are made, and those that the locks to come must have */
    int32_t loops_left;
    int32_t *acts, *parts;               /* by room */
    int32_t *stretch;                    /* by way: how readily it is lengthened */
    int32_t *distances, *depths, *queue; /* by room, for any step's use */
} ddn_story;

/* Whether the pattern is allowed, and there are loops and rooms to spare for it. */
static inline bool ddn_can_afford(const ddn_story *story, int32_t pattern, int32_t loops,
                                  int32_t rooms) {
    return (story->patterns & pattern) && story->loops_left >= loops && story->spare_rooms >= rooms;
}

/* One of its corners, at random. */
int32_t ddn_some_corner(const ddn_story *story, int32_t room);

/* A new room of the same act beyond a corner. Returns its only corner. */
int32_t ddn_branch_off(ddn_story *story, int32_t corner, int32_t kind, ddn_part part);

/* The same with a row of plain rooms, which are taken from the spare ones. */
int32_t ddn_lead_on(ddn_story *story, int32_t corner, int32_t rooms);

/* Closes a cycle, between two corners of one face. */
void ddn_close_cycle(ddn_story *story, int32_t from_corner, int32_t to_corner, int32_t kind);

/* Puts spare rooms into open ways, and leaves `kept` of them. */
void ddn_lengthen_ways(ddn_story *story, int32_t kept);

#endif
