/* A dungeon as text: a character for each column, and a plan for each storey. */
#include "../keys.h"
#include "../stream.h"
#include "text_grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_CHARACTERS = 50000000,
    LEGEND_WIDTH = 78
};

typedef struct page {
    ddio_stream stream;
    const digdun_dungeon *dungeon;
    digdun_info info;
    ddio_grids grids;
    ddio_look looks[DDIO_GLYPH_COUNT];
    bool color;
    const char *ink; /* the colour that the terminal has now */
    bool used[DDIO_GLYPH_COUNT];
} page;

static void set_ink(page *text, const char *color) {
    if (text->color && strcmp(color, text->ink) != 0) {
        ddio_print(&text->stream, "\033[%sm", color);
        text->ink = color;
    }
}

static void put_glyphs(page *text, const uint8_t *row, int32_t count) {
    while (count > 0 && row[count - 1] == DDIO_GLYPH_ROCK) {
        count--;
    }
    for (int32_t i = 0; i < count; i++) {
        const ddio_look *look = &text->looks[row[i]];
        set_ink(text, look->color);
        ddio_put_bytes(&text->stream, &look->character, 1);
        text->used[row[i]] = true;
    }
    set_ink(text, text->looks[DDIO_GLYPH_ROCK].color);
}

static void put_storey(page *text, const ddio_storeys *storeys, int32_t number) {
    const ddio_storey *storey = &storeys->items[number];
    digdun_rect frame = ddio_frame_of(&text->grids, storey);
    uint8_t *grid = ddio_make_grid(&text->grids, storey, frame);
    if (!grid) {
        text->stream.status = DIGDUN_ERROR_MEMORY;
        return;
    }
    ddio_put(&text->stream, "\n");
    if (storeys->count > 1) {
        ddio_print(&text->stream, "Storey %d of %d. ", number + 1, storeys->count);
    }
    ddio_print(&text->stream, "Floors %d to %d; top left is x %d, z %d\n", storey->lowest_floor,
               storey->highest_floor, frame.x, frame.z);
    for (ptrdiff_t row = 0; row < frame.depth; row++) {
        put_glyphs(text, grid + row * frame.width, frame.width);
        ddio_put(&text->stream, "\n");
    }
    free(grid);
}

static void put_legend(page *text) {
    size_t column = LEGEND_WIDTH;
    for (int32_t i = DDIO_GLYPH_START; i > DDIO_GLYPH_ROCK; i--) {
        /* The most important first, but letters and numbers in their own order. */
        uint8_t shown = (uint8_t)ddio_mirrored_in_run((ddio_glyph)i);
        if (text->used[shown]) {
            ddio_look look = text->looks[shown];
            size_t width = strlen(look.meaning) + 5;
            bool wraps = column + width > LEGEND_WIDTH;
            ddio_put(&text->stream, wraps ? "\n" : "   ");
            column = (wraps ? 0 : column) + width;
            put_glyphs(text, &shown, 1);
            ddio_print(&text->stream, " %s", look.meaning);
        }
    }
    ddio_put(&text->stream, "\n");
}

static void put_position(page *text, int32_t index, const char *after) {
    digdun_cell cell = ddio_cell(text->dungeon, index);
    ddio_print(&text->stream, "x %d, z %d, floor %d%s", cell.x, cell.z, cell.floor, after);
}

/* The plans have only nine numbers, and a start or the hub may hide one. */
static void put_gates(page *text) {
    for (int32_t i = 0; i < digdun_gate_count(text->dungeon); i++) {
        digdun_gate gate = ddio_gate(text->dungeon, i);
        ddio_print(&text->stream, "Gate %d", i + 1);
        if (gate.name[0] != '\0') {
            ddio_print(&text->stream, " (%s)", gate.name);
        }
        ddio_put(&text->stream, ": ");
        put_position(text, gate.to,
                     gate.kind == DIGDUN_GATE_SHORTCUT ? "; shortcut, opened from: " : "; key: ");
        put_position(text, gate.key, "");
        ddio_opened opened = ddio_opened_by(text->dungeon, ddio_key_of(text->dungeon, i));
        if (opened.count > 1) {
            ddio_print(&text->stream, ", which opens gates %s", ddio_number_gates(&opened, 1).text);
        }
        ddio_put(&text->stream, "\n");
    }
}

static void put_named_rooms(page *text) {
    for (int32_t i = 0; i < digdun_room_count(text->dungeon); i++) {
        const char *name = digdun_room_name(text->dungeon, i);
        if (*name != '\0') {
            digdun_room room = ddio_room(text->dungeon, i);
            ddio_print(&text->stream, "Room %s: x %d to %d, z %d to %d, floor %d\n", name,
                       room.area.x, room.area.x + room.area.width - 1, room.area.z,
                       room.area.z + room.area.depth - 1, room.floor);
        }
    }
}

static void explain_shared_keys(page *text) {
    for (int32_t i = 0; i <= DDIO_GLYPH_NUMBER_9 - DDIO_GLYPH_NUMBER_1; i++) {
        ddio_look *look = &text->looks[DDIO_GLYPH_NUMBER_1 + i];
        if (ddio_opened_by(text->dungeon, i).count > 1) {
            snprintf(look->meaning, sizeof look->meaning, "key %d or a gate that it opens", i + 1);
        }
    }
}

/* The plans have no arrows to spare for their direction. */
static void put_one_way_barriers(page *text) {
    for (int32_t i = 0; i < digdun_barrier_count(text->dungeon); i++) {
        digdun_barrier barrier = ddio_barrier(text->dungeon, i);
        if (barrier.kind == DIGDUN_BARRIER_ONE_WAY) {
            ddio_print(&text->stream, "One way, going %s: ", ddio_side_name(barrier.side));
            put_position(text, barrier.from, "\n");
        }
    }
}

/* The plans have one letter for the starts of all teams, and one for their goals. */
static void put_teams(page *text) {
    for (int32_t i = 0; i < digdun_start_count(text->dungeon); i++) {
        digdun_start start = ddio_start(text->dungeon, i);
        ddio_print(&text->stream, "Team %d start: ", start.team);
        put_position(text, start.cell, "\n");
    }
    for (int32_t i = 0; i < digdun_goal_count(text->dungeon); i++) {
        digdun_goal goal = ddio_goal(text->dungeon, i);
        ddio_print(&text->stream, "Team %d goal: ", goal.team);
        put_position(text, goal.cell, "\n");
    }
}

static digdun_status fail_too_large(const page *text, digdun_error *error) {
    return ddio_fail(error, DIGDUN_ERROR_UNSUPPORTED,
                     "a text plan of %d x %d columns and floors %d to %d would cover more than %d "
                     "million characters; use the png or json format",
                     text->info.area.width, text->info.area.depth, text->info.lowest_floor,
                     text->info.highest_floor, MAX_CHARACTERS / 1000000);
}

static digdun_status put_page(page *text, const ddio_storeys *storeys, digdun_error *error) {
    int64_t characters = 0;
    for (int32_t i = 0; i < storeys->count; i++) {
        digdun_rect frame = ddio_frame_of(&text->grids, &storeys->items[i]);
        characters += (int64_t)frame.width * frame.depth;
    }
    if (characters > MAX_CHARACTERS) {
        return fail_too_large(text, error);
    }
    ddio_choose_looks(&text->grids.rules, text->looks);
    explain_shared_keys(text);
    text->ink = text->looks[DDIO_GLYPH_ROCK].color;
    ddio_print(&text->stream, "Seed %" PRIu64 ": %s\n", text->info.seed,
               ddio_summarize(text->dungeon).text);
    for (int32_t i = storeys->count - 1; i >= 0 && text->stream.status == DIGDUN_OK; i--) {
        put_storey(text, storeys, i);
    }
    put_legend(text);
    put_gates(text);
    put_one_way_barriers(text);
    put_named_rooms(text);
    if (ddio_team_count(text->dungeon) > 1) {
        put_teams(text);
    }
    return ddio_finish(&text->stream, error);
}

digdun_status digdun_write_text(const digdun_dungeon *dungeon, uint32_t flags,
                                digdun_write_fn write, void *user, digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    if (flags & ~(uint32_t)DIGDUN_TEXT_COLOR) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "%s: unknown flags %#x", __func__, flags);
    }
    page text = {.stream = {.write = write, .user = user},
                 .dungeon = dungeon,
                 .info = ddio_info(dungeon),
                 .color = flags & DIGDUN_TEXT_COLOR};
    if ((int64_t)text.info.area.width * text.info.area.depth > MAX_CHARACTERS) {
        return fail_too_large(&text, error);
    }
    ddio_storeys storeys;
    bool prepared = ddio_prepare_grids(&text.grids, dungeon);
    digdun_status status = ddio_find_storeys(dungeon, NULL, &storeys) && prepared
                               ? put_page(&text, &storeys, error)
                               : ddio_fail_memory(error);
    ddio_free_storeys(&storeys);
    ddio_free_grids(&text.grids);
    return status;
}
