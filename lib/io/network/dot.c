/* The network in the DOT language of Graphviz. */
#include "../keys.h"
#include "../picture/symbols.h"
#include "../stream.h"
#include "network.h"

#include <inttypes.h>

#define NEXT_LINE "\\n"

typedef struct dot_file {
    ddio_stream stream;
    const digdun_dungeon *dungeon;
    ddio_network network;
    bool has_teams;
} dot_file;

/* In a label, a backslash begins an order such as \N, and an ampersand an entity. */
static void put_as_text(ddio_stream *stream, const char *text) {
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            ddio_put(stream, "\\");
        }
        ddio_put_bytes(stream, text, 1);
        ddio_put(stream, *text == '&' ? "amp;" : "");
    }
}

static void put_gate_name(dot_file *file, int32_t index) {
    const digdun_gate gate = ddio_gate(file->dungeon, index);
    ddio_put(&file->stream, *gate.name ? ": " : "");
    put_as_text(&file->stream, gate.name);
}

static void put_id(dot_file *file, int32_t node) {
    const ddio_area *area = &file->network.nodes[node].area;
    if (area->kind == DIGDUN_CELL_HUB) {
        ddio_put(&file->stream, "hub");
    } else if (area->kind == DIGDUN_CELL_ROOM) {
        ddio_print(&file->stream, "room_%d", area->room);
    } else {
        ddio_print(&file->stream, "cell_%d", area->first_cell);
    }
}

/* Returns what must come before a further line. */
static const char *put_title(dot_file *file, const ddio_area *area) {
    const char *name = digdun_room_name(file->dungeon, area->room);
    if (area->kind == DIGDUN_CELL_CORRIDOR) {
        return "";
    }
    if (area->kind == DIGDUN_CELL_ROOM && !*name) {
        ddio_print(&file->stream, "room %d", area->room);
    } else {
        put_as_text(&file->stream, *name ? name : "hub");
    }
    return NEXT_LINE;
}

static const char *put_ends(dot_file *file, const char *before, const char *word, uint32_t teams) {
    for (int32_t team = 0; teams != 0; team++, teams >>= 1) {
        if (teams & 1) {
            ddio_print(&file->stream, "%s%s", before, word);
            if (file->has_teams) {
                ddio_print(&file->stream, " of team %d", team);
            }
            before = NEXT_LINE;
        }
    }
    return before;
}

static void put_node_label(dot_file *file, const ddio_area *area) {
    ddio_put(&file->stream, "label=\"");
    const char *before = put_title(file, area);
    before = put_ends(file, before, "START", area->starts);
    before = put_ends(file, before, "GOAL", area->goals);
    for (int32_t key = 0; key < DIGDUN_MAX_GATES; key++) {
        if (area->keys >> key & 1) {
            ddio_print(&file->stream, "%skey %d", before, key + 1);
            put_gate_name(file, key);
            before = NEXT_LINE;
        }
    }
    ddio_put(&file->stream, "\"");
}

static void put_outline(dot_file *file, ddio_color color) {
    ddio_print(&file->stream, ", color=\"#%06" PRIx32 "\", penwidth=2", color);
}

static void put_node_look(dot_file *file, const ddio_area *area) {
    ddio_put(&file->stream, area->kind == DIGDUN_CELL_ROOM  ? ""
                            : area->kind == DIGDUN_CELL_HUB ? ", shape=octagon"
                                                            : ", shape=ellipse");
    if (area->starts || area->goals) {
        ddio_print(&file->stream, ", fillcolor=%s", area->starts ? "palegreen" : "gold");
    }
    for (int32_t key = 0; key < DIGDUN_MAX_GATES; key++) {
        if (area->keys >> key & 1) {
            put_outline(file, ddio_gate_color(key));
            return;
        }
    }
}

static void put_node(dot_file *file, int32_t node) {
    const ddio_area *area = &file->network.nodes[node].area;
    ddio_put(&file->stream, "    ");
    put_id(file, node);
    ddio_put(&file->stream, " [");
    if (area->kind == DIGDUN_CELL_CORRIDOR && !ddio_holds_something(area)) {
        ddio_put(&file->stream, "shape=point, fillcolor=black");
    } else {
        put_node_label(file, area);
        put_node_look(file, area);
    }
    ddio_put(&file->stream, "];\n");
}

/* As in the other formats, a gate has the number of its key. */
static void put_hurdle(dot_file *file, ddio_hurdle hurdle) {
    static const char *const words[] = {[DDIO_HURDLE_DOOR] = "door",
                                        [DDIO_HURDLE_SECRET] = "secret door",
                                        [DDIO_HURDLE_ONE_WAY] = "one way",
                                        [DDIO_HURDLE_SHORTCUT] = "shortcut",
                                        [DDIO_HURDLE_LOCK] = "gate"};
    ddio_put(&file->stream, words[hurdle.kind]);
    if (hurdle.kind == DDIO_HURDLE_LOCK) {
        ddio_print(&file->stream, " %d", ddio_key_of(file->dungeon, hurdle.gate) + 1);
    }
    if (hurdle.kind >= DDIO_HURDLE_SHORTCUT) {
        put_gate_name(file, hurdle.gate);
    }
}

static void put_passage_look(dot_file *file, const ddio_hurdle *hurdles, int32_t count) {
    static const char *const arrows[2][2] = {
        {"", ", dir=back"}, {", dir=forward", ", dir=both, arrowhead=tee, arrowtail=tee"}};
    bool points[2] = {false, false}; /* forwards, backwards */
    bool is_secret = false;
    ddio_hurdle worst = {0};
    for (const ddio_hurdle *hurdle = hurdles; hurdle < hurdles + count; hurdle++) {
        points[hurdle->is_backwards] |=
            hurdle->kind == DDIO_HURDLE_ONE_WAY || hurdle->kind == DDIO_HURDLE_SHORTCUT;
        is_secret |= hurdle->kind == DDIO_HURDLE_SECRET;
        worst = hurdle->kind > worst.kind ? *hurdle : worst;
    }
    ddio_put(&file->stream, arrows[points[0]][points[1]]);
    ddio_put(&file->stream, is_secret ? ", style=dashed" : "");
    if (worst.kind == DDIO_HURDLE_LOCK) {
        put_outline(file, ddio_gate_color(ddio_key_of(file->dungeon, worst.gate)));
    } else if (worst.kind == DDIO_HURDLE_SHORTCUT) {
        put_outline(file, DDIO_SHORTCUT);
    }
}

static void put_passage(dot_file *file, const ddio_passage *passage) {
    const ddio_hurdle *hurdles = file->network.hurdles + passage->first_hurdle;
    ddio_put(&file->stream, "    ");
    put_id(file, passage->from);
    ddio_put(&file->stream, " -- ");
    put_id(file, passage->to);
    if (passage->hurdle_count > 0) {
        /* The blank keeps the words off the line. */
        for (int32_t i = 0; i < passage->hurdle_count; i++) {
            ddio_put(&file->stream, i == 0 ? " [label=\" " : NEXT_LINE " ");
            put_hurdle(file, hurdles[i]);
        }
        ddio_put(&file->stream, "\"");
        put_passage_look(file, hurdles, passage->hurdle_count);
        ddio_put(&file->stream, "]");
    }
    ddio_put(&file->stream, ";\n");
}

static void put_graph(dot_file *file) {
    ddio_print(&file->stream, "graph seed_%" PRIu64 " {\n", ddio_info(file->dungeon).seed);
    ddio_put(&file->stream,
             "    node [shape=box, style=filled, fillcolor=white, fontname=Helvetica];\n"
             "    edge [fontname=Helvetica, fontsize=11];\n");
    for (int32_t node = 0; node < file->network.node_count; node++) {
        put_node(file, node);
    }
    for (int32_t i = 0; i < file->network.passage_count; i++) {
        put_passage(file, &file->network.passages[i]);
    }
    ddio_put(&file->stream, "}\n");
}

digdun_status digdun_write_dot(const digdun_dungeon *dungeon, digdun_write_fn write, void *user,
                               digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    dot_file file = {.stream = {.write = write, .user = user},
                     .dungeon = dungeon,
                     .has_teams = ddio_team_count(dungeon) > 1};
    if (ddio_find_network(&file.network, dungeon, DDIO_ALL_ENDS)) {
        put_graph(&file);
    } else {
        file.stream.status = DIGDUN_ERROR_MEMORY;
    }
    ddio_free_network(&file.network);
    return ddio_finish(&file.stream, error);
}
