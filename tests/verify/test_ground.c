/* The rules of barriers and pools notice what is planted. */
#include "support/damage.h"
#include "support/sample.h"

#define DRY "regions bare doors.percent=100 gates.count=1"
#define WET DRY " pools.count=2"

/* The one on the route that is nearest to the start. */
static digdun_barrier *first_door(digdun_dungeon *dungeon) {
    for (int32_t place = 0;; place++)
        for (int32_t i = 0; i < dungeon->barriers.count; i++)
            if (dungeon->barriers.items[i].from == dungeon->route.items[place])
                return &dungeon->barriers.items[i];
}

static void flood(digdun_dungeon *dungeon, int32_t cell, int32_t ground) {
    dungeon->grounds.items[cell] = (uint8_t)ground;
}

#define BREAKS(recipe, damage, rule, words)                                                        \
    assert_breaks((d = dungeon_from(recipe, 1), (damage), d), rule, words)

TEST(a_barrier_needs_a_flat_link_of_its_own) {
    digdun_dungeon *d = NULL;
    BREAKS(DRY, d->barriers.items[0].side ^= 1, "barriers", "no flat link");
    BREAKS(DRY, d->barriers.items[1] = d->barriers.items[0], "barriers", "out of order");
    BREAKS(DRY, d->barriers.items[0].kind = 3, "records", "barrier 0");
    BREAKS(DRY,
           (d->gates.items[0] = (digdun_gate){.from = first_door(d)->from,
                                              .to = first_door(d)->to,
                                              .side = first_door(d)->side}),
           "gates", "a barrier on one link");
}

TEST(the_route_is_one_that_a_first_time_player_can_take) {
    digdun_dungeon *d = NULL;
    BREAKS(DRY " regions.loop_percent=0", first_door(d)->kind = DIGDUN_BARRIER_SECRET, "route",
           "start");
    BREAKS(DRY " regions.loop_percent=0", first_door(d)->kind = DIGDUN_BARRIER_ONE_WAY, "route",
           "start");
    BREAKS(WET, flood(d, d->gates.items[0].from, DIGDUN_GROUND_LAVA), "route", "start");
    BREAKS(WET, flood(d, d->gates.items[0].key, DIGDUN_GROUND_LAVA), "secrets", "key");
}

TEST(a_pool_is_level_and_as_asked) {
    digdun_dungeon *d = NULL;
    BREAKS(WET, d->grounds.count--, "pools", "cells have a ground");
    BREAKS("bare pools.count=1",
           memset(d->grounds.items, DIGDUN_GROUND_WATER, (size_t)d->grounds.count), "pools",
           "not level");
    static const false_claim claims[] = {
        {DRY, "doors.percent=0", "doors", "nothing asked for"},
        {DRY " doors.secret_percent=50", "doors.secret_percent=0", "doors", "nothing asked for"},
        {WET, "pools.count=0", "pools", "nothing asked for"},
        {WET, "pools.kinds=lava", "pools", "nothing asked for"},
    };
    assert_all_found_out(claims, DDN_COUNT(claims));
}

TEST(a_mission_needs_no_way_back_to_its_start) {
    static const char *const graphs[] = {"a>b-c", "a>>b-c"};
    for (int32_t i = 0; i < DDN_COUNT(graphs); i++) {
        for (sample s =
                 samples_of(formatted("dungeon.method=graph graph.ways=%s", graphs[i]).text, 5);
             next_sample(&s);)
            assert_ok(digdun_verify(s.dungeon, NULL));
    }
}

RUN_TESTS(cmocka_unit_test(a_mission_needs_no_way_back_to_its_start),
          cmocka_unit_test(a_barrier_needs_a_flat_link_of_its_own),
          cmocka_unit_test(the_route_is_one_that_a_first_time_player_can_take),
          cmocka_unit_test(a_pool_is_level_and_as_asked))
