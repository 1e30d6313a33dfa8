#include "canvas.h"

#include "../stream.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAMPLES = 2, /* along each side of a pixel */
    CHANNELS = 3
};

static size_t sample_at(const ddio_canvas *canvas, int32_t column, int32_t row) {
    return (size_t)row * (size_t)canvas->width * SAMPLES + (size_t)column;
}

static size_t sample_count(const ddio_canvas *canvas) {
    return sample_at(canvas, 0, canvas->height * SAMPLES);
}

static void paint(uint8_t *sample, ddio_color color) {
    uint32_t kept = color >> 24;
    for (uint32_t channel = 0; channel < CHANNELS; channel++) {
        uint32_t added = color >> (16 - 8 * channel) & 255;
        sample[channel] = (uint8_t)((sample[channel] * kept + added * (255 - kept)) / 255);
    }
}

bool ddio_canvas_init(ddio_canvas *canvas, int32_t width, int32_t height, ddio_color background) {
    *canvas = (ddio_canvas){.width = width, .height = height};
    size_t count = sample_count(canvas);
    canvas->samples = calloc(count, CHANNELS);
    if (!canvas->samples) {
        return false;
    }
    paint(canvas->samples, background);
    for (size_t done = 1; done < count; done *= 2) {
        size_t more = done < count - done ? done : count - done;
        memcpy(canvas->samples + done * CHANNELS, canvas->samples, more * CHANNELS);
    }
    return true;
}

bool ddio_track_nearness(ddio_canvas *canvas) {
    size_t count = sample_count(canvas);
    canvas->nearness = calloc(count, sizeof(float));
    for (size_t i = 0; canvas->nearness && i < count; i++) {
        canvas->nearness[i] = (float)-DDIO_FRONT;
    }
    return canvas->nearness != NULL;
}

void ddio_forget_nearness(ddio_canvas *canvas) {
    free(canvas->nearness);
    canvas->nearness = NULL;
}

void ddio_canvas_free(ddio_canvas *canvas) {
    ddio_forget_nearness(canvas);
    free(canvas->samples);
    canvas->samples = NULL;
}

/* The first sample whose centre is at or after a position, kept within a canvas of `pixels`. */
static int32_t first_sample(double position, int32_t pixels) {
    if (position <= 0 || position >= pixels) {
        return position <= 0 ? 0 : pixels * SAMPLES;
    }
    return (int32_t)ceil(position * SAMPLES - 0.5);
}

static double centre_of(int32_t sample) {
    return (sample + 0.5) / SAMPLES;
}

double ddio_nearness_at(const ddio_canvas *canvas, ddio_point point) {
    return canvas->nearness[sample_at(canvas, first_sample(point.x, canvas->width - 1),
                                      first_sample(point.y, canvas->height - 1))];
}

static void fill_row(ddio_canvas *canvas, int32_t row, ddio_point left, ddio_point right,
                     ddio_color color) {
    int32_t end = first_sample(right.x, canvas->width);
    double slope = right.x > left.x ? (right.nearness - left.nearness) / (right.x - left.x) : 0;
    for (int32_t column = first_sample(left.x, canvas->width); column < end; column++) {
        size_t sample = sample_at(canvas, column, row);
        if (canvas->nearness) {
            float nearness = (float)(left.nearness + slope * (centre_of(column) - left.x));
            if (nearness < canvas->nearness[sample]) {
                continue;
            }
            if (color >> 24 == 0) {
                canvas->nearness[sample] = nearness;
            }
        }
        paint(canvas->samples + sample * CHANNELS, color);
    }
}

void ddio_fill(ddio_canvas *canvas, const ddio_point *corners, int32_t count, ddio_color color) {
    double top = corners[0].y;
    double bottom = top;
    for (int32_t i = 1; i < count; i++) {
        top = corners[i].y < top ? corners[i].y : top;
        bottom = corners[i].y > bottom ? corners[i].y : bottom;
    }
    int32_t end = first_sample(bottom, canvas->height);
    for (int32_t row = first_sample(top, canvas->height); row < end; row++) {
        double y = centre_of(row);
        ddio_point left = {.x = canvas->width};
        ddio_point right = {.x = 0};
        for (int32_t i = 0; i < count; i++) {
            ddio_point a = corners[i > 0 ? i - 1 : count - 1];
            ddio_point b = corners[i];
            if ((a.y <= y) != (b.y <= y)) {
                double along = (y - a.y) / (b.y - a.y);
                ddio_point crossing = {a.x + (b.x - a.x) * along, y,
                                       a.nearness + (b.nearness - a.nearness) * along};
                left = crossing.x < left.x ? crossing : left;
                right = crossing.x > right.x ? crossing : right;
            }
        }
        fill_row(canvas, row, left, right, color);
    }
}

void ddio_paste(ddio_canvas *canvas, const ddio_canvas *source, int32_t left, int32_t top) {
    for (int32_t row = 0; row < source->height * SAMPLES; row++) {
        memcpy(canvas->samples + sample_at(canvas, left * SAMPLES, top * SAMPLES + row) * CHANNELS,
               source->samples + sample_at(source, 0, row) * CHANNELS,
               (size_t)source->width * SAMPLES * CHANNELS);
    }
}

uint8_t *ddio_pixels_of(const ddio_canvas *canvas) {
    uint8_t *pixels = calloc((size_t)canvas->width * (size_t)canvas->height, CHANNELS);
    uint8_t *next = pixels;
    for (int32_t y = 0; pixels && y < canvas->height; y++) {
        const uint8_t *upper = canvas->samples + sample_at(canvas, 0, y * SAMPLES) * CHANNELS;
        const uint8_t *lower = upper + sample_at(canvas, 0, 1) * CHANNELS;
        for (size_t x = 0; x < (size_t)canvas->width; x++) {
            for (size_t channel = 0; channel < CHANNELS; channel++) {
                size_t left = x * SAMPLES * CHANNELS + channel;
                size_t right = left + CHANNELS;
                *next++ = (uint8_t)((upper[left] + upper[right] + lower[left] + lower[right]) / 4);
            }
        }
    }
    return pixels;
}

static void take_png(void *stream, void *bytes, int size) {
    ddio_put_bytes(stream, bytes, (size_t)size);
}

digdun_status ddio_write_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                int32_t channels, digdun_write_fn write, void *user,
                                digdun_error *error) {
    ddio_stream stream = {.write = write, .user = user};
    if (!pixels || !stbi_write_png_to_func(take_png, &stream, width, height, channels, pixels, 0)) {
        stream.status = DIGDUN_ERROR_MEMORY;
    }
    return ddio_finish(&stream, error);
}

digdun_status ddio_write_canvas(const ddio_canvas *canvas, digdun_write_fn write, void *user,
                                digdun_error *error) {
    uint8_t *pixels = ddio_pixels_of(canvas);
    digdun_status status =
        ddio_write_pixels(pixels, canvas->width, canvas->height, CHANNELS, write, user, error);
    free(pixels);
    return status;
}

ddio_color ddio_mix(ddio_color a, ddio_color b, double amount) {
    ddio_color mixed = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        double channel = (a >> shift & 255) * (1 - amount) + (b >> shift & 255) * amount;
        mixed |= (ddio_color)lround(channel) << shift;
    }
    return mixed;
}
