#include "base/random.h"
#include "support/testing.h"

/* The first outputs of the published SplitMix64 for these seeds. */
TEST(words_are_splitmix64) {
    ddn_random zero = {0};
    assert_int_equal(ddn_random_word(&zero), UINT64_C(0xE220A8397B1DCDAF));
    assert_int_equal(ddn_random_word(&zero), UINT64_C(0x6E789E6AA1B965F4));
    assert_int_equal(ddn_random_word(&zero), UINT64_C(0x06C45D188009454F));
    ddn_random other = {1234567};
    assert_int_equal(ddn_random_word(&other), UINT64_C(6457827717110365317));
    assert_int_equal(ddn_random_word(&other), UINT64_C(3203168211198807973));
}

/* Without rejection, this bound gives one residue in three a quarter of the draws. */
TEST(ranges_are_unbiased) {
    enum {
        BOUND = 3 << 29,
        DRAWS = 90000
    };
    ddn_random random = {1};
    int32_t residues[3] = {0};
    for (int32_t draw = 0; draw < DRAWS; draw++) {
        int32_t value = ddn_random_below(&random, BOUND);
        assert_between(value, 0, BOUND - 1);
        residues[value % 3]++;
    }
    for (int32_t residue = 0; residue < 3; residue++)
        assert_between(residues[residue], 29400, 30600);
}

TEST(a_tour_visits_everything_once) {
    ddn_random random = {2};
    for (int32_t count = 1; count <= 400; count++) {
        bool seen[400] = {false};
        ddn_tour tour = ddn_random_tour(&random, count);
        for (int32_t step = 0; step < count; step++) {
            int32_t at = ddn_tour_next(&tour);
            assert_between(at, 0, count - 1);
            assert_false(seen[at]);
            seen[at] = true;
        }
    }
}

/* Games save these, so they are fixed like any dungeon. */
TEST(derived_seeds_are_fixed) {
    assert_int_equal(digdun_seed_from_text("2026-12-25 \xC3\xA9"), UINT64_C(0x3C739F8E6576BF80));
    assert_int_equal(digdun_seed_derive(42, 3), UINT64_C(0xF34FE9248C9342E5));
}

RUN_TESTS(cmocka_unit_test(words_are_splitmix64), cmocka_unit_test(ranges_are_unbiased),
          cmocka_unit_test(a_tour_visits_everything_once),
          cmocka_unit_test(derived_seeds_are_fixed))
