#include "view.h"

#include "../fail.h"

#include <stdlib.h>

digdun_status ddio_check_view(int32_t view, digdun_error *error) {
    if (view < DIGDUN_VIEW_PLAN || view > DIGDUN_VIEW_ISO) {
        return ddio_fail(error, DIGDUN_ERROR_ARGUMENT, "view: %d is not a digdun_view", view);
    }
    return DIGDUN_OK;
}

bool ddio_draw_view(ddio_canvas *canvas, const digdun_dungeon *dungeon, int32_t view,
                    ddio_frame frame, ddio_shown *shown) {
    uint32_t grounds = ddio_pool_grounds(dungeon);
    ddio_scene scene = {.dungeon = dungeon,
                        .info = ddio_info(dungeon),
                        .has_pools = grounds != 0,
                        .view = view,
                        .canvas = canvas,
                        .shown = shown};
    ddio_point size = ddio_fit_scene(&scene, frame);
    bool *special_rooms = ddio_find_special_rooms(dungeon);
    scene.special_rooms = special_rooms;
    if (!ddio_canvas_init(canvas, (int32_t)size.x, (int32_t)size.y, DDIO_PAPER) ||
        !ddio_track_nearness(canvas) || !special_rooms) {
        free(special_rooms);
        ddio_canvas_free(canvas);
        return false;
    }
    bool is_drawn = true;
    if (view == DIGDUN_VIEW_SIDE) {
        ddio_draw_side(&scene);
    } else if (scene.scale < DDIO_SPECK_SCALE) {
        ddio_draw_specks(&scene);
    } else if (view == DIGDUN_VIEW_PLAN) {
        is_drawn = ddio_draw_plan(&scene);
    } else {
        ddio_draw_iso(&scene);
    }
    ddio_draw_landmarks(&scene);
    ddio_draw_route(&scene);
    ddio_draw_barriers(&scene);
    ddio_draw_markers(&scene);
    ddio_draw_badges(&scene);
    ddio_draw_names(&scene);
    shown->contents |= ddio_contents(dungeon);
    shown->grounds |= grounds;
    ddio_forget_nearness(canvas);
    free(special_rooms);
    if (!is_drawn) {
        ddio_canvas_free(canvas);
    }
    return is_drawn;
}
