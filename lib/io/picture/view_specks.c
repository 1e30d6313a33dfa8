/* A dungeon so large that a cell is a pixel or less: its shape and heights, with no walls. */
#include "scene.h"

#include <math.h>

void ddio_draw_specks(const ddio_scene *scene) {
    int32_t count = digdun_cell_count(scene->dungeon);
    /* Specks may shrink to one sample in a crowd, but a lone thread has to stay visible. */
    double crowding = count / ((double)scene->canvas->width * scene->canvas->height);
    double size = fmax(scene->scale, crowding > 0.05 ? 0.5 : 1);
    for (int32_t i = 0; i < count; i++) {
        digdun_cell cell = ddio_cell(scene->dungeon, i);
        ddio_point centre = ddio_project(scene, ddio_centre(&cell));
        ddio_square(scene->canvas, centre, size,
                    cell.ground == DIGDUN_GROUND_DRY ? ddio_cell_color(scene, &cell)
                                                     : ddio_ground_color(cell.ground));
        centre.nearness = -DDIO_FRONT;
        ddio_square(scene->canvas, centre, size + 2, DDIO_INK);
    }
}
