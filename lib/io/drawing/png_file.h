/* Pixels as a PNG. This calls libpng itself, since cairo cannot be asked to compress quickly. */
#ifndef DDIO_DRAWING_PNG_FILE_H
#define DDIO_DRAWING_PNG_FILE_H

#include "canvas.h"

#include <digdun/io.h>

typedef enum ddio_pixel_kind {
    DDIO_PIXELS_RGB,
    DDIO_PIXELS_RGBA,
    DDIO_PIXELS_TEXTURE /* four bytes each, of which the last is left out */
} ddio_pixel_kind;

digdun_status ddio_write_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                ddio_pixel_kind kind, digdun_write_fn write, void *user,
                                digdun_error *error);

/* From a canvas on an image, which it closes. */
digdun_status ddio_write_canvas(ddio_canvas *canvas, digdun_write_fn write, void *user,
                                digdun_error *error);

#endif
