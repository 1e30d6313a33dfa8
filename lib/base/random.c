#include "random.h"

static bool are_coprime(int32_t a, int32_t b) {
    while (b != 0) {
        int32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a == 1;
}

ddn_tour ddn_random_tour(ddn_random *random, int32_t count) {
    ddn_tour tour = {.count = count};
    tour.at = ddn_random_below(random, count);
    /* A stride near either end would visit neighbours one after another. */
    tour.stride = ddn_random_between(random, count / 8, count - 1 - count / 8);
    while (!are_coprime(count, tour.stride))
        tour.stride++;
    return tour;
}
