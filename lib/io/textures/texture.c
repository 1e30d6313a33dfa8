/* Which painter each material has in each theme, and the sampling of one into pixels. */
#include "texture.h"

#include "../fail.h"
#include "painters.h"

#include <digdun/dressing.h>
#include <digdun/io.h>
#include <digdun/mesh.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    THEME_COUNT = DIGDUN_THEME_STREET + 1,
    SMALLEST = 16,
    LARGEST = 2048
};

/* With fewer samples across, joints would fall between them. */
enum {
    FEWEST_SAMPLES = 256
};

#define EVERYWHERE(painter)                                                                        \
    { painter, painter, painter }

/* For a cave, a building and a street. */
static ddio_painter *const painters[DIGDUN_MATERIAL_COUNT][THEME_COUNT] = {
    [DIGDUN_MATERIAL_FLOOR] = {ddio_paint_earth, ddio_paint_flagstones, ddio_paint_cobbles},
    [DIGDUN_MATERIAL_ROOM_FLOOR] = {ddio_paint_bedrock, ddio_paint_inlay, ddio_paint_paving},
    [DIGDUN_MATERIAL_WALL] = {ddio_paint_strata, ddio_paint_ashlar, ddio_paint_rubble},
    [DIGDUN_MATERIAL_ROOM_WALL] = {ddio_paint_sandstone, ddio_paint_wallpaper, ddio_paint_plinth},
    [DIGDUN_MATERIAL_CEILING] = {ddio_paint_crags, ddio_paint_bricks, ddio_paint_bricks},
    [DIGDUN_MATERIAL_HOLLOW] = {ddio_paint_minerals, ddio_paint_mosaic, ddio_paint_mossy_stones},
    [DIGDUN_MATERIAL_CHASM] = {ddio_paint_basalt, ddio_paint_foundations, ddio_paint_foundations},
    [DIGDUN_MATERIAL_FACADE] = EVERYWHERE(ddio_paint_facade),
    [DIGDUN_MATERIAL_ROOF] = EVERYWHERE(ddio_paint_roof),
    [DIGDUN_MATERIAL_STEPS] = {ddio_paint_hewn_steps, ddio_paint_steps, ddio_paint_steps},
    [DIGDUN_MATERIAL_LADDER] = EVERYWHERE(ddio_paint_wood),
    [DIGDUN_MATERIAL_ROPE] = EVERYWHERE(ddio_paint_rope),
    [DIGDUN_MATERIAL_ELEVATOR] = EVERYWHERE(ddio_paint_iron),
    [DIGDUN_MATERIAL_PLATFORM] = EVERYWHERE(ddio_paint_planks),
    [DIGDUN_MATERIAL_PROP] = {ddio_paint_flowstone, ddio_paint_marble, ddio_paint_limestone},
    [DIGDUN_MATERIAL_WATER] = EVERYWHERE(ddio_paint_water),
    [DIGDUN_MATERIAL_SHALLOWS] = EVERYWHERE(ddio_paint_shallows),
    [DIGDUN_MATERIAL_DEEP] = EVERYWHERE(ddio_paint_deep),
    [DIGDUN_MATERIAL_LAVA] = EVERYWHERE(ddio_paint_lava),
    [DIGDUN_MATERIAL_BRIDGE] = {ddio_paint_rubble, ddio_paint_plinth, ddio_paint_limestone},
    [DIGDUN_MATERIAL_FRAME] = {ddio_paint_planks, ddio_paint_limestone, ddio_paint_plinth},
    [DIGDUN_MATERIAL_DOOR] = EVERYWHERE(ddio_paint_door),
};

ddio_painter *ddio_painter_of(int32_t theme, int32_t material) {
    return painters[material][theme];
}

static uint8_t to_byte(float level) {
    return (uint8_t)ddio_least(ddio_most(level + 0.5f, 0), 255);
}

static void fill(ddio_painter *paint, int32_t size, uint8_t *pixels) {
    int32_t samples = size < FEWEST_SAMPLES ? FEWEST_SAMPLES / size : 1;
    ddio_palette palette;
    ddio_prepare_palette(&palette, size * samples);
    float spacing = 1 / (float)(size * samples);
    ddio_spot at = {.palette = &palette};
    for (int32_t top = 0; top < size * samples; top += samples) {
        for (int32_t left = 0; left < size * samples; left += samples) {
            ddio_rgb sum = {0};
            for (int32_t y = top; y < top + samples; y++) {
                for (int32_t x = left; x < left + samples; x++) {
                    at.u = ((float)x + 0.5f) * spacing;
                    at.v = ((float)y + 0.5f) * spacing;
                    ddio_rgb color = paint(at);
                    sum = (ddio_rgb){sum.red + color.red, sum.green + color.green,
                                     sum.blue + color.blue};
                }
            }
            ddio_rgb mean = ddio_shade(sum, 1 / (float)(samples * samples));
            *pixels++ = to_byte(mean.red);
            *pixels++ = to_byte(mean.green);
            *pixels++ = to_byte(mean.blue);
            *pixels++ = UINT8_MAX;
        }
    }
}

/* Not ddio_fail(), which needs Jansson: the add-on for Godot compiles this folder alone. */
DDIO_PRINTF(2)
static digdun_status refuse(digdun_error *error, const char *format, ...) {
    if (error) {
        *error = (digdun_error){.status = DIGDUN_ERROR_ARGUMENT};
        va_list arguments;
        va_start(arguments, format);
        /* The analyzer misses va_start in a file that two targets build. */
        /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized) */
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return DIGDUN_ERROR_ARGUMENT;
}

digdun_status ddio_check_texture_size(const char *name, int32_t size, digdun_error *error) {
    if (size < SMALLEST || size > LARGEST || (size & (size - 1)) != 0) {
        return refuse(error, "%s %d is not a power of two from %d to %d", name, size, SMALLEST,
                      LARGEST);
    }
    return DIGDUN_OK;
}

digdun_status digdun_paint_texture(int32_t theme, int32_t material, int32_t size, uint8_t *pixels,
                                   size_t capacity, digdun_error *error) {
    if (!pixels) {
        return refuse(error, "%s: a required argument is NULL", __func__);
    }
    if (theme < 0 || theme >= THEME_COUNT) {
        return refuse(error, "%s: there is no theme %d", __func__, theme);
    }
    if (material < 0 || material >= DIGDUN_MATERIAL_COUNT) {
        return refuse(error, "%s: there is no material %d", __func__, material);
    }
    digdun_status status = ddio_check_texture_size("digdun_paint_texture: size", size, error);
    if (status != DIGDUN_OK) {
        return status;
    }
    size_t needed = (size_t)size * (size_t)size * 4;
    if (capacity < needed) {
        return refuse(error, "%s: size %d needs a capacity of %d bytes", __func__, size,
                      (int)needed);
    }
    fill(ddio_painter_of(theme, material), size, pixels);
    return DIGDUN_OK;
}
