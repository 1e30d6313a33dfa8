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
    "\nWalk; lifts and doors\nLook\nRun\nSwing the sword\nDig the wall ahead\n\nOverview; walk to "
    "zoom\n"
    "Replay the digging\nNext seed, seed before\nNext preset\nNext theme\nVisit the next sight\n"
    "Help; frees the mouse\nQuit",
    "KEYBOARD\nW A S D\nMouse, arrows\nShift\nClick, Space\nF\n\nTab\nR\nN, B\nP\nT\nV\nH\nEsc",
    ("CONTROLLER\nLeft stick\nRight stick\nLeft trigger\nRight "
     "trigger\nA\n\nY\nX\nShoulders\n\n\n\n"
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

/* Broken between words, over a band of `backing`. */
static void paragraph(const screen *s, float y, const char *text, float alpha, vec4s backing) {
    const int fits = (int)fminf(s->width / (6.5F * s->scale), 200);
    while (*text && fits > 1) {
        int length = (int)strlen(text);
        if (length > fits) {
            for (length = fits; length > fits / 2 && text[length] != ' ';) {
                length--;
            }
        }
        char line[256];
        snprintf(line, sizeof line, "%.*s", length, text);
        paint_box(s->paint, 0, y - 2 * s->scale, s->width, LINE * s->scale, backing);
        centred(s, y, line, alpha);
        text += length;
        y += LINE * s->scale;
    }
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
    /* A key is carried until all its gates are open. */
    uint32_t shown = 0;
    for (int32_t gate = 0; gate < g->level->gate_count; gate++) {
        const int32_t key = level_key_of(g->level, gate);
        if (key != DIGDUN_NONE && (g->keys & ~g->open_gates) >> gate & 1 && !(shown >> key & 1)) {
            const vec4s color = shown_color(gate_color(g->level, gate), 1);
            shown |= 1U << key;
            paint_box(s->paint, x, y, 5 * unit, 3 * unit, color);
            paint_box(s->paint, x + 2 * unit, y, unit, 7 * unit, color);
            x += 7 * unit;
            const char *name = g->level->gates[key].name;
            label(s, x, y, name, 1);
            x += *name ? text_width(name, unit) + 5 * unit : 0;
        }
    }
    const float left = MESSAGE_SECONDS - (g->time - g->message_time);
    if (left > 0) {
        paragraph(s, 0.84F * s->height, g->message, fminf(left, 1), shown_color(0, 0));
    }
    paint_box(s->paint, 0, 0, s->width, s->height, shown_color(0xC00000, g->hurt));
}

static void draw_room_name(const screen *s, const game *g) {
    const screen larger = {s->paint, s->width, s->height, 2 * s->scale};
    const float left = MESSAGE_SECONDS - (g->time - g->room_time);
    if (left > 0) {
        centred(&larger, 0.2F * s->height, digdun_room_name(g->level->dungeon, g->room),
                fminf(left, 1));
    }
}

static void draw_help(const screen *s) {
    const float gap = 12 * s->scale;
    float width = -gap;
    for (size_t column = 0; column < sizeof help / sizeof *help; column++) {
        width += text_width(help[column], s->scale) + gap;
    }
    const float height = 15 * 12 * s->scale;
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
        draw_room_name(&s, g);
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
        paragraph(&s, 0.25F * s.height, words->error, 1, shown_color(0x701818, 0.9F));
    }
    glDisable(GL_DEPTH_TEST);
    paint_flush(&r->paint, glms_ortho(0, r->width, r->height, 0, -1, 1), false);
}
