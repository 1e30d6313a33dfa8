#include "records.h"

#include <stdio.h>

digdun_info ddio_info(const digdun_dungeon *dungeon) {
    digdun_info info = {.struct_size = sizeof info};
    digdun_get_info(dungeon, &info);
    return info;
}

digdun_stats ddio_stats(const digdun_dungeon *dungeon) {
    digdun_stats stats = {.struct_size = sizeof stats};
    digdun_get_stats(dungeon, &stats);
    return stats;
}

#define DEFINE_GETTER(kind)                                                                        \
    digdun_##kind ddio_##kind(const digdun_dungeon *dungeon, int32_t index) {                      \
        digdun_##kind record = {0};                                                                \
        digdun_copy_##kind##s(dungeon, index, 1, &record, sizeof record);                          \
        return record;                                                                             \
    }

DEFINE_GETTER(cell)
DEFINE_GETTER(room)
DEFINE_GETTER(start)
DEFINE_GETTER(goal)
DEFINE_GETTER(door)
DEFINE_GETTER(placement)
DEFINE_GETTER(region)
DEFINE_GETTER(marker)
DEFINE_GETTER(landmark)
DEFINE_GETTER(gate)
DEFINE_GETTER(barrier)

int32_t ddio_route_cell(const digdun_dungeon *dungeon, int32_t index) {
    int32_t cell = DIGDUN_NONE;
    digdun_copy_route(dungeon, index, 1, &cell);
    return cell;
}

digdun_option_info ddio_option(int32_t index) {
    digdun_option_info option = {.struct_size = sizeof option};
    digdun_get_option_info(index, &option);
    return option;
}

int32_t ddio_team_count(const digdun_dungeon *dungeon) {
    return ddio_start(dungeon, digdun_start_count(dungeon) - 1).team + 1;
}

bool ddio_has_lift(const digdun_dungeon *dungeon, const digdun_cell *cell, int32_t side) {
    return cell->via[side] >= DIGDUN_VIA_LADDER &&
           ddio_cell(dungeon, cell->links[side]).floor > cell->floor;
}

int32_t ddio_uphill_side(const digdun_cell *cell) {
    const int32_t *rises = cell->corners;
    for (int32_t side = 0; side < 4; side++) {
        int32_t ahead = rises[side] + rises[(side + 1) & 3];
        int32_t behind = rises[(side + 2) & 3] + rises[(side + 3) & 3];
        bool sloped = cell->via[side] == DIGDUN_VIA_RAMP || cell->via[side] == DIGDUN_VIA_STAIRS;
        if (sloped && rises[side] == rises[(side + 1) & 3] && ahead > behind) {
            return side;
        }
    }
    return DIGDUN_NONE;
}

bool ddio_covers(const digdun_landmark *landmark, int32_t x, int32_t z) {
    x -= landmark->area.x;
    z -= landmark->area.z;
    return x >= 0 && x < landmark->area.width && z >= 0 && z < landmark->area.depth &&
           landmark->rows[z] >> x & 1;
}

ddio_columns ddio_columns_of(const digdun_landmark *landmark) {
    ddio_columns columns = {0};
    digdun_rect area = landmark->area;
    for (int32_t z = area.z; z < area.z + area.depth; z++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (ddio_covers(landmark, x, z)) {
                columns.items[columns.count++] = (ddio_column){x, z};
            }
        }
    }
    return columns;
}

const char *ddio_side_name(int32_t side) {
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[side];
}

const char *ddio_via_name(int32_t via) {
    static const char *const names[] = {"", "flat", "ramp", "stairs", "ladder", "rope", "elevator"};
    return names[via];
}

const char *ddio_gate_kind_name(int32_t kind) {
    static const char *const names[] = {"key", "shortcut"};
    return names[kind];
}

const char *ddio_mount_name(int32_t mount) {
    static const char *const names[] = {"floor", "wall", "ceiling", "pillar", "landmark", "pool"};
    return names[mount];
}

const char *ddio_marker_kind_name(int32_t kind) {
    static const char *const names[] = {"custom",  "pillar", "fountain", "light",
                                        "monster", "item",   "treasure", "quest"};
    return names[kind];
}

const char *ddio_ground_name(int32_t ground) {
    static const char *const names[] = {"dry", "water", "deep", "lava", "bridge"};
    return names[ground];
}

const char *ddio_barrier_kind_name(int32_t kind) {
    static const char *const names[] = {[DIGDUN_BARRIER_DOOR] = "door",
                                        [DIGDUN_BARRIER_SECRET] = "secret",
                                        [DIGDUN_BARRIER_ONE_WAY] = "one_way"};
    return names[kind];
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

ddio_summary ddio_summarize(const digdun_dungeon *dungeon) {
    /* Without the stats of shape, which would take longer than drawing a large plan. */
    digdun_stats stats = {.struct_size = offsetof(digdun_stats, floor_percent)};
    digdun_get_stats(dungeon, &stats);
    ddio_summary summary = {.stacked_percent = (int32_t)(100LL * stats.overpasses / stats.cells)};
    snprintf(summary.text, sizeof summary.text,
             "%d cells, %d room%s, %d loop%s, %d lift%s, route %d, %d x %d x %d", stats.cells,
             stats.rooms, plural(stats.rooms), stats.loops, plural(stats.loops), stats.lifts,
             plural(stats.lifts), stats.route_length, stats.width, stats.depth, stats.height);
    return summary;
}
