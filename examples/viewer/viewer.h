/* The game with its window, sound and worker, and what the designer's keys do to them. */
#ifndef VIEWER_VIEWER_H
#define VIEWER_VIEWER_H

#include "forge.h"
#include "input.h"
#include "options.h"
#include "render/renderer.h"
#include "sound.h"
#include "window.h"

typedef struct viewer {
    options options;
    window window;
    renderer renderer;
    sound sound;
    devices devices;
    forge forge;

    order order;
    uint64_t config_stamp;
    game *game; /* NULL until the first level is made */
    overview overview;
    int sight;
    bool help;
    int32_t own_theme; /* that the settings ask for */
    char title[128], shortfalls[128];
    char error[600]; /* why the last order failed; empty if it did not */
} viewer;

/* Orders a level. The one being played stays until it is ready. */
void viewer_order(viewer *v);
/* Waits for that level and enters it. False, with `error` set, if it could not be made. */
bool viewer_receive(viewer *v);

/* Digs the wall ahead, and brings the scenery up to date. False if nothing was dug. */
bool viewer_dig(viewer *v);

void viewer_obey(viewer *v, command wish);
void viewer_tick(viewer *v, const controls *input);

/* As window_end_frame(). */
bool viewer_draw(viewer *v, const char *screenshot);

#endif
