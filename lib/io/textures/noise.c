#include "noise.h"

/* What one lattice line adds to a row of noise, at `x` to the right of it. */
typedef struct ramp {
    float slope, level;
} ramp;

static ramp ramp_at(int32_t column, float down, int32_t period) {
    int32_t row = (int32_t)down;
    float y = down - (float)row;
    float share = ddio_ease(0, 1, y);
    uint32_t above = ddio_scramble(column & (period - 1), row & (period - 1), (uint32_t)period);
    uint32_t below =
        ddio_scramble(column & (period - 1), (row + 1) & (period - 1), (uint32_t)period);
    return (ramp){(ddio_trait(above, 0) - 0.5f) * (1 - share) +
                      (ddio_trait(below, 0) - 0.5f) * share,
                  (ddio_trait(above, 1) - 0.5f) * y * (1 - share) +
                      (ddio_trait(below, 1) - 0.5f) * (y - 1) * share};
}

static void add_octave(float *sums, int32_t row, int32_t period, float weight) {
    /* Each octave's lattice is shifted, or all would be zero at the same points. */
    float scale = (float)period / DDIO_CLOUD_SIZE;
    float down = ((float)row + 0.5f) * scale + 0.61f;
    ramp ramps[DDIO_CLOUD_SIZE / 2 + 2];
    for (int32_t line = 0; line < period + 2; line++) {
        ramps[line] = ramp_at(line, down, period);
    }
    for (int32_t column = 0; column < DDIO_CLOUD_SIZE; column++) {
        float x = ((float)column + 0.5f) * scale + 0.37f;
        const ramp *left = &ramps[(int32_t)x];
        x -= (float)(int32_t)x;
        float share = ddio_ease(0, 1, x);
        sums[column] += weight * ((left[0].slope * x + left[0].level) * (1 - share) +
                                  (left[1].slope * (x - 1) + left[1].level) * share);
    }
}

void ddio_prepare_palette(ddio_palette *palette, int32_t size) {
    *palette = (ddio_palette){.pixels_per_metre = (float)size / DDIO_REPEAT};
    for (int32_t row = 0; row <= DDIO_CLOUD_SIZE; row++) {
        float sums[DDIO_CLOUD_SIZE] = {0};
        float weight = 230;
        for (int32_t period = 4; period < DDIO_CLOUD_SIZE; period *= 2) {
            add_octave(sums, row % DDIO_CLOUD_SIZE, period, weight);
            weight *= 0.62f;
        }
        for (int32_t column = 0; column <= DDIO_CLOUD_SIZE; column++) {
            float sum = sums[column % DDIO_CLOUD_SIZE];
            palette->clouds[row][column] = (int8_t)ddio_most(-127, ddio_least(sum, 127));
        }
    }
}
