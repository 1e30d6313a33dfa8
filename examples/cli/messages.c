#define _XOPEN_SOURCE 700

#include "messages.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* Seconds. Quick runs show nothing at all. */
#define FIRST_UPDATE 0.25
#define BETWEEN_UPDATES 0.1

/* There is one terminal, and any message must be able to wipe the line. */
static struct {
    bool enabled;
    int shown_width;
    double due;
    uint64_t seed;
} progress;

void say(const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    /* Messages quote arguments, which must neither break the line nor steer the terminal. */
    for (char *at = line; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        } else if (*at == '\xC2' && ((unsigned char)at[1] & 0xE0) == 0x80) {
            at[0] = at[1] = '?'; /* U+0080 to U+009F are controls too */
        }
    }
    progress_clear();
    fprintf(stderr, "digdun: %s\n", line);
}

static double now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_clear(void) {
    if (progress.shown_width > 0) {
        fprintf(stderr, "\r%*s\r", progress.shown_width, "");
        progress.shown_width = 0;
    }
}

static bool is_due(void) {
    return progress.enabled && now() >= progress.due;
}

void progress_show(const char *activity) {
    if (is_due()) {
        progress_clear();
        progress.shown_width = fprintf(stderr, "seed %" PRIu64 ": %s", progress.seed, activity);
        progress.due = now() + BETWEEN_UPDATES;
    }
}

static void show_share(const char *work, double fraction) {
    if (is_due()) {
        char activity[48];
        snprintf(activity, sizeof activity, "%s %d%%", work, (int)(fraction * 100));
        progress_show(activity);
    }
}

void progress_show_search(uint64_t done, uint64_t span) {
    show_share("searching", (double)done / ((double)span + 1));
}

static int32_t show_stage(void *user, int32_t stage, float fraction) {
    static const char *const stages[] = {
        "digging",       "joining loops", "leveling", "routing",       "opening landmarks",
        "placing gates", "dressing",      "flooding", "hanging doors", "carving"};
    (void)user;
    show_share(stage <= DIGDUN_STAGE_CARVING ? stages[stage] : "finishing", fraction);
    return 0;
}

void progress_begin(void) {
    progress.enabled = isatty(STDERR_FILENO);
    progress.due = now() + FIRST_UPDATE;
}

void progress_watch(digdun_generator *generator) {
    progress_begin();
    if (progress.enabled) {
        digdun_set_progress(generator, show_stage, NULL);
    }
}

void progress_begin_seed(uint64_t seed) {
    progress.seed = seed;
}
