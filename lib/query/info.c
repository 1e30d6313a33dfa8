/* What a dungeon knows about its own making. */
#include "../base/sized.h"
#include "../dungeon/dungeon.h"
#include "../options/access.h"

static digdun_rect tile_area(const digdun_dungeon *dungeon) {
    ddn_box air = dungeon->extent.plan;
    for (int32_t index = 0; index < dungeon->landmarks.count; index++) {
        const digdun_landmark *landmark = &dungeon->landmarks.items[index].record;
        const digdun_rect area = landmark->area;
        if (landmark->kind != DIGDUN_LANDMARK_CHASM || ddn_box_holds(air, ddn_box_of(area)))
            continue;
        for (int32_t at = 0; at < area.width * area.depth; at++) {
            const ddn_place place = {area.x + at % area.width, area.z + at / area.width};
            if (ddn_landmark_has_column(landmark, place))
                air = ddn_box_around(air, ddn_box_at(place));
        }
    }
    return ddn_rect_of(ddn_box_grown(air, 1));
}

digdun_status digdun_get_info(const digdun_dungeon *dungeon, digdun_info *info) {
    if (!dungeon)
        return DIGDUN_ERROR_ARGUMENT;
    const digdun_world_config *world = &dungeon->settings.world;
    digdun_info own = {
        .method = world->method,
        .seed = dungeon->seed,
        .cell_mm = world->cell_mm,
        .step_mm = world->step_mm,
        .headroom = world->headroom,
        .hub = dungeon->hub,
        .area = ddn_rect_of(dungeon->extent.plan),
        .lowest_floor = dungeon->extent.lowest_floor,
        .highest_floor = dungeon->extent.highest_floor,
        .highest_ceiling = dungeon->extent.highest_ceiling,
        .theme = dungeon->settings.dressing.theme,
        .tile_area = tile_area(dungeon),
    };
    return ddn_write_sized(info, &own, sizeof own);
}

digdun_status digdun_get_report(const digdun_dungeon *dungeon, digdun_report *report) {
    if (!dungeon)
        return DIGDUN_ERROR_ARGUMENT;
    digdun_report own = {.attempts = dungeon->attempts,
                         .cells_added = ddn_carving_of(dungeon).added,
                         .cells_removed = ddn_carving_of(dungeon).removed};
    digdun_tally tally;
    for (int32_t index = 0; digdun_copy_tallies(dungeon, index, 1, &tally, sizeof tally); index++)
        own.shortfalls += tally.made < tally.wanted;
    for (int32_t zone = 0; zone < DDN_MAX_ZONES; zone++)
        own.max_distance[zone] = dungeon->max_distance[zone];
    return ddn_write_sized(report, &own, sizeof own);
}

int32_t digdun_get_dungeon_option(const digdun_dungeon *dungeon, const char *name, char *buffer,
                                  uint32_t size) {
    return ddn_get_by_name(dungeon ? &dungeon->settings : NULL, name, buffer, size);
}
