#include "base/random.h"
#include "base/sort.h"
#include "support/testing.h"

enum {
    MOST = 70
};

static bool is_less(const void *context, int32_t first, int32_t second) {
    (void)context;
    return first < second;
}

TEST(keeps_and_sorts_the_first_items) {
    ddn_random random = {3};
    for (int32_t count = 1; count <= MOST; count++) {
        for (int32_t capacity = 0; capacity <= count; capacity++) {
            int32_t kept[MOST];
            ddn_tour tour = ddn_random_tour(&random, count);
            for (int32_t offered = 0; offered < count; offered++)
                ddn_keep_first(kept, offered, capacity, ddn_tour_next(&tour), is_less, NULL);
            ddn_sort(kept, capacity, is_less, NULL);
            for (int32_t at = 0; at < capacity; at++)
                assert_int_equal(kept[at], at);
        }
    }
}

RUN_TESTS(cmocka_unit_test(keeps_and_sorts_the_first_items))
