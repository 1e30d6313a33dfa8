#include "plane_graph.h"

int32_t ddn_add_lone_room(ddn_plane_graph *plane, ddn_graph_room room) {
    const int32_t index = plane->graph->rooms.count++;
    plane->graph->rooms.items[index] = room;
    plane->some_end[index] = DIGDUN_NONE;
    plane->degree[index] = 0;
    return index;
}

static void fit_end(ddn_plane_graph *plane, int32_t end, int32_t corner) {
    const int32_t room = ddn_room_at_end(plane, end);
    plane->next_end[end] = end;
    if (corner != DIGDUN_NONE) {
        plane->next_end[end] = plane->next_end[corner];
        plane->next_end[corner] = end;
    }
    plane->some_end[room] = end;
    plane->degree[room]++;
}

int32_t ddn_join_corners(ddn_plane_graph *plane, ddn_graph_way way, int32_t from_corner,
                         int32_t to_corner) {
    const int32_t index = plane->graph->ways.count++;
    plane->graph->ways.items[index] = way;
    fit_end(plane, 2 * index, from_corner);
    fit_end(plane, 2 * index + 1, to_corner);
    return 2 * index + 1;
}

void ddn_split_way(ddn_plane_graph *plane, int32_t way, int32_t room) {
    const int32_t moved = 2 * way + 1, far = ddn_room_at_end(plane, moved);
    const int32_t added =
        ddn_join_corners(plane, (ddn_graph_way){room, far, DIGDUN_WAY_OPEN}, DIGDUN_NONE, moved);
    int32_t before = added;
    while (plane->next_end[before] != moved)
        before = plane->next_end[before];
    plane->next_end[before] = added;
    plane->degree[far]--;
    plane->graph->ways.items[way].to = room;
    fit_end(plane, moved, added - 1);
}

void ddn_count_ways_from(const ddn_plane_graph *plane, int32_t room, int32_t *distances,
                         int32_t *queue) {
    for (int32_t other = 0; other < plane->graph->rooms.count; other++)
        distances[other] = DIGDUN_NONE;
    distances[room] = 0;
    queue[0] = room;
    for (int32_t done = 0, count = 1; done < count; done++) {
        int32_t end = plane->some_end[queue[done]];
        for (int32_t left = plane->degree[queue[done]]; left > 0;
             left--, end = plane->next_end[end]) {
            const int32_t next = ddn_room_at_end(plane, end ^ 1);
            if (distances[next] == DIGDUN_NONE) {
                distances[next] = distances[queue[done]] + 1;
                queue[count++] = next;
            }
        }
    }
}
