/* How messages speak of a graph's rooms. */
#ifndef DDN_METHODS_GRAPH_LAYOUT_MISSION_ROOM_LABELS_H
#define DDN_METHODS_GRAPH_LAYOUT_MISSION_ROOM_LABELS_H

#include "../room_graph.h"

typedef struct ddn_room_phrase {
    char text[sizeof "an unnamed room beyond " + DIGDUN_MAX_NAME + 4];
} ddn_room_phrase;

/* Its name, or else that of a room close by. */
ddn_room_phrase ddn_label_of_room(const ddn_room_graph *graph, int32_t room);

#endif
