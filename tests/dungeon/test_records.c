/* The lists that a dungeon copies out, to programs built against any version of the headers. */
#include "support/graph.h"
#include "support/units.h"

typedef struct list {
    int32_t (*count)(const digdun_dungeon *);
    int32_t (*copy)(const digdun_dungeon *, int32_t, int32_t, void *, uint32_t);
    uint32_t record_size;
    const char *recipe; /* of a dungeon that has some */
} list;

#define UNTYPED_COPY(records)                                                                      \
    static int32_t copy_##records(const digdun_dungeon *dungeon, int32_t first, int32_t count,     \
                                  void *buffer, uint32_t record_size) {                            \
        return digdun_copy_##records(dungeon, first, count, buffer, record_size);                  \
    }
UNTYPED_COPY(cells)
UNTYPED_COPY(rooms)
UNTYPED_COPY(doorways)
UNTYPED_COPY(starts)
UNTYPED_COPY(goals)
UNTYPED_COPY(tallies)
UNTYPED_COPY(placements)
UNTYPED_COPY(doors)
UNTYPED_COPY(markers)
UNTYPED_COPY(regions)
UNTYPED_COPY(landmarks)
UNTYPED_COPY(gates)

static const char teams_recipe[] = "route.teams=2 route.starts=3 route.goals=2";
static const char units_recipe[] = "prefab" SMALL_SET CROOKED_ROOM " unit.crooked.min_uses=2";

static const list lists[] = {
    {digdun_cell_count, copy_cells, sizeof(digdun_cell), teams_recipe},
    {digdun_room_count, copy_rooms, sizeof(digdun_room), teams_recipe},
    {digdun_doorway_count, copy_doorways, sizeof(digdun_doorway), teams_recipe},
    {digdun_start_count, copy_starts, sizeof(digdun_start), teams_recipe},
    {digdun_goal_count, copy_goals, sizeof(digdun_goal), teams_recipe},
    {digdun_tally_count, copy_tallies, sizeof(digdun_tally), teams_recipe},
    {digdun_placement_count, copy_placements, sizeof(digdun_placement), units_recipe},
    {digdun_door_count, copy_doors, sizeof(digdun_door), units_recipe},
    {digdun_marker_count, copy_markers, sizeof(digdun_marker), units_recipe},
    {digdun_region_count, copy_regions, sizeof(digdun_region), "regions"},
    {digdun_landmark_count, copy_landmarks, sizeof(digdun_landmark), ""},
    {digdun_gate_count, copy_gates, sizeof(digdun_gate), "gates.count=4"},
};

/* In a buffer of the exact size, so that the sanitizer sees any write beyond it. */
static unsigned char *copy_of(const digdun_dungeon *dungeon, const list *from, int32_t first,
                              int32_t count, uint32_t record_size) {
    unsigned char *records = new_array(count, record_size);
    memset(records, 0xEE, (size_t)count * record_size);
    assert_int_equal(from->copy(dungeon, first, count, records, record_size), count);
    return records;
}

static void assert_copies_at_size(const digdun_dungeon *dungeon, const list *from, uint32_t size) {
    int32_t count = from->count(dungeon);
    unsigned char *whole = copy_of(dungeon, from, 0, count, from->record_size);
    unsigned char *sized = copy_of(dungeon, from, 0, count, size);
    for (size_t record = 0; record < (size_t)count; record++)
        for (size_t byte = 0; byte < size; byte++)
            assert_int_equal(sized[record * size + byte],
                             byte < from->record_size ? whole[record * from->record_size + byte]
                                                      : 0);
    free(whole);
    free(sized);
}

TEST(shorter_records_are_cut_and_longer_ones_padded_with_zero) {
    for (const list *from = lists; from < lists + DDN_COUNT(lists); from++) {
        digdun_dungeon *dungeon = dungeon_from(from->recipe, 1);
        assert_copies_at_size(dungeon, from, from->record_size - 4);
        assert_copies_at_size(dungeon, from, from->record_size + 12);
        digdun_dungeon_destroy(dungeon);
    }
}

TEST(a_part_of_a_list_equals_that_part_of_the_whole) {
    for (const list *from = lists; from < lists + DDN_COUNT(lists); from++) {
        digdun_dungeon *dungeon = dungeon_from(from->recipe, 1);
        uint32_t size = from->record_size;
        unsigned char *whole = copy_of(dungeon, from, 0, from->count(dungeon), size);
        for (int32_t first = 0; first < from->count(dungeon); first++) {
            unsigned char *one = copy_of(dungeon, from, first, 1, size);
            assert_memory_equal(one, whole + (size_t)first * size, size);
            free(one);
        }
        free(whole);
        digdun_dungeon_destroy(dungeon);
    }
}

TEST(a_copy_stops_at_the_end_and_gives_nothing_outside_the_list) {
    uint64_t buffer[32];
    for (const list *from = lists; from < lists + DDN_COUNT(lists); from++) {
        digdun_dungeon *dungeon = dungeon_from(from->recipe, 1);
        int32_t count = from->count(dungeon);
        uint32_t size = from->record_size;
        assert_int_equal(from->copy(dungeon, count - 1, INT32_MAX, buffer, size), 1);
        assert_int_equal(from->copy(dungeon, count, 1, buffer, size), 0);
        assert_int_equal(from->copy(dungeon, -1, 1, buffer, size), 0);
        assert_int_equal(from->copy(dungeon, 0, -1, buffer, size), 0);
        assert_int_equal(from->copy(dungeon, 0, 1, NULL, size), 0);
        assert_int_equal(from->copy(NULL, 0, 1, buffer, size), 0);
        assert_int_equal(from->count(NULL), 0);
        digdun_dungeon_destroy(dungeon);
    }
    digdun_dungeon *dungeon = dungeon_from(teams_recipe, 1);
    int32_t cell;
    int32_t steps = digdun_route_count(dungeon);
    assert_int_equal(digdun_copy_route(dungeon, steps - 1, INT32_MAX, &cell), 1);
    assert_int_equal(digdun_copy_route(dungeon, steps, 1, &cell), 0);
    assert_int_equal(digdun_copy_route(NULL, 0, 1, &cell), 0);
    digdun_dungeon_destroy(dungeon);
}

static int32_t room_holding(const sample *s, int32_t cell) {
    for (int32_t room = 0; room < s->stats.rooms; room++)
        if (cell >= s->rooms[room].first_cell &&
            cell < s->rooms[room].first_cell + s->rooms[room].cell_count)
            return room;
    return DIGDUN_NONE;
}

/* Of the two grid corners on a side, as seen from both cells. */
static bool ground_is_continuous(const digdun_cell *cell, int32_t side, const digdun_cell *other) {
    return cell->floor + cell->corners[side] == other->floor + other->corners[(side + 3) % 4];
}

TEST(cell_records_agree_with_each_other_and_with_the_rooms) {
    for (sample s = samples_of("descent", 10); next_sample(&s);) {
        for (int32_t index = 0; index < s.count; index++) {
            const digdun_cell *cell = &s.cells[index];
            assert_of(&s, cell->room == room_holding(&s, index));
            for (int32_t side = 0; side < 4; side++) {
                assert_of(&s, (cell->links[side] == DIGDUN_NONE) ==
                                  (cell->via[side] == DIGDUN_VIA_NONE));
                if (cell->links[side] == DIGDUN_NONE)
                    continue;
                const digdun_cell *other = &s.cells[cell->links[side]];
                assert_of(&s,
                          other->x == cell->x + step_x[side] && other->z == cell->z + step_z[side]);
                assert_of(&s, other->via[side ^ 2] == cell->via[side]);
                assert_of(&s, cell->via[side] >= DIGDUN_VIA_LADDER ||
                                  ground_is_continuous(cell, side, other));
            }
        }
    }
}

TEST(doorways_are_the_links_that_leave_rooms) {
    for (sample s = samples_of("halls", 10); next_sample(&s);) {
        int32_t found = 0;
        for (int32_t link = 0; link < 4 * s.count; link++) {
            digdun_doorway expected = {s.cells[link / 4].room, link / 4, link % 4};
            int32_t beyond = s.cells[expected.cell].links[expected.side];
            if (expected.room == DIGDUN_NONE || beyond == DIGDUN_NONE ||
                s.cells[beyond].room == expected.room)
                continue;
            digdun_doorway listed = {0};
            assert_int_equal(digdun_copy_doorways(s.dungeon, found++, 1, &listed, sizeof listed),
                             1);
            assert_memory_equal(&listed, &expected, sizeof listed);
        }
        assert_of(&s, found > 0 && found == digdun_doorway_count(s.dungeon));
    }
}

RUN_TESTS(cmocka_unit_test(shorter_records_are_cut_and_longer_ones_padded_with_zero),
          cmocka_unit_test(a_part_of_a_list_equals_that_part_of_the_whole),
          cmocka_unit_test(a_copy_stops_at_the_end_and_gives_nothing_outside_the_list),
          cmocka_unit_test(cell_records_agree_with_each_other_and_with_the_rooms),
          cmocka_unit_test(doorways_are_the_links_that_leave_rooms))
