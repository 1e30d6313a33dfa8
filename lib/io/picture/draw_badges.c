/* The few things that must be found at a glance, whatever lies over them and at any scale. */
#include "../keys.h"
#include "scene.h"

#include <math.h>
#include <stdlib.h>

/* Steps. */
#define GATE_HEIGHT 1.8

typedef struct placed_badge {
    ddio_point centre;
    ddio_badge badge;
    int32_t number;
} placed_badge;

/* The badges placed so far, which later ones keep clear of. They are drawn last, over all pins. */
typedef struct badge_layout {
    const ddio_scene *scene;
    double radius;
    ddio_list placed;
    ddio_list *taken;
} badge_layout;

int32_t ddio_overlaps(const ddio_list *boxes, ddio_box box) {
    const ddio_box *others = boxes->items;
    int32_t count = 0;
    for (int32_t i = 0; i < boxes->count; i++) {
        count += box.left < others[i].right && others[i].left < box.right &&
                 box.top < others[i].bottom && others[i].top < box.bottom;
    }
    return count;
}

static ddio_box box_at(const badge_layout *layout, ddio_point centre, ddio_badge badge) {
    const ddio_box unit = ddio_badge_box(badge);
    return (ddio_box){centre.x + unit.left * layout->radius, centre.y + unit.top * layout->radius,
                      centre.x + unit.right * layout->radius,
                      centre.y + unit.bottom * layout->radius};
}

/* The nearest free place in the picture, along a spiral; the one wanted if the picture is full. */
static ddio_point find_place(const badge_layout *layout, ddio_point wanted, ddio_badge badge) {
    const double golden_angle = 2.4;
    const ddio_point size = layout->scene->size;
    for (int32_t tried = 0; tried < 200 * (layout->taken->count + 1); tried++) {
        const double distance = 0.5 * layout->radius * sqrt(tried);
        const ddio_point centre = ddio_moved(wanted, distance * sin(tried * golden_angle),
                                             -distance * cos(tried * golden_angle));
        const ddio_box box = box_at(layout, centre, badge);
        if (box.left >= 0 && box.top >= 0 && box.right <= size.x && box.bottom <= size.y &&
            ddio_overlaps(layout->taken, box) == 0) {
            return centre;
        }
    }
    return wanted;
}

/* The pin runs from `place` to the badge, which would like to stand `left` and `up` of it by so
 * many radii. */
static void pin_badge(badge_layout *layout, ddio_place place, double left, double up,
                      ddio_badge badge, int32_t number) {
    ddio_canvas *canvas = layout->scene->canvas;
    const ddio_point foot = ddio_project(layout->scene, place);
    const placed_badge placed = {
        find_place(layout, ddio_moved(foot, -left * layout->radius, -up * layout->radius), badge),
        badge, number};
    const ddio_box box = box_at(layout, placed.centre, badge);
    ddio_line(canvas, foot, placed.centre, layout->radius * 0.2, DDIO_INK);
    ddio_circle(ddio_cairo(canvas), foot.x, foot.y, layout->radius * 0.25);
    ddio_fill(canvas, DDIO_INK);
    canvas->has_failed |= !ddio_append(&layout->placed, &placed, sizeof placed) ||
                          !ddio_append(layout->taken, &box, sizeof box);
}

/* Except in the plan it points at its floor instead of hiding it. */
static void add_badge(badge_layout *layout, int32_t index, ddio_badge badge, int32_t number) {
    if (ddio_shows_cell(layout->scene, index)) {
        const digdun_cell cell = ddio_cell(layout->scene->dungeon, index);
        pin_badge(layout, ddio_centre(&cell), 0, layout->scene->view == DIGDUN_VIEW_PLAN ? 0 : 2.2,
                  badge, number);
    }
}

/* Bars under a beam. From above only the beam shows, and from the side perhaps one bar. */
static void draw_bars(const ddio_scene *scene, const digdun_cell *cell, int32_t side,
                      ddio_color color) {
    ddio_point feet[2];
    ddio_point tops[2];
    for (int32_t i = 0; i < 2; i++) {
        ddio_place post = ddio_corner(cell, side + i);
        feet[i] = ddio_project(scene, post);
        tops[i] = ddio_project(scene, ddio_raised(post, GATE_HEIGHT));
    }
    double width = fmax(1, scene->scale * 0.08);
    if (scene->view == DIGDUN_VIEW_PLAN) {
        ddio_line(scene->canvas, tops[0], tops[1], 4.4 * width, DDIO_WHITE);
        ddio_line(scene->canvas, tops[0], tops[1], 3 * width, color);
        return;
    }
    ddio_polygon(scene->canvas, (ddio_point[]){feet[0], feet[1], tops[1], tops[0]}, 4,
                 0x50000000 | DDIO_WHITE);
    for (int32_t bar = 0; bar <= 3; bar++) {
        ddio_line(scene->canvas, ddio_between(feet[0], feet[1], bar / 3.0),
                  ddio_between(tops[0], tops[1], bar / 3.0), width, color);
    }
    ddio_line(scene->canvas, tops[0], tops[1], 1.6 * width, color);
}

/* A gate has its key's number and colour, so a shared key shows which gates it opens. A shortcut's
 * pin stands in the cell that it is opened from. Both keep clear of the passage or the bars. */
static void add_gate(badge_layout *layout, int32_t index) {
    const ddio_scene *scene = layout->scene;
    const digdun_gate gate = ddio_gate(scene->dungeon, index);
    const digdun_cell cell = ddio_cell(scene->dungeon, gate.from);
    const int32_t key = ddio_key_of(scene->dungeon, index);
    const bool is_plan = scene->view == DIGDUN_VIEW_PLAN;
    const bool is_beside = is_plan && ddio_side_x(gate.side) == 0;
    if (ddio_shows_cell(scene, gate.from)) {
        static const int32_t north_west_ends[] = {0, 1, 3, 0};
        const ddio_place beam = is_plan ? ddio_corner(&cell, north_west_ends[gate.side])
                                        : ddio_raised(ddio_edge(&cell, gate.side), GATE_HEIGHT);
        const double away = (key == DIGDUN_NONE ? 2.2 : 1) * (is_plan ? 1 : 1.4);
        draw_bars(scene, &cell, gate.side,
                  key == DIGDUN_NONE ? DDIO_SHORTCUT : ddio_gate_color(key));
        pin_badge(layout, key == DIGDUN_NONE ? ddio_centre(&cell) : beam, is_beside ? away : 0,
                  is_beside ? 0 : away, key == DIGDUN_NONE ? DDIO_BADGE_SHORTCUT : DDIO_BADGE_GATE,
                  key);
    }
    if (key == index) {
        add_badge(layout, gate.key, DDIO_BADGE_KEY, key);
    }
}

static void add_hub_and_quest(badge_layout *layout) {
    const ddio_scene *scene = layout->scene;
    bool is_on_hub = false;
    for (int32_t i = 0; i < digdun_marker_count(scene->dungeon); i++) {
        const digdun_marker marker = ddio_marker(scene->dungeon, i);
        is_on_hub |= marker.kind == DIGDUN_MARKER_QUEST && marker.cell == scene->info.hub;
        if (marker.kind == DIGDUN_MARKER_QUEST && marker.cell != scene->info.hub) {
            add_badge(layout, marker.cell, DDIO_BADGE_QUEST, 0);
        }
    }
    if (scene->info.hub != DIGDUN_NONE) {
        add_badge(layout, scene->info.hub, DDIO_BADGE_HUB, is_on_hub);
    }
}

void ddio_draw_badges(const ddio_scene *scene, ddio_list *taken) {
    const digdun_dungeon *dungeon = scene->dungeon;
    /* As large as a cell, but never lost on a large canvas, and all together never filling it. */
    const double least = fmax(4, fmin(11, fmax(scene->size.x, scene->size.y) / 70));
    const int32_t most = 2 + digdun_start_count(dungeon) + digdun_goal_count(dungeon) +
                         2 * digdun_gate_count(dungeon);
    badge_layout layout = {.scene = scene,
                           .taken = taken,
                           .radius = fmin(fmax(least, fmin(scene->scale * 0.5, 14)),
                                          sqrt(scene->size.x * scene->size.y / most / 30))};
    add_hub_and_quest(&layout);
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        add_badge(&layout, ddio_goal(dungeon, i).cell, DDIO_BADGE_GOAL, ddio_goal(dungeon, i).team);
    }
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        add_badge(&layout, ddio_start(dungeon, i).cell, DDIO_BADGE_START,
                  ddio_start(dungeon, i).team);
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        add_gate(&layout, i);
    }
    const placed_badge *placed = layout.placed.items;
    for (int32_t i = 0; i < layout.placed.count; i++) {
        ddio_draw_badge(scene->canvas, placed[i].centre, layout.radius, placed[i].badge,
                        placed[i].number);
    }
    free(layout.placed.items);
}
