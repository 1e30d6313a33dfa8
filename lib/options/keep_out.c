#include "keep_out.h"

#include "../base/error.h"
#include "../base/numbers.h"

#include <stdio.h>

static const char option_name[] = "dungeon.keep_out";

static bool is_position(int64_t value) {
    return value >= -DDN_MAX_COORDINATE && value <= DDN_MAX_COORDINATE;
}

static bool is_size(int64_t value) {
    return value >= 1 && value <= 2 * (int64_t)DDN_MAX_COORDINATE;
}

static digdun_status add_area(ddn_rects *areas, ddn_memory *memory, const int64_t numbers[4],
                              digdun_error *error) {
    if (!is_position(numbers[0]) || !is_position(numbers[1]) || !is_size(numbers[2]) ||
        !is_size(numbers[3]))
        return ddn_fail(error, DIGDUN_ERROR_OPTION, option_name,
                        "%lld,%lld,%lld,%lld is out of range; give x and z from %d to %d, and a "
                        "width and depth from 1 to %d",
                        (long long)numbers[0], (long long)numbers[1], (long long)numbers[2],
                        (long long)numbers[3], -DDN_MAX_COORDINATE, DDN_MAX_COORDINATE,
                        2 * DDN_MAX_COORDINATE);
    if (areas->count == DIGDUN_MAX_KEEP_OUTS)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, option_name,
                        "there may be at most %d areas; merge some", DIGDUN_MAX_KEEP_OUTS);
    digdun_rect area = {(int32_t)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2],
                        (int32_t)numbers[3]};
    return DDN_PUSH(memory, *areas, area) ? DIGDUN_OK : ddn_out_of_memory(memory, error);
}

digdun_status ddn_add_keep_out(ddn_rects *areas, ddn_memory *memory, const digdun_rect *area,
                               digdun_error *error) {
    const int64_t numbers[4] = {area->x, area->z, area->width, area->depth};
    return add_area(areas, memory, numbers, error);
}

static digdun_status parse_area(ddn_rects *areas, ddn_memory *memory, ddn_text text,
                                digdun_error *error) {
    int64_t numbers[4];
    int32_t count = 0;
    ddn_text rest = text;
    ddn_text piece;
    while (count < DDN_COUNT(numbers) && ddn_text_split(&rest, ',', &piece) &&
           ddn_text_to_integer(piece, &numbers[count]))
        count++;
    if (count < DDN_COUNT(numbers) || rest.start)
        return ddn_fail(error, DIGDUN_ERROR_OPTION, option_name,
                        "'%s' is not a rectangle; give x,z,width,depth as whole numbers, with / "
                        "between rectangles, or none",
                        ddn_quote(text).text);
    return add_area(areas, memory, numbers, error);
}

digdun_status ddn_parse_keep_out(ddn_rects *areas, ddn_memory *memory, ddn_text text,
                                 digdun_error *error) {
    ddn_rects parsed = {0};
    bool none = text.length == 0 || ddn_text_equal(text, ddn_text_of("none"));
    ddn_text piece;
    while (!none && ddn_text_split(&text, '/', &piece)) {
        digdun_status status = parse_area(&parsed, memory, piece, error);
        if (status != DIGDUN_OK) {
            DDN_FREE(memory, parsed);
            return status;
        }
    }
    DDN_FREE(memory, *areas);
    *areas = parsed;
    return DIGDUN_OK;
}

int32_t ddn_format_keep_out(const ddn_rects *areas, char *buffer, size_t size) {
    if (areas->count == 0)
        return snprintf(buffer, size, "none");
    size_t length = 0;
    for (int32_t index = 0; index < areas->count; index++) {
        const digdun_rect *area = &areas->items[index];
        bool fits = length < size;
        length += (size_t)snprintf(fits ? buffer + length : NULL, fits ? size - length : 0,
                                   "%s%d,%d,%d,%d", index > 0 ? "/" : "", area->x, area->z,
                                   area->width, area->depth);
    }
    return (int32_t)length;
}
