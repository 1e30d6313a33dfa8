/* Where doors hang, and how many. */
#include "support/graph.h"

static double barriers_in(const sample *s) {
    return s->barrier_count;
}

static double doorways_in(const sample *s) {
    return digdun_doorway_count(s->dungeon);
}

static void assert_fills_a_doorway(const sample *s, const digdun_barrier *door) {
    const digdun_cell *from = &s->cells[door->from];
    assert_of(s, from->links[door->side] == door->to && from->via[door->side] == DIGDUN_VIA_FLAT);
    assert_of(s, from->room == DIGDUN_NONE && s->cells[door->to].room != DIGDUN_NONE);
    assert_of(s, from->links[(door->side + 1) % 4] == DIGDUN_NONE &&
                     from->links[(door->side + 3) % 4] == DIGDUN_NONE);
    for (const digdun_barrier *other = s->barriers; other < door; other++)
        assert_of(s, walking_distance(s, other->from, door->from, s->count) > 1 &&
                         other->to != door->to);
    for (int32_t i = 0; i < s->gate_count; i++)
        assert_of(s, s->gates[i].from != door->from && s->gates[i].to != door->from &&
                         s->gates[i].key != door->from);
    for (int32_t i = 0; i < s->marker_count; i++)
        assert_of(s, s->markers[i].cell != door->from || s->markers[i].mount != DIGDUN_MOUNT_FLOOR);
}

TEST(a_door_fills_a_flat_doorway_of_one_cell_and_has_it_to_itself) {
    static const char *const recipes[] = {"", "halls", "tower", "prefab", "regions"};
    for (int32_t i = 0; i < DDN_COUNT(recipes); i++)
        for (sample s =
                 samples_of(formatted("%s doors.percent=100 gates.count=2", recipes[i]).text, 10);
             next_sample(&s);)
            for (int32_t door = 0; door < s.barrier_count; door++)
                assert_fills_a_doorway(&s, &s.barriers[door]);
}

TEST(the_share_of_doors_follows_the_percentage) {
    const double all = mean_of("regions doors.percent=100", 50, barriers_in);
    assert_between(all / mean_of("regions", 50, doorways_in), 0.9, 1);
    assert_between(mean_of("regions doors.percent=30", 50, barriers_in) / all, 0.28, 0.32);
    assert_at_most(mean_of("regions", 5, barriers_in), 0);
}

TEST(secrets_are_tallied_and_fall_short_where_the_doors_are_needed) {
    int32_t short_of_some = 0;
    for (sample s = samples_of("halls doors.percent=100 doors.secret_percent=90", 30);
         next_sample(&s);) {
        int32_t secrets = 0;
        for (int32_t i = 0; i < s.barrier_count; i++)
            secrets += s.barriers[i].kind == DIGDUN_BARRIER_SECRET;
        const digdun_tally tally = tally_named(&s, "secrets");
        assert_of(&s, tally.made == secrets && tally.wanted == (9 * s.barrier_count + 5) / 10 &&
                          secrets > 0);
        short_of_some += tally.made < tally.wanted;
    }
    assert_at_least(short_of_some, 10);
}

/* Whether the corridor leads on to a room or a fork. */
static bool hides_something(const sample *s, const digdun_barrier *door) {
    int32_t previous = door->to;
    const digdun_cell *cell = &s->cells[door->from];
    while (cell->room == DIGDUN_NONE && link_count(cell) == 2) {
        const int32_t *link = cell->links;
        while (*link == DIGDUN_NONE || *link == previous)
            link++;
        previous = (int32_t)(cell - s->cells);
        cell = &s->cells[*link];
    }
    return cell->room != DIGDUN_NONE || link_count(cell) > 2;
}

TEST(a_secret_hides_more_than_a_dead_end) {
    int32_t doors_to_stubs = 0;
    for (sample s = samples_of("halls doors.percent=100 doors.secret_percent=100", 30);
         next_sample(&s);)
        for (const digdun_barrier *door = s.barriers; door < s.barriers + s.barrier_count; door++) {
            const bool is_stub = !hides_something(&s, door);
            assert_of(&s, !is_stub || door->kind == DIGDUN_BARRIER_DOOR);
            doors_to_stubs += is_stub;
        }
    assert_at_least(doors_to_stubs, 10);
}

RUN_TESTS(cmocka_unit_test(a_secret_hides_more_than_a_dead_end),
          cmocka_unit_test(a_door_fills_a_flat_doorway_of_one_cell_and_has_it_to_itself),
          cmocka_unit_test(the_share_of_doors_follows_the_percentage),
          cmocka_unit_test(secrets_are_tallied_and_fall_short_where_the_doors_are_needed))
