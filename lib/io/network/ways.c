/* The laid graph as the sections of a config file. */
#include "../stream.h"
#include "laid_graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_WIDTH = 72
};

typedef struct ways_file {
    ddio_stream stream;
    ddio_laid_graph graph;
    bool is_written[DIGDUN_MAX_GRAPH_WAYS];
    size_t column; /* counted from the line's first room */
    bool has_begun;
} ways_file;

static void put(ways_file *file, const char *text) {
    ddio_put(&file->stream, text);
    file->column += strlen(text);
}

static void begin_line(ways_file *file, const char *lead, const char *name) {
    ddio_put(&file->stream, lead);
    file->column = 0;
    put(file, name);
}

static void begin_way(ways_file *file, int32_t room) {
    if (file->has_begun) {
        put(file, " /\n");
    }
    begin_line(file, file->has_begun ? "       " : "ways = ", file->graph.room_names[room].text);
    file->has_begun = true;
}

/* The room that a way leads to from `room`, or DIGDUN_NONE. */
static int32_t room_beyond(const ddio_way *way, int32_t room) {
    const bool is_directed = way->kind == DDIO_HURDLE_ONE_WAY || way->kind == DDIO_HURDLE_SHORTCUT;
    return way->from == room ? way->to : way->to == room && !is_directed ? way->from : DIGDUN_NONE;
}

/* Goes on from `room` along a way, and returns where that leads. */
static int32_t put_step(ways_file *file, int32_t room, int32_t index) {
    static const char *const signs[] = {
        [DDIO_NO_HURDLE] = " -",      [DDIO_HURDLE_DOOR] = " +",      [DDIO_HURDLE_SECRET] = " ?",
        [DDIO_HURDLE_ONE_WAY] = " >", [DDIO_HURDLE_SHORTCUT] = " >>", [DDIO_HURDLE_LOCK] = ""};
    const ddio_way *way = &file->graph.ways[index];
    file->is_written[index] = true;
    put(file, signs[way->kind]);
    for (int32_t i = 0; i < way->key_count; i++) {
        put(file, " [");
        put(file,
            file->graph.key_names[way->keys[way->from == room ? i : way->key_count - 1 - i]].text);
        put(file, "]");
    }
    const int32_t beyond = room_beyond(way, room);
    const char *name = file->graph.room_names[beyond].text;
    if (file->column + strlen(name) > LINE_WIDTH) {
        put(file, "\n");
        begin_line(file, "           ", name);
    } else {
        put(file, " ");
        put(file, name);
    }
    return beyond;
}

/* From the start to the goal, which makes them the ends even where no node has a role. Like the
 * route, it passes no secret. */
static void put_first_way(ways_file *file) {
    const ddio_laid_graph *graph = &file->graph;
    int32_t onwards[DIGDUN_MAX_GRAPH_ROOMS] = {0}; /* by room, its way towards the goal */
    int32_t queue[DIGDUN_MAX_GRAPH_ROOMS] = {graph->goal};
    bool is_queued[DIGDUN_MAX_GRAPH_ROOMS] = {false};
    is_queued[graph->goal] = true;
    for (int32_t head = 0, count = 1; head < count; head++) {
        for (int32_t i = 0; i < graph->way_count; i++) {
            const ddio_way *way = &graph->ways[i];
            const int32_t before = way->from == queue[head] ? way->to : way->from;
            if (!is_queued[before] && room_beyond(way, before) == queue[head] &&
                way->kind != DDIO_HURDLE_SECRET) {
                is_queued[before] = true;
                onwards[before] = i;
                queue[count++] = before;
            }
        }
    }
    if (!is_queued[graph->start]) {
        return; /* The builder may leave the first of several goals out of reach. */
    }
    begin_way(file, graph->start);
    for (int32_t room = graph->start; room != graph->goal;) {
        room = put_step(file, room, onwards[room]);
    }
}

static int32_t unwritten_way_from(const ways_file *file, int32_t room) {
    for (int32_t i = 0; i < file->graph.way_count; i++) {
        if (!file->is_written[i] && room_beyond(&file->graph.ways[i], room) != DIGDUN_NONE) {
            return i;
        }
    }
    return DIGDUN_NONE;
}

static void put_other_ways(ways_file *file) {
    for (int32_t first = 0; first < file->graph.way_count; first++) {
        if (file->is_written[first]) {
            continue;
        }
        int32_t room = file->graph.ways[first].from;
        begin_way(file, room);
        for (int32_t way = first; way != DIGDUN_NONE; way = unwritten_way_from(file, room)) {
            room = put_step(file, room, way);
        }
    }
    put(file, "\n");
}

static void put_node(ways_file *file, int32_t room) {
    const ddio_laid_graph *graph = &file->graph;
    const char *role = room == graph->start ? "start" : room == graph->goal ? "goal" : NULL;
    if (role || graph->keys_in[room]) {
        ddio_print(&file->stream, "\n[node.%s]\n", graph->room_names[room].text);
    }
    if (role) {
        ddio_print(&file->stream, "role = %s\n", role);
    }
    for (int32_t key = 0, written = 0; key < DIGDUN_MAX_GATES; key++) {
        if (graph->keys_in[room] >> key & 1) {
            ddio_print(&file->stream, "%s%s", written++ == 0 ? "key = " : ", ",
                       graph->key_names[key].text);
        }
    }
    put(file, graph->keys_in[room] ? "\n" : "");
}

digdun_status digdun_write_ways(const digdun_dungeon *dungeon, digdun_write_fn write, void *user,
                                digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    ways_file *file = calloc(1, sizeof *file);
    if (!file) {
        return ddio_fail_memory(error);
    }
    file->stream = (ddio_stream){.write = write, .user = user};
    digdun_status status = ddio_find_laid_graph(&file->graph, dungeon, error);
    if (status == DIGDUN_OK) {
        ddio_put(&file->stream, "[graph]\n");
        put_first_way(file);
        put_other_ways(file);
        for (int32_t room = 0; room < file->graph.room_count; room++) {
            put_node(file, room);
        }
        status = ddio_finish(&file->stream, error);
    }
    free(file);
    return status;
}
