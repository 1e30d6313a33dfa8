/* Status, messages, help, errors and the progress bar. */
#include "renderer.h"

#include <stdio.h>
#include <string.h>

#define MESSAGE_SECONDS 4.0F

enum {
    INK = 0xEAE6DA,
    LINE = 11 /* times the scale */
};

/* Columns of as many lines each. */
static const char *const help[] = {
    "\nWalk; lifts and doors\nLook\nRun\nSwing the sword\n\nOverview; walk to zoom\n"
    "Replay the digging\nNext seed, seed before\nNext preset\nNext theme\nVisit the next sight\n"
    "Help; frees the mouse\nQuit",
    "KEYBOARD\nW A S D\nMouse, arrows\nShift\nClick, Space\n\nTab\nR\nN, B\nP\nT\nV\nH\nEsc",
    ("CONTROLLER\nLeft stick\nRight stick\nLeft trigger\nRight trigger\n\nY\nX\nShoulders\n\n\n\n"
     "Start\n")};

typedef struct screen {
    painter *paint;
    float width, height, scale;
} screen;

static void label(const screen *s, float x, float y, const char *text, float alpha) {
    paint_text(s->paint, x + s->scale, y + s->scale, s->scale, shown_color(0, alpha), text);
    paint_text(s->paint, x, y, s->scale, shown_color(INK, alpha), text);
}

static void centred(const screen *s, float y, const char *text, float alpha) {
    label(s, floorf((s->width - text_width(text, s->scale)) / 2), floorf(y), text, alpha);
}

static void draw_status(const screen *s, const game *g) {
    const float unit = s->scale;
    float x = 6 * unit;
    const float y = s->height - LINE * unit - 2 * unit;
    for (int heart = 0; heart < FULL_HEALTH; heart++) {
        paint_box(s->paint, x, y, 4 * unit, 7 * unit,
                  shown_color(heart < g->health ? 0xE04040 : 0x303030, 0.9F));
        x += 5 * unit;
    }
    char text[64];
    snprintf(text, sizeof text, "  %d gold   %s  ", g->gold,
             g->needs_quest ? "Find the idol" : "Find the portal");
    label(s, x, y, text, 1);
    x += text_width(text, unit);
    for (int32_t gate = 0; gate < g->level->gate_count; gate++) {
        if ((g->keys & ~g->open_gates) >> gate & 1) {
            paint_box(s->paint, x, y, 5 * unit, 3 * unit, shown_color(key_color(gate), 1));
            paint_box(s->paint, x + 2 * unit, y, unit, 7 * unit, shown_color(key_color(gate), 1));
            x += 7 * unit;
        }
    }
    const float left = MESSAGE_SECONDS - (g->time - g->message_time);
    if (g->message && left > 0) {
        centred(s, 0.84F * s->height, g->message, fminf(left, 1));
    }
    paint_box(s->paint, 0, 0, s->width, s->height, shown_color(0xC00000, g->hurt));
}

static void draw_help(const screen *s) {
    const float gap = 12 * s->scale;
    float width = -gap;
    for (size_t column = 0; column < sizeof help / sizeof *help; column++) {
        width += text_width(help[column], s->scale) + gap;
    }
    const float height = 14 * 12 * s->scale;
    float x = floorf((s->width - width) / 2);
    const float y = floorf((s->height - height) / 2);
    const float margin = 8 * s->scale;
    paint_box(s->paint, x - margin, y - margin, width + 2 * margin, height + 2 * margin,
              shown_color(0, 0.8F));
    for (size_t column = 0; column < sizeof help / sizeof *help; column++) {
        paint_text(s->paint, x, y, s->scale, shown_color(column ? QUEST_COLOR : INK, 1),
                   help[column]);
        x += text_width(help[column], s->scale) + gap;
    }
}

static void draw_error(const screen *s, const char *error) {
    const int fits = (int)fminf(s->width / (6.5F * s->scale), 200);
    for (int row = 0; *error && fits > 0; row++) {
        const float y = 0.25F * s->height + (float)row * LINE * s->scale;
        int length = (int)strlen(error);
        if (length > fits) {
            for (length = fits; length > fits / 2 && error[length] != ' ';) {
                length--;
            }
        }
        char line[256];
        snprintf(line, sizeof line, "%.*s", length, error);
        paint_box(s->paint, 0, y - 2 * s->scale, s->width, LINE * s->scale,
                  shown_color(0x701818, 0.9F));
        centred(s, y, line, 1);
        error += length;
    }
}

static void draw_progress(const screen *s, const notices *words) {
    const float width = 0.5F * s->width;
    const float y = 0.5F * s->height;
    paint_box(s->paint, 0, 0, s->width, s->height, shown_color(0, 0.6F));
    centred(s, y - LINE * s->scale, words->work, 1);
    paint_box(s->paint, width / 2, y, width, 5 * s->scale, shown_color(0x404040, 1));
    paint_box(s->paint, width / 2, y, width * words->work_done, 5 * s->scale,
              shown_color(QUEST_COLOR, 1));
}

void draw_hud(renderer *r, const game *g, const notices *words, bool playing) {
    const screen s = {&r->paint, r->width, r->height, fmaxf(roundf(r->height / 400), 1)};
    if (playing) {
        draw_minimap(r, g, s.scale);
        draw_status(&s, g);
    }
    if (words->title) {
        label(&s, 6 * s.scale, 6 * s.scale, words->title, 0.8F);
        label(&s, 6 * s.scale, (6 + LINE) * s.scale, words->shortfalls, 0.8F);
    }
    if (words->work) {
        draw_progress(&s, words);
    }
    if (words->help) {
        draw_help(&s);
    }
    if (words->error) {
        draw_error(&s, words->error);
    }
    glDisable(GL_DEPTH_TEST);
    paint_flush(&r->paint, glms_ortho(0, r->width, r->height, 0, -1, 1), false);
}
