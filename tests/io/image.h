/* Decoding a PNG. */
#ifndef TESTS_IO_IMAGE_H
#define TESTS_IO_IMAGE_H

#include "capture.h"

#include <png.h>

typedef struct image {
    int32_t width, height;
    uint8_t *pixels; /* red, green, blue and alpha; to be freed */
} image;

static inline image image_of(const void *bytes, size_t size) {
    png_image file = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&file, bytes, size));
    file.format = PNG_FORMAT_RGBA;
    const image result = {(int32_t)file.width, (int32_t)file.height,
                          calloc((size_t)file.width * file.height, 4)};
    assert_true(png_image_finish_read(&file, NULL, result.pixels, 0, NULL));
    return result;
}

/* Frees the file. */
static inline image decode(capture png) {
    const image result = image_of(png.text, png.size);
    free(png.text);
    return result;
}

/* As 0xRRGGBB. */
static inline uint32_t pixel_at(const image *picture, double x, double y) {
    assert_true(x >= 0 && x < picture->width && y >= 0 && y < picture->height);
    const uint8_t *pixel = picture->pixels + 4 * ((size_t)y * (size_t)picture->width + (size_t)x);
    return (uint32_t)pixel[0] << 16 | (uint32_t)pixel[1] << 8 | pixel[2];
}

#endif
