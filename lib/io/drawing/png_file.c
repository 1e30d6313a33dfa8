#include "png_file.h"

#include "../stream.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

digdun_status ddio_write_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                int32_t channels, digdun_write_fn write, void *user,
                                digdun_error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = channels == 4 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *file = malloc(size);
    ddio_stream stream = {.write = write, .user = user, .status = DIGDUN_ERROR_MEMORY};
    if (file && png_image_write_to_memory(&image, file, &size, 0, pixels, 0, NULL)) {
        stream.status = DIGDUN_OK;
        ddio_put_bytes(&stream, file, size);
    }
    free(file);
    return ddio_finish(&stream, error);
}

digdun_status ddio_write_canvas(ddio_canvas *canvas, digdun_write_fn write, void *user,
                                digdun_error *error) {
    cairo_surface_t *image = ddio_close_canvas(canvas);
    if (!image) {
        return ddio_fail_memory(error);
    }
    cairo_surface_flush(image);
    uint8_t *bytes = cairo_image_surface_get_data(image);
    const int32_t width = cairo_image_surface_get_width(image);
    const int32_t height = cairo_image_surface_get_height(image);
    const bool has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
    /* Cairo keeps a word for each pixel, with the colours multiplied by alpha. */
    uint8_t *next = bytes;
    for (size_t i = 0; i < (size_t)width * (size_t)height; i++) {
        uint32_t word;
        memcpy(&word, bytes + i * sizeof word, sizeof word);
        const uint32_t alpha = has_alpha ? word >> 24 : 0;
        for (int32_t shift = 16; shift >= 0; shift -= 8) {
            *next++ = (uint8_t)(alpha ? (word >> shift & 255) * 255 / alpha : word >> shift);
        }
        if (has_alpha) {
            *next++ = (uint8_t)alpha;
        }
    }
    const digdun_status status =
        ddio_write_pixels(bytes, width, height, has_alpha ? 4 : 3, write, user, error);
    cairo_surface_destroy(image);
    return status;
}
