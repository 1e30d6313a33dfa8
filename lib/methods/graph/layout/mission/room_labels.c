#include "room_labels.h"

#include <stdio.h>

ddn_room_phrase ddn_label_of_room(const ddn_room_graph *graph, int32_t room) {
    const ddn_graph_room *rooms = graph->rooms.items;
    const char *lead = "", *name = rooms[room].name;
    for (int32_t index = 0; *name == '\0' && index < graph->ways.count; index++) {
        const ddn_graph_way *way = &graph->ways.items[index];
        lead = "an unnamed room beside ";
        if (way->from == room || way->to == room)
            name = rooms[way->from + way->to - room].name;
    }
    for (int32_t earlier = room - 1; *name == '\0' && earlier >= 0; earlier--) {
        lead = "an unnamed room after ";
        name = rooms[earlier].name;
    }
    ddn_room_phrase label;
    (void)snprintf(label.text, sizeof label.text, "%s%s", *name ? lead : "an unnamed room", name);
    return label;
}
