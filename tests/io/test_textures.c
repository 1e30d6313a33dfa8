/* Textures tile, have something on them, and keep their pattern at every size. */
#include "support/testing.h"

#include <digdun/io.h>
#include <digdun/mesh.h>
#include <io/textures/painters.h>
#include <math.h>

enum {
    SIZE = 256,
    THEMES = 3,
    TEXTURES = THEMES * DIGDUN_MATERIAL_COUNT
};

static uint8_t *painted(int32_t texture, int32_t size) {
    uint8_t *pixels = new_array(size * size, 4);
    assert_ok(digdun_paint_texture(texture / DIGDUN_MATERIAL_COUNT, texture % DIGDUN_MATERIAL_COUNT,
                                   size, pixels, (size_t)size * (size_t)size * 4, NULL));
    return pixels;
}

static double brightness(const uint8_t *pixels, int32_t size, int32_t x, int32_t y) {
    const uint8_t *pixel = &pixels[(size_t)((y & (size - 1)) * size + (x & (size - 1))) * 4];
    return (pixel[0] + pixel[1] + pixel[2]) / 3.0;
}

static double color_difference(ddio_rgb a, ddio_rgb b) {
    return fabsf(a.red - b.red) + fabsf(a.green - b.green) + fabsf(a.blue - b.blue);
}

/* Pixels alone could not tell a seam from a joint that lies on the border. */
TEST(painting_past_an_edge_gives_the_opposite_edge) {
    ddio_palette palette;
    ddio_prepare_palette(&palette, SIZE);
    for (int32_t texture = 0; texture < TEXTURES; texture++) {
        ddio_painter *paint =
            ddio_painter_of(texture / DIGDUN_MATERIAL_COUNT, texture % DIGDUN_MATERIAL_COUNT);
        double sum = 0;
        for (int32_t i = 0; i < SIZE; i++) {
            float edge = 0.5f / SIZE;
            float along = ((float)i + 0.5f) / SIZE;
            sum += color_difference(paint((ddio_spot){edge, along, &palette}),
                                    paint((ddio_spot){edge + 1, along, &palette}));
            sum += color_difference(paint((ddio_spot){along, edge, &palette}),
                                    paint((ddio_spot){along, edge + 1, &palette}));
        }
        assert_that(sum / SIZE < 0.1, "texture %d differs by %.2f", texture, sum / SIZE);
    }
}

TEST(each_is_opaque_mid_bright_and_not_flat) {
    for (int32_t texture = 0; texture < TEXTURES; texture++) {
        uint8_t *pixels = painted(texture, SIZE);
        double sum = 0;
        double squares = 0;
        for (int32_t i = 0; i < SIZE * SIZE; i++) {
            double level = brightness(pixels, SIZE, i % SIZE, i / SIZE);
            sum += level;
            squares += level * level;
            assert_int_equal(pixels[i * 4 + 3], 255);
        }
        double mean = sum / (SIZE * SIZE);
        int32_t material = texture % DIGDUN_MATERIAL_COUNT;
        bool dark = material == DIGDUN_MATERIAL_CHASM || material == DIGDUN_MATERIAL_DEEP;
        assert_between(mean, dark ? 50 : 90, dark ? 89 : 200);
        assert_at_least(sqrt(squares / (SIZE * SIZE) - mean * mean), 6);
        free(pixels);
    }
}

static double mean_of_square(const uint8_t *pixels, int32_t size, int32_t square) {
    int32_t side = size / 16;
    double sum = 0;
    for (int32_t i = 0; i < side * side; i++) {
        sum +=
            brightness(pixels, size, square % 16 * side + i % side, square / 16 * side + i / side);
    }
    return sum / (side * side);
}

TEST(a_small_texture_is_a_large_one_scaled_down) {
    /* Each material once, and the themes in turn. */
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        int32_t texture = material % THEMES * DIGDUN_MATERIAL_COUNT + material;
        uint8_t *small = painted(texture, 16);
        uint8_t *large = painted(texture, 512);
        double difference = 0;
        for (int32_t square = 0; square < 16 * 16; square++) {
            difference +=
                fabs(mean_of_square(small, 16, square) - mean_of_square(large, 512, square));
        }
        assert_at_most(difference / (16 * 16), 1.5);
        free(small);
        free(large);
    }
}

TEST(floors_and_walls_differ_by_theme_and_in_rooms) {
    enum {
        KINDS = DIGDUN_MATERIAL_ROOM_WALL + 1,
        COUNT = THEMES * KINDS
    };
    uint8_t *pixels[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        pixels[i] = painted(i / KINDS * DIGDUN_MATERIAL_COUNT + i % KINDS, 16);
        for (int32_t other = 0; other < i; other++) {
            assert_memory_not_equal(pixels[i], pixels[other], (size_t)16 * 16 * 4);
        }
    }
    for (int32_t i = 0; i < COUNT; i++) {
        free(pixels[i]);
    }
}

TEST(bad_arguments_are_refused) {
    uint8_t pixel[4] = {0};
    const int32_t bad[][3] = {
        {-1, 0, 16}, {THEMES, 0, 16}, {0, -1, 16},  {0, DIGDUN_MATERIAL_COUNT, 16},
        {0, 0, 8},   {0, 0, 48},      {0, 0, 4096}, {0, 0, INT32_MIN}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        digdun_error error;
        assert_int_equal(
            digdun_paint_texture(bad[i][0], bad[i][1], bad[i][2], pixel, SIZE_MAX, &error),
            DIGDUN_ERROR_ARGUMENT);
        assert_contains(error.message, i < 2 ? "theme" : i < 4 ? "material" : "power of two");
    }
    assert_int_equal(digdun_paint_texture(0, 0, 16, NULL, 1024, NULL), DIGDUN_ERROR_ARGUMENT);
    uint8_t one_short[1023] = {0};
    digdun_error error;
    assert_int_equal(digdun_paint_texture(0, 0, 16, one_short, sizeof one_short, &error),
                     DIGDUN_ERROR_ARGUMENT);
    assert_contains(error.message, "1024 bytes");
    assert_int_equal(one_short[3], 0);
}

RUN_TESTS(cmocka_unit_test(painting_past_an_edge_gives_the_opposite_edge),
          cmocka_unit_test(each_is_opaque_mid_bright_and_not_flat),
          cmocka_unit_test(a_small_texture_is_a_large_one_scaled_down),
          cmocka_unit_test(floors_and_walls_differ_by_theme_and_in_rooms),
          cmocka_unit_test(bad_arguments_are_refused))
