/* Pixels as a PNG. This calls libpng itself, since cairo cannot be asked to compress quickly. */
#ifndef DDIO_DRAWING_PNG_FILE_H
#define DDIO_DRAWING_PNG_FILE_H

#include "canvas.h"

#include <digdun/io.h>

/* From red, green, blue and perhaps alpha bytes. */
digdun_status ddio_write_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                int32_t channels, digdun_write_fn write, void *user,
                                digdun_error *error);

/* From a canvas on an image, which it closes. */
digdun_status ddio_write_canvas(ddio_canvas *canvas, digdun_write_fn write, void *user,
                                digdun_error *error);

#endif
