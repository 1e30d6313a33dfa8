#include "story.h"

int32_t ddn_some_corner(const ddn_story *story, int32_t room) {
    int32_t corner = story->plane.some_end[room];
    for (int32_t turns = ddn_random_below(story->random, story->plane.degree[room]); turns > 0;
         turns--)
        corner = story->plane.next_end[corner];
    return corner;
}

static int32_t add_room(ddn_story *story, int32_t beside, ddn_part part) {
    const int32_t room = ddn_add_lone_room(&story->plane, story->usual_room);
    story->acts[room] = story->acts[beside];
    story->parts[room] = (int32_t)part;
    return room;
}

int32_t ddn_branch_off(ddn_story *story, int32_t corner, int32_t kind, ddn_part part) {
    const int32_t from = ddn_room_at_end(&story->plane, corner);
    const ddn_graph_way way = {from, add_room(story, from, part), kind};
    const int32_t end = ddn_join_corners(&story->plane, way, corner, DIGDUN_NONE);
    story->stretch[end / 2] = kind == DIGDUN_WAY_OPEN && part != DDN_PART_EXIT;
    return end;
}

int32_t ddn_lead_on(ddn_story *story, int32_t corner, int32_t rooms) {
    for (; rooms > 0; rooms--, story->spare_rooms--)
        corner = ddn_branch_off(story, corner, DIGDUN_WAY_OPEN, DDN_PART_PLAIN);
    return corner;
}

void ddn_close_cycle(ddn_story *story, int32_t from_corner, int32_t to_corner, int32_t kind) {
    const ddn_graph_way way = {ddn_room_at_end(&story->plane, from_corner),
                               ddn_room_at_end(&story->plane, to_corner), kind};
    story->stretch[ddn_join_corners(&story->plane, way, from_corner, to_corner) / 2] =
        kind == DIGDUN_WAY_OPEN;
    story->loops_left--;
}

/* There is always one to lengthen: the way out of the entry. */
void ddn_lengthen_ways(ddn_story *story, int32_t kept) {
    const ddn_room_graph *graph = story->plane.graph;
    int32_t total = 0;
    for (int32_t way = 0; way < graph->ways.count; way++)
        total += story->stretch[way];
    for (; story->spare_rooms > kept; story->spare_rooms--) {
        int32_t way = 0;
        for (int32_t draw = ddn_random_below(story->random, total); draw >= story->stretch[way];
             way++)
            draw -= story->stretch[way];
        ddn_split_way(&story->plane, way,
                      add_room(story, graph->ways.items[way].from, DDN_PART_PLAIN));
        /* The halves share the weight, or the longest way would take ever more. */
        story->stretch[graph->ways.count - 1] = story->stretch[way] / 2;
        story->stretch[way] -= story->stretch[way] / 2;
    }
}
