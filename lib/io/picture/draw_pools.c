/* Pools with curved shores, and the bridges over them. */
#include "../drawing/outline.h"
#include "scene.h"
#include "signs.h"

#include <math.h>

/* Under a bridge lies the worst of what is beside it. */
static int32_t liquid_in(const ddio_scene *scene, const digdun_cell *cell) {
    int32_t liquid = cell->ground == DIGDUN_GROUND_BRIDGE ? DIGDUN_GROUND_WATER : cell->ground;
    for (int32_t side = 0; cell->ground == DIGDUN_GROUND_BRIDGE && side < 4; side++) {
        if (cell->via[side] == DIGDUN_VIA_FLAT && ddio_shows_cell(scene, cell->links[side])) {
            const int32_t beside = ddio_cell(scene->dungeon, cell->links[side]).ground;
            liquid = ddio_is_unsafe(beside) ? beside : liquid;
        }
    }
    return liquid;
}

static bool has_way(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    return cell->links[side] != DIGDUN_NONE && ddio_shows_cell(scene, cell->links[side]);
}

/* Shallow water runs on under deep, so that the two have one shore. */
static bool trace_pools(const ddio_scene *scene, int32_t floor, int32_t ground,
                        ddio_outline *shore) {
    bool is_whole = true;
    for (ddio_run run = ddio_things_between(scene, DDIO_CELLS, floor, floor); run.next < run.end;
         run.next++) {
        const digdun_cell cell = ddio_cell(scene->dungeon, run.next->index);
        const int32_t liquid = liquid_in(scene, &cell);
        if (liquid == ground || (liquid == DIGDUN_GROUND_DEEP && ground == DIGDUN_GROUND_WATER)) {
            ddio_patch_column column = {.x = cell.x, .z = cell.z};
            for (int32_t side = 0; side < 4; side++) {
                column.firm |= (uint8_t)(!has_way(scene, &cell, side) << side);
            }
            is_whole &= ddio_add_column(shore, column);
        }
    }
    is_whole = is_whole && ddio_trace_outline(shore);
    for (ddio_outline_edge *edge = shore->edges; edge && edge < shore->edges + shore->edge_count;
         edge++) {
        edge->is_round = !ddio_is_firm(edge) && !ddio_is_firm(&shore->edges[edge->before]);
    }
    return is_whole;
}

void ddio_draw_pools(const ddio_scene *scene, int32_t floor, double reach) {
    for (int32_t ground = DIGDUN_GROUND_WATER; ground <= DIGDUN_GROUND_LAVA; ground++) {
        ddio_outline shore = {0};
        scene->canvas->has_failed |= !trace_pools(scene, floor, ground, &shore);
        ddio_outline_path(ddio_enter_floor(scene, (ddio_place){0, floor, 0}, 0), &shore, reach);
        ddio_edging(scene->canvas, 0.05, ddio_liquid_of(scene->canvas, ground).shore);
        ddio_fill(scene->canvas, ddio_liquid_of(scene->canvas, ground).surface);
        ddio_leave(scene->canvas);
        ddio_free_outline(&shore);
    }
}

/* How much the cell on that side looks like the way on from a bridge. */
static int32_t way_on(const ddio_scene *scene, const digdun_cell *cell, int32_t side) {
    static const int32_t scores[] = {
        [DIGDUN_GROUND_DRY] = 2, [DIGDUN_GROUND_WATER] = 1, [DIGDUN_GROUND_BRIDGE] = 3};
    return has_way(scene, cell, side) ? scores[ddio_cell(scene->dungeon, cell->links[side]).ground]
                                      : 0;
}

void ddio_draw_pool_details(const ddio_scene *scene, const digdun_cell *cell) {
    if (cell->ground == DIGDUN_GROUND_BRIDGE) {
        const bool runs_east =
            way_on(scene, cell, DIGDUN_EAST) + way_on(scene, cell, DIGDUN_WEST) >
            way_on(scene, cell, DIGDUN_NORTH) + way_on(scene, cell, DIGDUN_SOUTH);
        ddio_enter_floor(scene, ddio_centre(cell), runs_east ? DIGDUN_EAST : DIGDUN_NORTH);
        ddio_draw_planks(scene->canvas);
        ddio_leave(scene->canvas);
    } else if (cell->ground != DIGDUN_GROUND_DRY && scene->scale >= DDIO_DETAIL_SCALE &&
               (cell->x + cell->z + lround((scene->origin.x + scene->origin.y) / scene->scale)) &
                   1) {
        /* Floors come in blue and orange too, but only pools have ripples. They alternate from the
         * corner of the picture, so they tell nothing of what it leaves out. */
        ddio_draw_ripple(scene->canvas, ddio_project(scene, ddio_centre(cell)), scene->scale * 0.5,
                         cell->ground);
    }
}
