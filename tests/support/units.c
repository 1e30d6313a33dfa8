#include "units.h"

digdun_unit default_unit(void) {
    digdun_unit unit = {.struct_size = sizeof unit};
    assert_ok(digdun_init_unit(&unit));
    return unit;
}

digdun_status add_drawn_unit(digdun_generator *generator, const char *name, const char *drawing,
                             const char *source, digdun_error *error) {
    char *rows = new_array((int32_t)strlen(drawing) + 1, 1);
    memcpy(rows, drawing, strlen(drawing) + 1);
    for (char *slash = strchr(rows, '/'); slash; slash = strchr(slash, '/'))
        *slash = '\n';
    digdun_unit unit = default_unit();
    unit.name = name;
    unit.drawing = rows;
    unit.source = source;
    digdun_status status = digdun_add_unit(generator, &unit, error);
    free(rows);
    return status;
}

digdun_unit unit_at(const digdun_generator *generator, int32_t index) {
    digdun_unit unit = {.struct_size = sizeof unit};
    assert_ok(digdun_get_unit(generator, index, &unit));
    return unit;
}
