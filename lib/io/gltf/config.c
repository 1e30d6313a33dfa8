#include "config.h"

#include "../fail.h"
#include "../sized.h"
#include "../textures/texture.h"

_Static_assert(sizeof(digdun_glb_config) == 8 * sizeof(int32_t), "size of digdun_glb_config");

static digdun_status check_switch(const char *name, int32_t value, digdun_error *error) {
    if (value != 0 && value != 1) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "%s: %d is out of range; use 0 or 1", name,
                         value);
    }
    return DIGDUN_OK;
}

digdun_status ddio_read_glb_config(digdun_glb_config *own, const digdun_glb_config *callers,
                                   digdun_error *error) {
    digdun_status status = ddio_read_sized(own, sizeof *own, callers, "digdun_glb_config", error);
    if (status == DIGDUN_OK) {
        status = check_switch("no_collision", own->no_collision, error);
    }
    if (status == DIGDUN_OK) {
        status = check_switch("no_textures", own->no_textures, error);
    }
    if (status == DIGDUN_OK) {
        status = check_switch("no_lights", own->no_lights, error);
    }
    if (status == DIGDUN_OK) {
        status = check_switch("no_glow", own->no_glow, error);
    }
    if (status == DIGDUN_OK && own->texture_size != 0) {
        status = ddio_check_texture_size("texture_size", own->texture_size, error);
    }
    return status;
}
