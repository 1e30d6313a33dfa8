#include "viewer.h"

#include "outcome.h"

#include <inttypes.h>
#include <stdio.h>

#define REPLAY_SECONDS 8.0F

void viewer_order(viewer *v) {
    v->error[0] = '\0';
    v->config_stamp = config_stamp(&v->options.settings);
    forge_begin(&v->forge, v->order);
}

/* So that a designer can tune lights or a theme at one spot. */
static bool has_same_passages(const level *a, const level *b) {
    return digdun_layout_hash(a->dungeon) == digdun_layout_hash(b->dungeon) &&
           memcmp(a->gates, b->gates, sizeof a->gates) == 0;
}

static void enter(viewer *v, level *lvl) {
    game *earlier = v->game;
    const bool resuming = earlier && !earlier->arrived && has_same_passages(lvl, earlier->level);
    const overview was = v->overview;
    v->game = game_begin(lvl);
    v->game->gold = earlier && earlier->arrived ? earlier->gold : 0;
    if (resuming) {
        game_resume(v->game, earlier);
    }
    if (was.shown) {
        overview_open(&v->overview, v->game);
        v->overview = resuming && lvl->column == earlier->level->column ? was : v->overview;
    }
    GLuint *textures = v->renderer.textures[lvl->info.theme];
    if (v->forge.pixels) {
        upload_textures(textures, v->forge.pixels, v->order.texture_size);
        v->order.painted_themes |= 1U << lvl->info.theme;
    }
    scenery_close(v->renderer.scenery);
    v->renderer.scenery = scenery_open(lvl, textures);
    game_free(earlier);
}

bool viewer_receive(viewer *v) {
    level *lvl = forge_take(&v->forge);
    if (!lvl) {
        const digdun_error *error = &v->forge.error;
        snprintf(v->error, sizeof v->error, "%s%s", error->message,
                 v->game && error->status == DIGDUN_ERROR_ATTEMPTS ? ". N tries the next seed"
                                                                   : "");
        fprintf(stderr, "digdun-viewer: %s\n", v->error);
        return false;
    }
    enter(v, lvl);
    char theme[32] = "";
    if (v->order.theme == DIGDUN_NONE) {
        v->own_theme = lvl->info.theme;
    } else {
        digdun_get_dungeon_option(lvl->dungeon, "dressing.theme", theme, sizeof theme);
    }
    const char *preset = digdun_preset_name(v->order.preset);
    snprintf(v->title, sizeof v->title, "%s%s%s%sseed %" PRIu64 ", %" PRId32 " cells",
             preset ? preset : "", preset ? ", " : "", theme, theme[0] ? ", " : "", lvl->info.seed,
             digdun_cell_count(lvl->dungeon));
    describe_shortfalls(lvl->dungeon, v->shortfalls, sizeof v->shortfalls);
    /* So that a dungeon that one likes can be had again. */
    printf("%s, hash %016" PRIx64 ". %s\n", v->title, digdun_hash(lvl->dungeon), v->shortfalls);
    fflush(stdout);
    return true;
}

bool viewer_dig(viewer *v) {
    level *earlier = game_dig(v->game);
    if (!earlier) {
        return false;
    }
    const level *lvl = v->game->level;
    const chunk_tally chunks = scenery_follow_edit(v->renderer.scenery, lvl);
    level_free(earlier);
    if (v->overview.shown) {
        overview_open(&v->overview, v->game);
    }
    /* In the form that `digdun edit --dig` takes. */
    const digdun_cell dug = level_cell(lvl, digdun_cell_count(lvl->dungeon) - 1);
    printf("dug %" PRId32 ",%" PRId32 ",%" PRId32 ", hash %016" PRIx64
           ". Kept %d chunks and dropped %d.\n",
           dug.x, dug.z, dug.floor, digdun_hash(lvl->dungeon), chunks.kept, chunks.dropped);
    fflush(stdout);
    return true;
}

static void close_overview(viewer *v) {
    v->overview.shown = false;
    game_survey(v->game);
}

static void visit_next_sight(viewer *v) {
    close_overview(v);
    for (int tried = 0; tried < SIGHT_COUNT; tried++) {
        if (visit_sight(v->game, (sight)(v->sight++ % SIGHT_COUNT))) {
            return;
        }
    }
}

void viewer_obey(viewer *v, command wish) {
    switch (wish) {
    case COMMAND_DIG:
        if (!v->help && !v->overview.shown) {
            viewer_dig(v);
        }
        return;
    case COMMAND_HELP:
        v->help = !v->help;
        SDL_SetRelativeMouseMode(v->help ? SDL_FALSE : SDL_TRUE);
        return;
    case COMMAND_OVERVIEW:
        if (v->overview.shown) {
            close_overview(v);
        } else {
            overview_open(&v->overview, v->game);
        }
        return;
    case COMMAND_REPLAY:
        overview_open(&v->overview, v->game);
        v->overview.replay = 0;
        return;
    case COMMAND_NEXT_SIGHT:
        visit_next_sight(v);
        return;
    case COMMAND_NEXT_SEED:
        v->order.seed++;
        break;
    case COMMAND_SEED_BEFORE:
        v->order.seed--;
        break;
    case COMMAND_NEXT_PRESET:
        v->order.preset =
            v->order.preset + 1 < digdun_preset_count() ? v->order.preset + 1 : DIGDUN_NONE;
        break;
    case COMMAND_NEXT_THEME:
        if (v->order.saved) {
            game_say(v->game, "A saved dungeon keeps its theme");
            return;
        }
        v->order.theme = (v->game->level->info.theme + 1) % (DIGDUN_THEME_STREET + 1);
        v->order.theme = v->order.theme == v->own_theme ? DIGDUN_NONE : v->order.theme;
        break;
    default:
        return;
    }
    v->order.saved = NULL;
    viewer_order(v);
}

void viewer_tick(viewer *v, const controls *input) {
    overview *o = &v->overview;
    if (o->shown) {
        o->heading += input->turn - (input->right - 0.04F) * 1.5F * TICK;
        o->pitch = glm_clamp(o->pitch + input->tilt, -1.45F, 0);
        o->zoom = glm_clamp(o->zoom * (1 - input->forward * TICK), 0.05F, 3);
        o->replay = fminf(o->replay + TICK / REPLAY_SECONDS, 1);
    } else if (!v->help) {
        game_tick(v->game, input);
    }
    sound_play(&v->sound, v->game->events);
    v->game->events = 0;
}

bool viewer_draw(viewer *v, const char *screenshot) {
    renderer *r = &v->renderer;
    window_begin_frame(&v->window);
    r->width = (float)v->window.width;
    r->height = (float)v->window.height;
    if (!v->game) {
        glClear(GL_COLOR_BUFFER_BIT);
    } else if (v->overview.shown) {
        draw_overview(r, v->game, &v->overview);
    } else {
        draw_first_person(r, v->game);
    }
    char title[sizeof v->title + 32];
    snprintf(title, sizeof title, "%s   H for help", v->title);
    const notices words = {.title = v->options.plain || !v->game ? NULL : title,
                           .shortfalls = v->shortfalls,
                           .error = v->error[0] ? v->error : NULL,
                           .work = v->forge.thread ? "Digging" : NULL,
                           .work_done = forge_progress(&v->forge),
                           .help = v->help};
    draw_hud(r, v->game, &words, v->game && !v->overview.shown && !v->options.plain);
    return window_end_frame(&v->window, screenshot);
}
