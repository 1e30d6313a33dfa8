#include "png_file.h"

#include "../stream.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

static void take_bytes(png_structp png, png_bytep bytes, size_t size) {
    ddio_put_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void encode(png_structp png, png_infop info, const uint8_t *pixels, int32_t width,
                   int32_t height, ddio_pixel_kind kind) {
    const bool is_texture = kind == DDIO_PIXELS_TEXTURE;
    png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8,
                 kind == DDIO_PIXELS_RGBA ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    /* A texture is too grainy to repeat itself, but neighbouring pixels are much alike. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, is_texture ? PNG_FILTER_SUB : PNG_FILTER_NONE);
    png_set_compression_strategy(png, is_texture ? Z_HUFFMAN_ONLY : Z_DEFAULT_STRATEGY);
    png_set_compression_level(png, 3);
    png_write_info(png, info);
    if (is_texture) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (size_t row = 0; row < (size_t)height; row++) {
        png_write_row(png, pixels + row * (size_t)width * (kind == DDIO_PIXELS_RGB ? 3 : 4));
    }
    png_write_end(png, info);
}

/* These two stand in for libpng's own, which would print. */
static void keep_quiet(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static void give_up(png_structp png, png_const_charp why) {
    (void)why;
    png_longjmp(png, 1);
}

digdun_status ddio_write_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                ddio_pixel_kind kind, digdun_write_fn write, void *user,
                                digdun_error *error) {
    ddio_stream stream = {.write = write, .user = user};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, keep_quiet);
    png_infop info = png_create_info_struct(png);
    if (!info) {
        png_destroy_write_struct(&png, NULL);
        return ddio_fail_memory(error);
    }
    if (setjmp(png_jmpbuf(png))) {
        png_destroy_write_struct(&png, &info);
        return ddio_fail_memory(error);
    }
    png_set_write_fn(png, &stream, take_bytes, flush_nothing);
    encode(png, info, pixels, width, height, kind);
    png_destroy_write_struct(&png, &info);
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
    const digdun_status status = ddio_write_pixels(
        bytes, width, height, has_alpha ? DDIO_PIXELS_RGBA : DDIO_PIXELS_RGB, write, user, error);
    cairo_surface_destroy(image);
    return status;
}
