#include "tampering.h"

#include "damage.h"
#include "dungeon/corners.h"
#include "options/table.h"
#include "stages/route.h"

static int32_t any_cell(const digdun_dungeon *dungeon, ddn_random *random) {
    return ddn_random_below(random, dungeon->cells.count);
}

/* Works out the slopes, the route and where each start faces. */
static void settle(digdun_dungeon *dungeon) {
    ddn_cell *cells = dungeon->cells.items;
    for (int32_t cell = 0; cell < dungeon->cells.count; cell++)
        cells[cell].corners = 0;
    for (int32_t at = 0; at < 4 * dungeon->cells.count; at++)
        ddn_raise_corner(cells, at / 4, at % 4, dungeon->settings.leveling.max_slope_rise);
    ddn_scratch scratch = {.memory = &dungeon->memory};
    ddn_space space = {0};
    ddn_build build = {.dungeon = dungeon,
                       .memory = &dungeon->memory,
                       .scratch = &scratch,
                       .space = &space,
                       .reported_total = 1};
    dungeon->route.count = 0;
    /* A goal that has moved behind a secret leaves no route, which loading must refuse. */
    const digdun_status status = ddn_search_routes(&build);
    assert_true(status == DIGDUN_OK || status == DIGDUN_ERROR_ATTEMPTS);
    ddn_scratch_free(&scratch);
}

static void open_to(digdun_dungeon *dungeon, int32_t from, int32_t side, int32_t to) {
    ddn_cell *pair[2] = {&dungeon->cells.items[from], &dungeon->cells.items[to]};
    const int32_t top = ddn_max(pair[0]->floor, pair[1]->floor) + dungeon->settings.world.headroom;
    link_cells(dungeon, from, side, to);
    for (int32_t end = 0; end < 2; end++)
        pair[end]->height =
            (uint8_t)ddn_clamp(top - pair[end]->floor, pair[end]->height, UINT8_MAX);
}

/* The newest cells are dug on from most often, which makes passages as well as bays. */
static void dig(digdun_dungeon *dungeon, ddn_random *random) {
    static const int32_t rises[] = {0, 0, 0, 0, 1, -1, 1, -1, 2, -2, 5, -5, 60};
    const int32_t from =
        ddn_random_percent(random, 50) ? dungeon->cells.count - 1 : any_cell(dungeon, random);
    const int32_t side = ddn_random_below(random, 4);
    const ddn_cell origin = dungeon->cells.items[from];
    if (origin.links[side] != DIGDUN_NONE)
        return;
    const ddn_place place = ddn_offset(ddn_place_of(&origin), side, 1, 0);
    const int32_t dug =
        add_stray_cell(dungeon, place.x, place.z,
                       origin.floor + rises[ddn_random_below(random, DDN_COUNT(rises))]);
    if (dungeon->grounds.count > 0)
        assert_true(ddn_open_grounds(dungeon));
    open_to(dungeon, from, side, dug);
    const ddn_cell *cells = dungeon->cells.items;
    for (int32_t at = 0; at < 4 * dug; at++) {
        const ddn_cell *other = &cells[at / 4];
        const ddn_place beside = ddn_offset(ddn_place_of(other), at % 4, 1, 0);
        if (beside.x == place.x && beside.z == place.z &&
            other->floor <= ddn_ceiling(&cells[dug]) && cells[dug].floor <= ddn_ceiling(other) &&
            other->links[at % 4] == DIGDUN_NONE &&
            cells[dug].links[ddn_opposite(at % 4)] == DIGDUN_NONE)
            open_to(dungeon, at / 4, at % 4, dug);
    }
    settle(dungeon);
}

static void change_cell(digdun_dungeon *dungeon, ddn_random *random) {
    ddn_cell *cell = &dungeon->cells.items[any_cell(dungeon, random)];
    if (ddn_random_percent(random, 50))
        cell->traits = (uint8_t)ddn_random_below(random, 2 * DDN_LOOP);
    else
        cell->height =
            (uint8_t)(cell->height +
                      ddn_random_between(random, 1, ddn_random_percent(random, 90) ? 4 : 200));
}

static void move_ends(digdun_dungeon *dungeon, ddn_random *random) {
    const int32_t team = ddn_random_between(
        random, dungeon->goals.items[dungeon->goals.count - 1].team, DDN_MAX_ZONES - 1);
    const digdun_goal goal = {any_cell(dungeon, random), team};
    const digdun_start start = {any_cell(dungeon, random), team, 0};
    if (ddn_random_percent(random, 70))
        dungeon->starts.items[0].cell = start.cell;
    else
        assert_true(DDN_PUSH(&dungeon->memory, dungeon->starts, start) &&
                    DDN_PUSH(&dungeon->memory, dungeon->goals, goal));
    settle(dungeon);
}

static void add_gate(digdun_dungeon *dungeon, ddn_random *random) {
    digdun_gate gate = {.from = any_cell(dungeon, random)};
    gate.side = ddn_next_side_among(ddn_linked_sides(&dungeon->cells.items[gate.from]),
                                    ddn_random_below(random, 4));
    gate.to = dungeon->cells.items[gate.from].links[gate.side];
    gate.key = any_cell(dungeon, random);
    assert_true(DDN_PUSH(&dungeon->memory, dungeon->gates, gate));
}

static void add_marker(digdun_dungeon *dungeon, ddn_random *random) {
    ddn_marker marker = {.offset = {DDN_MARKER_PARTS / 2, 0, DDN_MARKER_PARTS / 2}};
    if (dungeon->markers.count > 0 && ddn_random_percent(random, 50)) {
        marker = dungeon->markers.items[ddn_random_below(random, dungeon->markers.count)];
    } else {
        marker.kind = (uint8_t)ddn_random_below(random, DIGDUN_MARKER_QUEST + 1);
        if (marker.kind == DIGDUN_MARKER_CUSTOM)
            marker.tag =
                (uint16_t)ddn_random_between(random, DDN_FIRST_LETTER_TAG, DDN_FIRST_RULE_TAG);
    }
    marker.cell = any_cell(dungeon, random);
    assert_true(DDN_PUSH(&dungeon->memory, dungeon->markers, marker));
}

static void add_landmark(digdun_dungeon *dungeon, ddn_random *random) {
    const int32_t headroom = dungeon->settings.world.headroom;
    const int32_t size = ddn_random_between(
        random, 2, ddn_random_percent(random, 80) ? 3 : DIGDUN_MAX_LANDMARK_SIZE);
    const bool hollow = ddn_random_percent(random, 30);
    ddn_landmark added = {{.kind = hollow ? DIGDUN_LANDMARK_HOLLOW : DIGDUN_LANDMARK_CHASM,
                           .anchor = any_cell(dungeon, random)},
                          DIGDUN_NONE};
    digdun_landmark *record = &added.record;
    const ddn_cell *anchor = &dungeon->cells.items[record->anchor];
    record->area = (digdun_rect){anchor->x - ddn_random_below(random, size), anchor->z, size, size};
    record->area.z -= ddn_random_below(random, size);
    record->floor = anchor->floor + (hollow ? headroom - 1 : -ddn_random_between(random, 1, 6));
    record->ceiling = anchor->floor + (hollow ? 2 * headroom - 1 : headroom);
    for (int32_t at = 0; at < size * size; at++) {
        ddn_column_scan scan =
            ddn_scan_column(dungeon, record->area.x + at % size, record->area.z + at / size,
                            record->floor - headroom - 2, record->ceiling);
        if (hollow || (ddn_scan_next(&scan) == DIGDUN_NONE && ddn_random_percent(random, 80)))
            record->rows[at / size] |= 1U << at % size;
    }
    assert_true(DDN_PUSH(&dungeon->memory, dungeon->landmarks, added));
}

static void change_lists(digdun_dungeon *dungeon, ddn_random *random) {
    switch (ddn_random_below(random, 4)) {
    case 0:
        dungeon->hub = ddn_random_percent(random, 50) ? any_cell(dungeon, random) : DIGDUN_NONE;
        break;
    case 1:
        dungeon->markers.count /= 2;
        break;
    case 2:
        if (dungeon->placements.count > 0)
            dungeon->placements.items[ddn_random_below(random, dungeon->placements.count)]
                .record.cell_count = 1;
        break;
    default:
        dungeon->regions.count /= 2;
    }
}

/* The first few are those of the world, which queries and meshes read. */
static void change_option(digdun_dungeon *dungeon, ddn_random *random) {
    const ddn_option *option = &ddn_options[ddn_random_below(
        random, ddn_random_percent(random, 50) ? 5 : ddn_option_count)];
    if (ddn_random_percent(random, 20))
        option = ddn_find_option(ddn_text_of("dressing.theme"));
    if (ddn_is_number(option))
        ddn_store_option(&dungeon->settings, option,
                         ddn_random_between(random, option->minimum, option->maximum));
}

void tamper_with(digdun_dungeon *dungeon, ddn_random *random) {
    static void (*const changes[])(digdun_dungeon *, ddn_random *) = {
        dig,        dig,          dig,          dig,          dig,
        dig,        change_cell,  move_ends,    add_gate,     add_marker,
        add_marker, add_landmark, add_landmark, change_lists, change_option};
    changes[ddn_random_below(random, DDN_COUNT(changes))](dungeon, random);
}
