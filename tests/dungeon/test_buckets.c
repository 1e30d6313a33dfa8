/* Neighbouring places must not crowd into few buckets, at any size. */
#include "dungeon/buckets.h"
#include "support/testing.h"

/* How many places share a bucket with the average one, itself included. */
static double crowding(uint32_t side, uint32_t layers, int32_t count) {
    int32_t *filled = new_array(count, sizeof *filled);
    double shared = 0;
    for (uint32_t at = 0; at < side * side * layers; at++)
        shared +=
            2 * filled[ddn_bucket_of(at % side, at / side % side, at / side / side, count)]++ + 1;
    free(filled);
    return shared / (side * side * layers);
}

/* With a bucket for each place, chance gives 2. */
TEST(plans_and_towers_spread_at_least_as_well_as_by_chance) {
    for (uint32_t side = 5; side < 600; side += side / 3)
        assert_at_most(crowding(side, 1, (int32_t)(side * side)), 2);
    for (uint32_t layers = 5; layers < 100000; layers *= 2)
        assert_at_most(crowding(1, layers, (int32_t)layers), 2);
}

RUN_TESTS(cmocka_unit_test(plans_and_towers_spread_at_least_as_well_as_by_chance))
