#include "key.h"

#include "../keys.h"

#include <stdlib.h>
#include <string.h>

/* One thing in a room. Those that are alike are counted, and listed by their rank. */
typedef struct mention {
    int32_t number, rank;
    char *text;
} mention;

enum {
    RANK_END,
    RANK_KEY,
    RANK_RULE,
    RANK_MARKER, /* these take an s */
    RANK_GROUND,
    RANK_WAY
};

typedef struct survey {
    const ddio_scene *scene;
    const ddio_rooms *rooms;
    GArray *mentions;
} survey;

static int32_t number_at(const survey *state, int32_t cell) {
    return ddio_number_at(state->scene->dungeon, state->rooms, cell);
}

/* Takes over the text. */
static void note(const survey *state, int32_t cell, int32_t rank, char *text) {
    const mention added = {number_at(state, cell), rank, text};
    if (ddio_shows_cell(state->scene, cell)) {
        g_array_append_val(state->mentions, added);
    } else {
        g_free(text);
    }
}

/* Unicode's isolates keep a name in a script that runs leftwards from moving what stands by it. */
static char *with_name(const char *what, int32_t number, const char *name) {
    return *name ? g_strdup_printf("%s %d (\u2068%s\u2069)", what, number, name)
                 : g_strdup_printf("%s %d", what, number);
}

static void note_end(const survey *state, int32_t cell, const char *what, int32_t team) {
    note(state, cell, RANK_END,
         ddio_team_count(state->scene->dungeon) > 1 ? g_strdup_printf("%s for team %d", what, team)
                                                    : g_strdup(what));
}

static void note_markers(const survey *state) {
    for (int32_t i = 0; i < digdun_marker_count(state->scene->dungeon); i++) {
        const digdun_marker marker = ddio_marker(state->scene->dungeon, i);
        if (marker.kind == DIGDUN_MARKER_CUSTOM) {
            note(state, marker.cell, RANK_RULE,
                 g_strdup_printf("%s\u2068%s\u2069", ddio_marker_letter(&marker) ? "marker " : "",
                                 marker.tag));
        } else if (marker.kind == DIGDUN_MARKER_QUEST) {
            note(state, marker.cell, RANK_KEY, g_strdup("the quest"));
        } else if (marker.kind != DIGDUN_MARKER_LIGHT) {
            note(state, marker.cell, RANK_MARKER, g_strdup(ddio_marker_kind_name(marker.kind)));
        }
    }
}

static void note_grounds(const survey *state) {
    for (int32_t i = 0; i < digdun_cell_count(state->scene->dungeon); i++) {
        const int32_t ground = ddio_cell(state->scene->dungeon, i).ground;
        if (ground != DIGDUN_GROUND_DRY) {
            note(state, i, RANK_GROUND,
                 g_strconcat(ground == DIGDUN_GROUND_BRIDGE ? "a " : "", ddio_ground_label(ground),
                             NULL));
        }
    }
}

/* Tells the room at either end, which on the `from` side lies beyond the cell in the wall. */
static void note_way(const survey *state, int32_t from, int32_t side, const char *what,
                     const char *const remarks[2]) {
    const digdun_cell cell = ddio_cell(state->scene->dungeon, from);
    const int32_t behind = cell.links[side ^ 2];
    const int32_t ends[] = {number_at(state, from) > 0 || behind == DIGDUN_NONE ? from : behind,
                            cell.links[side]};
    for (int32_t end = 0; end < 2; end++) {
        if (number_at(state, ends[end]) > 0) {
            note(state, ends[end], RANK_WAY,
                 g_strdup_printf("%s to the %s%s", what, ddio_side_name(end ? side ^ 2 : side),
                                 remarks[end]));
        }
    }
    if (number_at(state, ends[0]) == 0 && number_at(state, ends[1]) == 0) {
        note(state, from, RANK_WAY, g_strdup(what));
    }
}

static void note_ways(const survey *state) {
    static const char *const plain[] = {"", ""};
    const digdun_dungeon *dungeon = state->scene->dungeon;
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        const digdun_gate gate = ddio_gate(dungeon, i);
        const int32_t key = ddio_key_of(dungeon, i);
        if (key == DIGDUN_NONE) {
            note_way(state, gate.from, gate.side, "door",
                     (const char *const[]){", barred on this side", ", barred on the other side"});
            continue;
        }
        char *what = with_name("gate", key + 1, gate.name);
        note_way(state, gate.from, gate.side, what, plain);
        g_free(what);
        if (key == i) {
            note(state, gate.key, RANK_KEY, with_name("key", key + 1, gate.name));
        }
    }
    for (int32_t i = 0; i < digdun_barrier_count(dungeon); i++) {
        const digdun_barrier barrier = ddio_barrier(dungeon, i);
        if (barrier.kind == DIGDUN_BARRIER_SECRET) {
            note_way(state, barrier.from, barrier.side, "secret door", plain);
        } else if (barrier.kind == DIGDUN_BARRIER_ONE_WAY) {
            note_way(state, barrier.from, barrier.side, "one-way passage",
                     (const char *const[]){", leading out", ", leading in"});
        }
    }
}

static gint in_order(gconstpointer first, gconstpointer second) {
    const mention *a = first;
    const mention *b = second;
    return a->number != b->number ? a->number - b->number
           : a->rank != b->rank   ? a->rank - b->rank
                                  : strcmp(a->text, b->text);
}

/* Contents make one sentence, and each way another. */
static void append_mention(GString *text, const mention *item, guint count) {
    const bool begins = text->len == 0 || item->rank == RANK_WAY;
    g_string_append(text, text->len == 0 ? "" : begins ? ". " : ", ");
    const gsize start = text->len;
    /* Small counts are words, so that none is taken for part of the room's number. */
    static const char *const counts[] = {"an",   "a",   "two",   "three", "four",
                                         "five", "six", "seven", "eight", "nine"};
    if (item->rank == RANK_MARKER && count < DDIO_COUNT(counts)) {
        g_string_append_printf(text, "%s %s%s",
                               counts[count - (count == 1 && strchr("aeiou", *item->text))],
                               item->text, count > 1 ? "s" : "");
    } else if (item->rank == RANK_MARKER) {
        g_string_append_printf(text, "%u %ss", count, item->text);
    } else if (count > 1 && item->rank != RANK_GROUND) {
        g_string_append_printf(text, "%s \u00D7 %u", item->text, count);
    } else {
        g_string_append(text, item->text);
    }
    if (begins) {
        text->str[start] = g_ascii_toupper(text->str[start]);
    }
}

GPtrArray *ddio_describe_rooms(const ddio_scene *scene, const ddio_rooms *rooms) {
    const survey state = {scene, rooms, g_array_new(FALSE, FALSE, sizeof(mention))};
    for (int32_t i = 0; i < digdun_start_count(scene->dungeon); i++) {
        note_end(&state, ddio_start(scene->dungeon, i).cell, "the way in",
                 ddio_start(scene->dungeon, i).team);
    }
    for (int32_t i = 0; i < digdun_goal_count(scene->dungeon); i++) {
        note_end(&state, ddio_goal(scene->dungeon, i).cell, "the way on",
                 ddio_goal(scene->dungeon, i).team);
    }
    note_markers(&state);
    note_grounds(&state);
    note_ways(&state);
    g_array_sort(state.mentions, in_order);

    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    guint at = 0;
    for (int32_t number = 0; number <= rooms->count; number++) {
        GString *text = g_string_new(NULL);
        while (at < state.mentions->len &&
               g_array_index(state.mentions, mention, at).number == number) {
            const mention *item = &g_array_index(state.mentions, mention, at);
            guint count = 1;
            for (; at + count < state.mentions->len && in_order(item, item + count) == 0; count++) {
                g_free(item[count].text);
            }
            append_mention(text, item, count);
            g_free(item->text);
            at += count;
        }
        const bool is_listed =
            text->len > 0 || (number > 0 && ddio_shows_cell(scene, rooms->items[number - 1].label));
        g_string_append(text, text->len > 0 ? "." : "Empty.");
        g_ptr_array_add(texts, g_string_free(text, !is_listed));
    }
    g_array_unref(state.mentions);
    return texts;
}
