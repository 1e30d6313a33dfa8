/* The stats by name, and as CSV. */
#include "../records.h"
#include "../stream.h"

#include <inttypes.h>
#include <string.h>

#define STAT(field)                                                                                \
    { #field, offsetof(digdun_stats, field) }

/* Scripts read the columns by position, so new ones go at the end. */
static const struct {
    const char *name;
    size_t offset;
} columns[] = {
    STAT(cells),       STAT(rooms),           STAT(loops),
    STAT(dead_ends),   STAT(lifts),           STAT(route_length),
    STAT(room_cells),  STAT(junctions),       STAT(slopes),
    STAT(overpasses),  STAT(width),           STAT(depth),
    STAT(height),      STAT(floor_percent),   STAT(corridor_percent),
    STAT(safe_cells),  STAT(narrow_cells),    STAT(large_loops),
    STAT(route_rooms), STAT(empty_dead_ends),
};

int32_t digdun_stat_count(void) {
    return DDIO_COUNT(columns);
}

const char *digdun_stat_name(int32_t index) {
    return index >= 0 && index < DDIO_COUNT(columns) ? columns[index].name : NULL;
}

int32_t digdun_stat_value(const digdun_stats *stats, int32_t index) {
    int32_t value = DIGDUN_NONE;
    if (stats && digdun_stat_name(index) &&
        columns[index].offset + sizeof value <= stats->struct_size) {
        memcpy(&value, (const char *)stats + columns[index].offset, sizeof value);
    }
    return value;
}

digdun_status digdun_write_stats_header(digdun_write_fn write, void *user, digdun_error *error) {
    if (!write) {
        return ddio_fail_null(error, __func__);
    }
    ddio_stream stream = {.write = write, .user = user};
    ddio_put(&stream, "seed");
    for (int32_t i = 0; i < DDIO_COUNT(columns); i++) {
        ddio_print(&stream, ",%s", columns[i].name);
    }
    ddio_put(&stream, "\n");
    return ddio_finish(&stream, error);
}

digdun_status digdun_write_stats(const digdun_dungeon *dungeon, digdun_write_fn write, void *user,
                                 digdun_error *error) {
    if (!dungeon || !write) {
        return ddio_fail_null(error, __func__);
    }
    ddio_stream stream = {.write = write, .user = user};
    digdun_stats stats = ddio_stats(dungeon);
    ddio_print(&stream, "%" PRIu64, ddio_info(dungeon).seed);
    for (int32_t i = 0; i < DDIO_COUNT(columns); i++) {
        ddio_print(&stream, ",%d", digdun_stat_value(&stats, i));
    }
    ddio_put(&stream, "\n");
    return ddio_finish(&stream, error);
}
