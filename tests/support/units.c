#include "units.h"

digdun_unit default_unit(void) {
    digdun_unit unit = {.struct_size = sizeof unit};
    assert_ok(digdun_init_unit(&unit));
    return unit;
}

static digdun_status add_unit(digdun_generator *generator, digdun_unit unit, const char *drawing,
                              digdun_error *error) {
    char *rows = new_array((int32_t)strlen(drawing) + 1, 1);
    memcpy(rows, drawing, strlen(drawing) + 1);
    for (char *slash = strchr(rows, '/'); slash; slash = strchr(slash, '/'))
        *slash = '\n';
    unit.drawing = rows;
    digdun_status status = digdun_add_unit(generator, &unit, error);
    free(rows);
    return status;
}

digdun_status add_drawn_unit(digdun_generator *generator, const char *name, const char *drawing,
                             const char *source, digdun_error *error) {
    digdun_unit unit = default_unit();
    unit.name = name;
    unit.source = source;
    return add_unit(generator, unit, drawing, error);
}

digdun_status add_mended_unit(digdun_generator *generator, const char *name, const char *drawing,
                              digdun_error *error) {
    digdun_unit unit = default_unit();
    unit.name = name;
    unit.mend = 1;
    return add_unit(generator, unit, drawing, error);
}

digdun_unit unit_at(const digdun_generator *generator, int32_t index) {
    digdun_unit unit = {.struct_size = sizeof unit};
    assert_ok(digdun_get_unit(generator, index, &unit));
    return unit;
}
