#include "forge.h"

#include "memory.h"

#include <digdun/io.h>
#include <sys/stat.h>

enum {
    GENERATING = 600 /* thousandths of the work */
};

static int32_t note_progress(void *user, int32_t stage, float fraction) {
    forge *f = user;
    SDL_AtomicSet(&f->permille,
                  (int)(GENERATING * ((float)stage + fraction) / (DIGDUN_STAGE_DRESSING + 1)));
    return SDL_AtomicGet(&f->cancelled);
}

static digdun_generator *generator_for(const order *wanted, digdun_error *error) {
    static const char *const themes[] = {"dressing.theme=cave", "dressing.theme=building",
                                         "dressing.theme=street"};
    settings list = {new_array((int)wanted->settings->count + 2, sizeof(setting)), 0};
    for (size_t i = 0; i < wanted->settings->count; i++) {
        if (wanted->preset == DIGDUN_NONE || wanted->settings->items[i].flag != FLAG_PRESET) {
            list.items[list.count++] = wanted->settings->items[i];
        }
    }
    if (wanted->preset != DIGDUN_NONE) {
        list.items[list.count++] = (setting){FLAG_PRESET, digdun_preset_name(wanted->preset)};
    }
    if (wanted->theme != DIGDUN_NONE) {
        list.items[list.count++] = (setting){FLAG_SET, themes[wanted->theme]};
    }
    digdun_generator *generator = settings_make_generator(&list, error);
    settings_free(&list);
    return generator;
}

static void paint_textures(forge *f) {
    const int size = f->order.texture_size;
    const size_t bytes = (size_t)(size * size) * 4;
    f->pixels = new_array(DIGDUN_MATERIAL_COUNT, bytes);
    for (int i = 0; i < DIGDUN_MATERIAL_COUNT && !SDL_AtomicGet(&f->cancelled); i++) {
        SDL_AtomicSet(&f->permille, GENERATING + (1000 - GENERATING) * i / DIGDUN_MATERIAL_COUNT);
        digdun_paint_texture(f->level->info.theme, i, size, f->pixels + bytes * (size_t)i,
                             (uint32_t)bytes, NULL);
    }
}

static level *load_level(const char *path, digdun_error *error) {
    size_t size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    digdun_dungeon *dungeon = NULL;
    digdun_error cause = {.status = DIGDUN_ERROR_IO, .message = "cannot be read"};
    if (bytes && size <= UINT32_MAX) {
        digdun_load_dungeon(bytes, (uint32_t)size, NULL, &dungeon, &cause);
    }
    SDL_free(bytes);
    if (!dungeon) {
        *error = cause;
        snprintf(error->message, sizeof error->message, "%.150s: %.260s", path, cause.message);
        return NULL;
    }
    return level_of(dungeon, error);
}

static int SDLCALL work(void *user) {
    forge *f = user;
    /* Made for a saved dungeon too, so that a mistake in the settings is told at once. */
    digdun_generator *generator = generator_for(&f->order, &f->error);
    if (generator) {
        digdun_set_progress(generator, note_progress, f);
        f->level = f->order.saved ? load_level(f->order.saved, &f->error)
                                  : level_generate(generator, f->order.seed, &f->error);
    }
    digdun_generator_destroy(generator);
    if (f->level && !(f->order.painted_themes >> f->level->info.theme & 1)) {
        paint_textures(f);
    }
    SDL_AtomicSet(&f->finished, 1);
    return 0;
}

void forge_begin(forge *f, order wanted) {
    forge_cancel(f);
    *f = (forge){.order = wanted};
    f->thread = present(SDL_CreateThread(work, "forge", f));
}

void forge_cancel(forge *f) {
    SDL_AtomicSet(&f->cancelled, 1);
    level_free(forge_take(f));
    free(f->pixels);
    f->pixels = NULL;
}

bool forge_is_finished(forge *f) {
    return f->thread && SDL_AtomicGet(&f->finished);
}

float forge_progress(forge *f) {
    return (float)SDL_AtomicGet(&f->permille) / 1000;
}

level *forge_take(forge *f) {
    SDL_WaitThread(f->thread, NULL);
    level *made = f->level;
    f->thread = NULL;
    f->level = NULL;
    return made;
}

uint64_t config_stamp(const settings *list) {
    uint64_t stamp = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct stat file;
        const setting *item = &list->items[i];
        /* A pipe can be read only once. */
        if (item->flag == FLAG_CONFIG && stat(item->argument, &file) == 0 &&
            S_ISREG(file.st_mode)) {
            char *text = SDL_LoadFile(item->argument, NULL);
            stamp = digdun_seed_derive(stamp, digdun_seed_from_text(text));
            SDL_free(text);
        }
    }
    return stamp;
}
