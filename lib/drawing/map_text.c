#include "map_text.h"

#include "../base/error.h"
#include "../base/text.h"
#include "mending.h"
#include "pieces.h"

#include <digdun/builder.h>
#include <string.h>

/* The most rows or columns, which keeps every cell within the world. */
enum {
    LONGEST_SIDE = 2 * DIGDUN_MAX_CELLS
};

static bool starts_with(ddn_text text, const char *bytes) {
    return text.length >= strlen(bytes) && memcmp(text.start, bytes, strlen(bytes)) == 0;
}

/* Takes a line off `rest`, without its end and its trailing blanks. */
static ddn_text take_row(ddn_text *rest) {
    ddn_text row = {rest->start, 0};
    size_t used = 0;
    for (; used < rest->length && row.start[used] != '\n' && row.start[used] != '\r'; used++) {
        if (row.start[used] != ' ' && row.start[used] != '\t')
            row.length = used + 1;
    }
    const ddn_text end = {row.start + used, rest->length - used};
    used += starts_with(end, "\r\r\n") ? 3 : starts_with(end, "\r\n") ? 2 : end.length > 0;
    *rest = (ddn_text){rest->start + used, rest->length - used};
    return row;
}

static digdun_status refuse_character(ddn_text row, size_t at, int32_t number,
                                      digdun_error *error) {
    char bytes[5] = {0};
    memcpy(bytes, row.start + at, row.length - at < 4 ? row.length - at : 4);
    const ddn_text character = ddn_first_character(bytes);
    ddn_fail(error, DIGDUN_ERROR_FORMAT, "", "row %d, column %d: ", number, (int32_t)at + 1);
    if (bytes[0] == '\t' || starts_with(character, "\xC2\xA0"))
        ddn_error_append(error, "%s", bytes[0] == '\t' ? "a tab" : "a no-break space");
    else if (bytes[0] != '\0' && ddn_text_is_printable(character))
        ddn_error_append(error, "'%s'", ddn_quote(character).text);
    else
        ddn_error_append(error, "the byte 0x%02X", (unsigned)(unsigned char)bytes[0]);
    ddn_error_append(error, " is not in a map's legend; use # _ or a space for rock, . or 1 to 9 "
                            "for floor, + s for doors, ~ d l = for pools, and A to Z");
    return DIGDUN_ERROR_FORMAT;
}

static digdun_status refuse_size(digdun_error *error) {
    return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                    "the map is too large; keep to %d cells, and to %d characters in its rows "
                    "times its longest row",
                    DIGDUN_MAX_CELLS, DIGDUN_MAX_MAP_AREA);
}

/* Finds its size, with no memory, and stops at the first thing wrong. */
static digdun_status survey(ddn_map_text *map, ddn_text rest, digdun_error *error) {
    ddn_drawing *drawing = &map->drawing;
    for (int32_t number = 1; rest.length > 0; number += number <= LONGEST_SIDE) {
        const ddn_text row = take_row(&rest);
        if (row.length == 0)
            continue;
        if (row.length > LONGEST_SIDE || number > LONGEST_SIDE)
            return refuse_size(error);
        for (size_t at = 0; at < row.length; at++) {
            const char character = row.start[at];
            if (ddn_is_drawn_cell(character))
                map->cells++;
            else if (character != '#' && character != '_' && character != ' ')
                return refuse_character(row, at, number, error);
        }
        drawing->width = ddn_max(drawing->width, (int32_t)row.length);
        drawing->depth = number;
        if (map->cells > DIGDUN_MAX_CELLS ||
            (int64_t)drawing->width * drawing->depth > DIGDUN_MAX_MAP_AREA)
            return refuse_size(error);
    }
    return DIGDUN_OK;
}

/* All rock becomes `#`, which mending may open. */
static void copy_rows(const ddn_map_text *map, ddn_text rest) {
    char *next = map->text.items;
    for (int32_t z = 0; z < map->drawing.depth; z++) {
        const ddn_text row = take_row(&rest);
        for (size_t x = 0; x < (size_t)map->drawing.width; x++)
            *next++ =
                (char)(x < row.length && ddn_is_drawn_cell(row.start[x]) ? row.start[x] : '#');
        *next++ = '\n';
    }
}

static digdun_status require_joined(ddn_drawing drawing, ddn_pieces *pieces, ddn_joining joining,
                                    digdun_error *error) {
    ddn_find_pieces(pieces, drawing, joining);
    const int32_t stray = ddn_first_in_other_piece(pieces, drawing);
    if (stray == DIGDUN_NONE)
        return DIGDUN_OK;
    return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                    "row %d, column %d: this floor %s, and the map is in %d pieces; %s, or let "
                    "mend do it",
                    stray / (drawing.width + 1) + 1, stray % (drawing.width + 1) + 1,
                    joining == DDN_ALL_CELLS ? "is sealed off or touches the rest only at a corner"
                                             : "can be reached only over unsafe ground",
                    pieces->count, joining == DDN_ALL_CELLS ? "open a wall" : "draw a bridge");
}

digdun_status ddn_read_map(ddn_map_text *map, const char *bytes, uint32_t size, bool mend,
                           ddn_scratch *scratch, digdun_error *error) {
    ddn_text text = {bytes, size};
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "", "the map is in UTF-16; save it as UTF-8");
    if (starts_with(text, "\xEF\xBB\xBF"))
        text = (ddn_text){bytes + 3, size - 3};
    map->main_column = DIGDUN_NONE;
    map->is_mended = mend;
    DDN_TRY(survey(map, text, error));
    if (map->cells == 0) {
        map->drawing.depth = 0;
        return DIGDUN_OK;
    }
    const int32_t length = ddn_drawing_size(map->drawing);
    if (!DDN_RESERVE(scratch->memory, map->text, length))
        return ddn_out_of_memory(scratch->memory, error);
    map->drawing.text = map->text.items;
    copy_rows(map, text);
    if (mend && !ddn_mend(map->text.items, map->drawing, scratch))
        return ddn_out_of_memory(scratch->memory, error);
    map->cells = 0;
    for (int32_t column = 0; column < length; column++)
        map->cells += ddn_is_drawn_cell(map->text.items[column]);
    if (map->cells > DIGDUN_MAX_CELLS)
        return refuse_size(error);

    ddn_pieces pieces = {.parents = ddn_scratch_take(scratch, length)};
    if (!pieces.parents)
        return ddn_out_of_memory(scratch->memory, error);
    DDN_TRY(require_joined(map->drawing, &pieces, DDN_ALL_CELLS, error));
    DDN_TRY(require_joined(map->drawing, &pieces, DDN_SAFE_CELLS, error));
    ddn_find_pieces(&pieces, map->drawing, DDN_PLAIN_CELLS);
    map->main_column = ddn_first_in_largest_piece(&pieces, map->drawing);
    ddn_scratch_discard(scratch, pieces.parents);
    return DIGDUN_OK;
}
