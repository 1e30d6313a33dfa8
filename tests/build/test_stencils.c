/* Every shape at every size is a room that can be built and walked. */
#include "build/stencils.h"
#include "support/sample.h"

static bool is_block(const ddn_stencil *stencil, int32_t x, int32_t z) {
    return ddn_stencil_has(stencil, x, z) && ddn_stencil_has(stencil, x + 1, z) &&
           ddn_stencil_has(stencil, x, z + 1) && ddn_stencil_has(stencil, x + 1, z + 1);
}

/* The longest walk from a column of row 0, or DIGDUN_NONE if some floor is out of reach. */
static int32_t longest_walk(const ddn_stencil *stencil, int32_t entrance) {
    int32_t steps[DDN_MAX_STENCIL * DDN_MAX_STENCIL] = {0};
    int32_t queue[DDN_MAX_STENCIL * DDN_MAX_STENCIL] = {entrance};
    int32_t tail = steps[entrance] = 1;
    for (int32_t head = 0; head < tail; head++) {
        for (int32_t side = 0; side < 4; side++) {
            const int32_t x = queue[head] % DDN_MAX_STENCIL + ddn_side_x(side);
            const int32_t z = queue[head] / DDN_MAX_STENCIL + ddn_side_z(side);
            if (ddn_stencil_has(stencil, x, z) && steps[z * DDN_MAX_STENCIL + x] == 0)
                steps[queue[tail++] = z * DDN_MAX_STENCIL + x] = steps[queue[head]] + 1;
        }
    }
    return tail == stencil->cells ? steps[queue[tail - 1]] - 1 : DIGDUN_NONE;
}

static bool is_sound(const ddn_stencil *stencil, ddn_random *random) {
    uint32_t columns = 0;
    bool sound = stencil->rows[0] != 0 && stencil->rows[stencil->depth - 1] != 0;
    for (int32_t at = 0; at < stencil->width * stencil->depth; at++) {
        const int32_t x = at % stencil->width;
        const int32_t z = at / stencil->width;
        columns |= stencil->rows[z];
        if (!ddn_stencil_has(stencil, x, z))
            continue;
        sound &= is_block(stencil, x, z) || is_block(stencil, x - 1, z) ||
                 is_block(stencil, x, z - 1) || is_block(stencil, x - 1, z - 1);
        for (int32_t dx = -1; dx <= 1; dx += 2)
            sound &= !ddn_stencil_has(stencil, x + dx, z + 1) ||
                     ddn_stencil_has(stencil, x + dx, z) || ddn_stencil_has(stencil, x, z + 1);
    }
    const int32_t entrance = ddn_draw_entrance(stencil, random);
    return sound && columns == ddn_bit_range(0, stencil->width - 1) &&
           longest_walk(stencil, entrance) == ddn_stencil_reach(stencil, entrance);
}

TEST(every_shape_is_one_wide_piece_that_fills_its_box) {
    const ddn_settings settings = {0};
    ddn_random random = {1};
    for (int32_t shape = DIGDUN_SHAPE_BOX; shape <= DIGDUN_SHAPE_CAVE; shape *= 2) {
        const int32_t least = ddn_least_size_of(&settings.rooms, shape);
        const int32_t sizes = DDN_MAX_STENCIL + 1 - least;
        int32_t boxes = 0;
        for (int32_t at = 0; at < 12 * sizes * sizes; at++) {
            ddn_stencil stencil;
            ddn_cut_stencil(&stencil, &random, shape, least + at % sizes,
                            least + at / sizes % sizes);
            assert_that(is_sound(&stencil, &random), "shape %d at %d x %d", shape, stencil.width,
                        stencil.depth);
            boxes += stencil.cells == stencil.width * stencil.depth;
        }
        assert_int_equal(boxes, shape == DIGDUN_SHAPE_BOX ? 12 * sizes * sizes : 0);
    }
}

static double share_of_boxes(const sample *s) {
    int32_t boxes = 0;
    for (const digdun_room *room = s->rooms; room < s->rooms + s->stats.rooms; room++)
        boxes += room->cell_count == room->area.width * room->area.depth;
    return (double)boxes / s->stats.rooms;
}

TEST(both_methods_use_the_shapes_that_are_asked_for) {
    static const char *const methods[] = {"halls", "chambers"};
    for (int32_t index = 0; index < DDN_COUNT(methods); index++) {
        const char *method = methods[index];
        assert_between(mean_of(formatted("%s rooms.shapes=box", method).text, 10, share_of_boxes),
                       1, 1);
        assert_between(mean_of(formatted("%s rooms.shapes=round,cross,ring,cave", method).text, 40,
                               share_of_boxes),
                       0, 0.01);
        assert_between(
            mean_of(formatted("%s rooms.shapes=box,ring", method).text, 40, share_of_boxes), 0.45,
            0.8);
        assert_contains(
            refusal_of(formatted("%s rooms.shapes=ring rooms.max_size=4", method).text, 1).message,
            "raise it to 5");
    }
}

TEST(a_struct_with_no_shapes_means_boxes) {
    digdun_generator *generator = generator_with("");
    const digdun_room_config rooms = {sizeof rooms, .ratio_percent = 30, .min_size = 2,
                                      .max_size = 5};
    assert_ok(digdun_set_rooms(generator, &rooms, NULL));
    assert_int_equal(hash_of_next(generator, 1), hash_from("", 1));
    digdun_generator_destroy(generator);
}

RUN_TESTS(cmocka_unit_test(every_shape_is_one_wide_piece_that_fills_its_box),
          cmocka_unit_test(both_methods_use_the_shapes_that_are_asked_for),
          cmocka_unit_test(a_struct_with_no_shapes_means_boxes))
