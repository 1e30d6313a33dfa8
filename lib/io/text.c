/* A dungeon as text: a character for each column, and a plan for each storey. */
#include "contents.h"
#include "glyphs.h"
#include "storeys.h"
#include "stream.h"

#include <inttypes.h>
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
    uint8_t *roles; /* by cell, the glyph for its marker or its part in the route */
    bool *special_rooms;
    bool color;
    const char *ink; /* the colour that the terminal has now */
    bool used[DDIO_GLYPH_COUNT];
} page;

static ddio_glyph stronger(ddio_glyph a, ddio_glyph b) {
    return a > b ? a : b;
}

static void mark_roles(page *text) {
    const digdun_dungeon *dungeon = text->dungeon;
    for (int32_t i = 0; i < digdun_route_count(dungeon); i++) {
        text->roles[ddio_route_cell(dungeon, i)] = DDIO_GLYPH_ROUTE;
    }
    for (int32_t i = 0; i < digdun_marker_count(dungeon); i++) {
        digdun_marker marker = ddio_marker(dungeon, i);
        char letter = ddio_marker_letter(&marker);
        if (letter) {
            text->roles[marker.cell] = (uint8_t)(DDIO_GLYPH_MARKER_A + letter - 'A');
        }
    }
    if (text->info.hub != DIGDUN_NONE) {
        text->roles[text->info.hub] = DDIO_GLYPH_HUB;
    }
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        text->roles[ddio_goal(dungeon, i).cell] = DDIO_GLYPH_GOAL;
    }
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        text->roles[ddio_start(dungeon, i).cell] = DDIO_GLYPH_START;
    }
}

static ddio_glyph glyph_of(const page *text, const ddio_storey *storey, const digdun_cell *cell) {
    static const ddio_glyph floors[] = {DDIO_GLYPH_CORRIDOR, DDIO_GLYPH_ROOM, DDIO_GLYPH_HUB_FLOOR,
                                        DDIO_GLYPH_DOOR, DDIO_GLYPH_SPECIAL};
    int32_t uphill = ddio_uphill_side(cell);
    ddio_glyph shown = uphill == DIGDUN_NONE ? floors[ddio_shown_kind(cell, text->special_rooms)]
                                             : (ddio_glyph)(DDIO_GLYPH_UPHILL_NORTH + uphill);
    bool up = false;
    bool down = false;
    for (int32_t side = 0; side < 4; side++) {
        if (cell->via[side] > DIGDUN_VIA_FLAT) {
            int32_t floor = ddio_cell(text->dungeon, cell->links[side]).floor;
            up |= floor > storey->highest_floor;
            down |= floor < storey->lowest_floor;
            shown = ddio_has_lift(text->dungeon, cell, side) ? DDIO_GLYPH_LIFT : shown;
        }
    }
    if (up) {
        return down ? DDIO_GLYPH_WAY_UP_AND_DOWN : DDIO_GLYPH_WAY_UP;
    }
    return down ? DDIO_GLYPH_WAY_DOWN : shown;
}

/* The storey with its walls. All storeys share a west edge, so that their columns line up. */
static digdun_rect frame_of(const page *text, const ddio_storey *storey) {
    int32_t west = text->info.area.x;
    return (digdun_rect){west - 1, storey->north - 1, storey->east - west + 3,
                         storey->south - storey->north + 3};
}

static void stamp_cells(const page *text, const ddio_storey *storey, digdun_rect frame,
                        uint8_t *grid) {
    ptrdiff_t width = frame.width;
    for (int32_t i = 0; i < storey->cell_count; i++) {
        int32_t index = storey->cells[i].index;
        digdun_cell cell = ddio_cell(text->dungeon, index);
        uint8_t *centre = grid + (cell.z - frame.z) * width + (cell.x - frame.x);
        for (int32_t around = 0; around < 9; around++) {
            uint8_t *column = centre + (around / 3 - 1) * width + (around % 3 - 1);
            *column = (uint8_t)stronger(*column, DDIO_GLYPH_WALL);
        }
        *centre = (uint8_t)stronger(glyph_of(text, storey, &cell), text->roles[index]);
    }
}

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
        ddio_look look = ddio_look_of(row[i]);
        set_ink(text, look.color);
        ddio_put_bytes(&text->stream, &look.character, 1);
        text->used[row[i]] = true;
    }
    set_ink(text, ddio_look_of(DDIO_GLYPH_ROCK).color);
}

static void put_storey(page *text, const ddio_storeys *storeys, int32_t number) {
    const ddio_storey *storey = &storeys->items[number];
    digdun_rect frame = frame_of(text, storey);
    uint8_t *grid = calloc((size_t)frame.width, (size_t)frame.depth);
    if (!grid) {
        text->stream.status = DIGDUN_ERROR_MEMORY;
        return;
    }
    stamp_cells(text, storey, frame, grid);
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
        /* The most important first, but letters in their own order. */
        bool is_marker = i >= DDIO_GLYPH_MARKER_A && i <= DDIO_GLYPH_MARKER_Z;
        uint8_t shown = (uint8_t)(is_marker ? DDIO_GLYPH_MARKER_A + DDIO_GLYPH_MARKER_Z - i : i);
        if (text->used[shown]) {
            ddio_look look = ddio_look_of(shown);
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

static void put_position(page *text, const char *role, int32_t team, int32_t index) {
    digdun_cell cell = ddio_cell(text->dungeon, index);
    ddio_print(&text->stream, "Team %d %s: x %d, z %d, floor %d\n", team, role, cell.x, cell.z,
               cell.floor);
}

/* The plans have one letter for the starts of all teams, and one for their goals. */
static void put_teams(page *text) {
    for (int32_t i = 0; i < digdun_start_count(text->dungeon); i++) {
        digdun_start start = ddio_start(text->dungeon, i);
        put_position(text, "start", start.team, start.cell);
    }
    for (int32_t i = 0; i < digdun_goal_count(text->dungeon); i++) {
        digdun_goal goal = ddio_goal(text->dungeon, i);
        put_position(text, "goal", goal.team, goal.cell);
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
        digdun_rect frame = frame_of(text, &storeys->items[i]);
        characters += (int64_t)frame.width * frame.depth;
    }
    if (characters > MAX_CHARACTERS) {
        return fail_too_large(text, error);
    }
    mark_roles(text);
    ddio_print(&text->stream, "Seed %" PRIu64 ": %s\n", text->info.seed,
               ddio_summarize(text->dungeon).text);
    for (int32_t i = storeys->count - 1; i >= 0 && text->stream.status == DIGDUN_OK; i--) {
        put_storey(text, storeys, i);
    }
    put_legend(text);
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
                 .color = flags & DIGDUN_TEXT_COLOR,
                 .ink = ddio_look_of(DDIO_GLYPH_ROCK).color};
    if ((int64_t)text.info.area.width * text.info.area.depth > MAX_CHARACTERS) {
        return fail_too_large(&text, error);
    }
    ddio_storeys storeys;
    text.roles = calloc((size_t)digdun_cell_count(dungeon), 1);
    text.special_rooms = ddio_find_special_rooms(dungeon);
    digdun_status status = ddio_find_storeys(dungeon, &storeys) && text.roles && text.special_rooms
                               ? put_page(&text, &storeys, error)
                               : ddio_fail_memory(error);
    ddio_free_storeys(&storeys);
    free(text.roles);
    free(text.special_rooms);
    return status;
}
