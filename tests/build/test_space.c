/* The space against a plain array, over a region that spans several chunks each way. */
#include "base/random.h"
#include "build/space.h"
#include "support/testing.h"

enum {
    REACH = 12,
    STEPS = 40,
    MARGIN = 8
};

static bool taken[2 * (REACH + MARGIN)][2 * (REACH + MARGIN)][2 * (STEPS + MARGIN)];

static bool *voxel(int32_t x, int32_t z, int32_t step) {
    return &taken[x + REACH + MARGIN][z + REACH + MARGIN][step + STEPS + MARGIN];
}

static ddn_place draw_place(ddn_random *random) {
    int32_t x = ddn_random_between(random, -REACH, REACH);
    return (ddn_place){x, ddn_random_between(random, -REACH, REACH)};
}

/* Whether the array has the box free; `claim` then takes it. */
static bool visit(ddn_box box, int32_t low, int32_t high, bool claim) {
    bool is_free = true;
    for (int32_t x = box.west; x <= box.east; x++) {
        for (int32_t z = box.north; z <= box.south; z++) {
            for (int32_t step = low; step <= high; step++) {
                is_free &= !*voxel(x, z, step);
                *voxel(x, z, step) |= claim;
            }
        }
    }
    return is_free;
}

static void check_window(const ddn_space *space, ddn_place place, int32_t low, int32_t high) {
    uint64_t window = ddn_space_window(space, place, low, high);
    for (int32_t dx = -2; dx <= 2; dx++) {
        for (int32_t dz = -2; dz <= 2; dz++)
            assert_int_equal((window & DDN_WINDOW_BIT(dx, dz)) != 0,
                             *voxel(place.x + dx, place.z + dz, low) ||
                                 *voxel(place.x + dx, place.z + dz, high));
    }
}

static void check_tile(const ddn_space *space, ddn_place corner, int32_t low, int32_t high) {
    uint64_t tile = ddn_space_tile(space, corner, low, high);
    for (int32_t bit = 0; bit < DDN_TILE * DDN_TILE; bit++) {
        const ddn_place place = {corner.x + bit % DDN_TILE, corner.z + bit / DDN_TILE};
        assert_int_equal(tile >> bit & 1,
                         *voxel(place.x, place.z, low) || *voxel(place.x, place.z, high));
    }
}

TEST(agrees_with_an_array) {
    ddn_memory memory;
    ddn_space space = {0};
    ddn_random random = {4};
    assert_true(ddn_memory_open(&memory, NULL) && ddn_space_reset(&space, &memory, false));
    for (int32_t round = 0; round < 60000; round++) {
        ddn_place place = draw_place(&random);
        ddn_box box = ddn_box_grown(ddn_box_at(place), ddn_random_below(&random, 3));
        int32_t low = ddn_random_between(&random, -STEPS, STEPS);
        int32_t high = low + ddn_random_below(&random, MARGIN - 1);
        assert_int_equal(ddn_space_is_free(&space, box, low, high), visit(box, low, high, false));
        check_window(&space, place, low, high);
        check_tile(&space, place, low, high);
        if (round % 500 == 250) {
            const ddn_place corner = {box.west - 2, box.north - 1};
            ddn_space_claim_tile(&space, corner, ddn_tile_of_box(box, corner), low, high);
            visit(box, low, high, true);
        } else if (round % 500 == 0) {
            ddn_space_claim(&space, box, low, high);
            visit(box, low, high, true);
        } else if (round % 50 == 1) {
            ddn_space_claim_cell(&space, &(ddn_cell){.x = place.x,
                                                     .z = place.z,
                                                     .floor = low,
                                                     .height = (uint8_t)(high - low)});
            visit(ddn_box_at(place), low, high, true);
        } else if (round % 50 == 2) {
            ddn_space_release(&space, place, low, high);
            for (int32_t step = low; step <= high; step++)
                *voxel(place.x, place.z, step) = false;
        }
    }
    ddn_space_free(&space, &memory);
    assert_int_equal(memory.held, 0);
}

RUN_TESTS(cmocka_unit_test(agrees_with_an_array))
