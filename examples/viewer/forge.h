/* Makes levels on a worker thread. */
#ifndef VIEWER_FORGE_H
#define VIEWER_FORGE_H

#include "game/level.h"
#include "settings.h"

#include <SDL.h>

/* The command line's settings, with what the designer's keys have changed. */
typedef struct order {
    const settings *settings;
    uint64_t seed;
    int32_t preset, theme; /* DIGDUN_NONE keeps what the settings say */
    int texture_size;
    uint32_t painted_themes; /* a bit for each whose textures are not needed again */
    const char *saved;       /* the path of a dungeon to load instead, or NULL */
} order;

/* Begins zeroed, and must stay where it is while it works. */
typedef struct forge {
    SDL_Thread *thread; /* NULL while idle */
    order order;
    SDL_atomic_t permille, cancelled, finished;
    level *level;
    uint8_t *pixels; /* NULL, or a texture for each material; freed by forge_cancel() */
    digdun_error error;
} forge;

/* Abandons any work in hand. */
void forge_begin(forge *f, order wanted);
void forge_cancel(forge *f);

bool forge_is_finished(forge *f);
float forge_progress(forge *f);

/* Waits for the work to end. NULL if it failed, and then `error` says why. */
level *forge_take(forge *f);

/* Changes whenever one of the config files is saved with other text. */
uint64_t config_stamp(const settings *list);

#endif
