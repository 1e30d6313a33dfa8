/* The few things that must be found at a glance, whatever lies over them and at any scale. */
#include "../keys.h"
#include "scene.h"

#include <math.h>

/* More than this are a crowd whatever is done. */
#define MAX_BADGES_APART 128

/* Steps. */
#define GATE_HEIGHT 1.8

typedef struct placed_badge {
    ddio_point centre;
    ddio_badge badge;
    int32_t number;
} placed_badge;

/* The badges placed so far, which later ones keep clear of. They are drawn last, over all pins. */
typedef struct badge_layout {
    double radius;
    int32_t count;
    placed_badge placed[MAX_BADGES_APART];
} badge_layout;

static bool is_clear(const badge_layout *layout, ddio_point centre) {
    for (int32_t i = 0; i < layout->count; i++) {
        ddio_point other = layout->placed[i].centre;
        if (hypot(other.x - centre.x, other.y - centre.y) < 2 * layout->radius) {
            return false;
        }
    }
    return true;
}

/* The place wanted, or else a clear one beside it, towards the middle where there is canvas. */
static ddio_point find_place(const ddio_scene *scene, const badge_layout *layout,
                             ddio_point wanted) {
    double across = copysign(2.6 * layout->radius, scene->canvas->width / 2.0 - wanted.x);
    double down = copysign(2.6 * layout->radius, scene->canvas->height / 2.0 - wanted.y);
    ddio_point places[] = {wanted, ddio_moved(wanted, across, down), ddio_moved(wanted, across, 0),
                           ddio_moved(wanted, 0, down)};
    for (int32_t i = 0; i < DDIO_COUNT(places); i++) {
        if (is_clear(layout, places[i])) {
            return places[i];
        }
    }
    return wanted;
}

/* The pin runs from `place` to the badge, which would like to stand `left` and `up` of it by so
 * many radii. */
static void pin_badge(const ddio_scene *scene, badge_layout *layout, ddio_place place, double left,
                      double up, ddio_badge badge, int32_t number) {
    ddio_point foot = ddio_project(scene, place);
    foot.nearness = DDIO_FRONT;
    double radius = layout->radius;
    ddio_point wanted = ddio_moved(foot, -left * radius, -up * radius);
    if (badge >= DDIO_BADGE_GATE) { /* These reach farther than the margins allow for. */
        wanted.x = fmax(1.2 * radius, fmin(wanted.x, scene->canvas->width - 2.4 * radius));
        wanted.y = fmax(1.8 * radius, wanted.y);
    }
    ddio_point centre = find_place(scene, layout, wanted);
    ddio_line(scene->canvas, foot, centre, layout->radius * 0.2, DDIO_INK);
    ddio_regular_polygon(scene->canvas, foot, layout->radius * 0.25, DDIO_ROUND, DDIO_INK);
    if (layout->count < MAX_BADGES_APART) {
        layout->placed[layout->count++] = (placed_badge){centre, badge, number};
    } else {
        ddio_draw_badge(scene->canvas, centre, layout->radius, badge, number);
    }
}

/* Except in the plan it points at its floor instead of hiding it. */
static void add_badge(const ddio_scene *scene, badge_layout *layout, int32_t index,
                      ddio_badge badge, int32_t number) {
    digdun_cell cell = ddio_cell(scene->dungeon, index);
    pin_badge(scene, layout, ddio_centre(&cell), 0, scene->view == DIGDUN_VIEW_PLAN ? 0 : 2.2,
              badge, number);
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
        feet[i].nearness = tops[i].nearness = DDIO_FRONT;
    }
    double width = fmax(1, scene->scale * 0.08);
    if (scene->view == DIGDUN_VIEW_PLAN) {
        ddio_line(scene->canvas, tops[0], tops[1], 4.4 * width, DDIO_WHITE);
        ddio_line(scene->canvas, tops[0], tops[1], 3 * width, color);
        return;
    }
    ddio_fill(scene->canvas, (ddio_point[]){feet[0], feet[1], tops[1], tops[0]}, 4,
              0x50000000 | DDIO_WHITE);
    for (int32_t bar = 0; bar <= 3; bar++) {
        ddio_line(scene->canvas, ddio_between(feet[0], feet[1], bar / 3.0),
                  ddio_between(tops[0], tops[1], bar / 3.0), width, color);
    }
    ddio_line(scene->canvas, tops[0], tops[1], 1.6 * width, color);
}

/* Its pin stands in the cell that it is opened from. */
static void add_shortcut(const ddio_scene *scene, badge_layout *layout, digdun_gate gate) {
    digdun_cell cell = ddio_cell(scene->dungeon, gate.from);
    draw_bars(scene, &cell, gate.side, DDIO_SHORTCUT);
    /* In the plan it keeps clear of the passage, and otherwise of the bars. */
    bool is_beside = scene->view == DIGDUN_VIEW_PLAN && ddio_side_x(gate.side) == 0;
    double away = scene->view == DIGDUN_VIEW_PLAN ? 2.2 : 3.4;
    pin_badge(scene, layout, ddio_centre(&cell), is_beside ? away : 0, is_beside ? 0 : away,
              DDIO_BADGE_SHORTCUT, 0);
    scene->shown->shortcuts = true;
}

/* A gate has its key's number and colour, so a shared key shows which gates it opens. */
static void add_gate(const ddio_scene *scene, badge_layout *layout, int32_t index) {
    digdun_gate gate = ddio_gate(scene->dungeon, index);
    int32_t key = ddio_key_of(scene->dungeon, index);
    if (key == DIGDUN_NONE) {
        add_shortcut(scene, layout, gate);
        return;
    }
    digdun_cell cell = ddio_cell(scene->dungeon, gate.from);
    draw_bars(scene, &cell, gate.side, ddio_gate_color(key));
    if (scene->view == DIGDUN_VIEW_PLAN) {
        /* Off the north or west end of the beam, clear of the passage. */
        static const int32_t ends[] = {0, 1, 3, 0};
        bool runs_east = ddio_side_x(gate.side) != 0;
        pin_badge(scene, layout, ddio_corner(&cell, ends[gate.side]), !runs_east, runs_east,
                  DDIO_BADGE_GATE, key);
    } else {
        pin_badge(scene, layout, ddio_raised(ddio_edge(&cell, gate.side), GATE_HEIGHT), 0, 1.3,
                  DDIO_BADGE_GATE, key);
    }
    if (key == index) {
        add_badge(scene, layout, gate.key, DDIO_BADGE_KEY, key);
    }
    scene->shown->gates = true;
}

static void add_hub_and_quest(const ddio_scene *scene, badge_layout *layout) {
    bool is_on_hub = false;
    for (int32_t i = 0; i < digdun_marker_count(scene->dungeon); i++) {
        digdun_marker marker = ddio_marker(scene->dungeon, i);
        if (marker.kind == DIGDUN_MARKER_QUEST) {
            scene->shown->markers |= 1U << DIGDUN_MARKER_QUEST;
            is_on_hub |= marker.cell == scene->info.hub;
            if (marker.cell != scene->info.hub) {
                add_badge(scene, layout, marker.cell, DDIO_BADGE_QUEST, 0);
            }
        }
    }
    if (scene->info.hub != DIGDUN_NONE) {
        add_badge(scene, layout, scene->info.hub, DDIO_BADGE_HUB, is_on_hub);
    }
}

void ddio_draw_badges(const ddio_scene *scene) {
    const digdun_dungeon *dungeon = scene->dungeon;
    /* As large as a cell, but never lost on a large canvas. */
    double least = fmax(4, fmin(11, ddio_longer_side(scene) / 70));
    badge_layout layout = {.radius = fmax(least, fmin(scene->scale * 0.5, 14))};
    add_hub_and_quest(scene, &layout);
    for (int32_t i = 0; i < digdun_goal_count(dungeon); i++) {
        digdun_goal goal = ddio_goal(dungeon, i);
        add_badge(scene, &layout, goal.cell, DDIO_BADGE_GOAL, goal.team);
    }
    for (int32_t i = 0; i < digdun_start_count(dungeon); i++) {
        digdun_start start = ddio_start(dungeon, i);
        add_badge(scene, &layout, start.cell, DDIO_BADGE_START, start.team);
    }
    for (int32_t i = 0; i < digdun_gate_count(dungeon); i++) {
        add_gate(scene, &layout, i);
    }
    /* Backwards, so that a crowd of gates leaves the route's ends on top. */
    for (int32_t i = layout.count - 1; i >= 0; i--) {
        const placed_badge *placed = &layout.placed[i];
        ddio_draw_badge(scene->canvas, placed->centre, layout.radius, placed->badge,
                        placed->number);
    }
    int32_t teams = ddio_team_count(dungeon);
    scene->shown->teams = teams > scene->shown->teams ? teams : scene->shown->teams;
}
