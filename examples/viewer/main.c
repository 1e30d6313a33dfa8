/* digdun-viewer: a small first-person game on libdigdun. This file has its three main loops. */
#include "game/autoplay.h"
#include "outcome.h"
#include "viewer.h"

#include <limits.h>
#include <stdio.h>

enum {
    MOST_TICKS_PER_FRAME = 15,
    TICKS_PER_AUTOPLAY_FRAME = 30,
    CHUNKS_PER_FRAME = 48,
    CONFIG_CHECK_MS = 250
};

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* False when it is time to quit. */
static bool take_commands(viewer *v, bool obeying) {
    for (command wish; (wish = input_next_command(&v->devices)) != COMMAND_NONE;) {
        if (wish == COMMAND_QUIT) {
            return false;
        }
        if (obeying) {
            viewer_obey(v, wish);
        }
    }
    return true;
}

static int play(viewer *v) {
    double played = seconds_now();
    Uint64 checked = 0;
    while (take_commands(v, true)) {
        if (SDL_GetTicks64() > checked + CONFIG_CHECK_MS) {
            checked = SDL_GetTicks64();
            if (config_stamp(&v->options.settings) != v->config_stamp) {
                viewer_order(v);
            }
        }
        if (forge_is_finished(&v->forge)) {
            viewer_receive(v);
        }
        /* The game slows down rather than stall on a machine that cannot keep up. */
        played = fmax(played, seconds_now() - MOST_TICKS_PER_FRAME * TICK);
        const bool had_arrived = v->game->arrived;
        do {
            const controls input = input_controls(&v->devices);
            viewer_tick(v, &input);
            played += TICK;
        } while (played < seconds_now());
        if (v->game->arrived && !had_arrived) {
            viewer_obey(v, COMMAND_NEXT_SEED);
        }
        viewer_draw(v, NULL);
        SDL_Delay((Uint32)(1000 * fmax(played - seconds_now(), 0)));
    }
    return EXIT_SUCCESS;
}

static int autoplay(viewer *v) {
    autoplayer player = {0};
    const game *g = v->game;
    double drawing = 0;
    double triangles = 0;
    int frames = 0;
    while (!g->arrived && !autoplay_is_stuck(&player, g) && take_commands(v, false)) {
        const double began = seconds_now();
        viewer_draw(v, NULL);
        glFinish();
        /* The first frame compiles shaders. */
        drawing += frames++ > 0 ? seconds_now() - began : 0;
        triangles += v->renderer.triangles;
        for (int tick = 0; tick < TICKS_PER_AUTOPLAY_FRAME; tick++) {
            const controls input = autoplay_decide(&player, g);
            viewer_tick(v, &input);
        }
    }
    printf("%s after %.0f s of play, with %d gold; %d frames of %.0f triangles and %.2f ms\n",
           g->arrived ? "arrived" : "did not arrive", g->time, g->gold, frames,
           triangles / fmax(frames, 1), 1000 * drawing / fmax(frames - 1, 1));
    if (g->arrived) {
        v->game->heading += GLM_PIf; /* or the portal would fill the frame */
    }
    if (!viewer_draw(v, v->options.screenshot)) {
        return EXIT_BAD_INPUT;
    }
    return g->arrived ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The wall is drawn first, as it would be for a person, so that there are chunks to replace. */
static bool dig_a_wall(viewer *v) {
    game *g = v->game;
    const digdun_cell here = level_cell(g->level, g->body.cell);
    const int32_t ahead = side_of_heading(g->heading);
    for (int32_t turn = 0; turn < 4; turn++) {
        const int32_t side = (ahead + turn) % 4;
        if (here.links[side] != DIGDUN_NONE) {
            continue;
        }
        g->heading = heading_of_side(side);
        viewer_draw(v, NULL);
        if (viewer_dig(v)) {
            return true;
        }
    }
    return false;
}

static int run(viewer *v, bool for_person) {
    const options *given = &v->options;
    v->order = (order){&given->settings,
                       given->seed,
                       DIGDUN_NONE,
                       DIGDUN_NONE,
                       .texture_size = given->height > 200 ? 512 : 128,
                       .saved = given->saved};
    /* A large overview fills in over some frames, but a screenshot must be whole. */
    v->renderer.chunk_budget = for_person ? CHUNKS_PER_FRAME : INT_MAX;
    viewer_order(v);
    while (for_person && !forge_is_finished(&v->forge)) {
        if (!take_commands(v, false)) {
            return EXIT_SUCCESS;
        }
        viewer_draw(v, NULL);
    }
    if (!viewer_receive(v)) {
        return exit_status_for(&v->forge.error);
    }
    if (given->show == SHOW_OVERVIEW) {
        viewer_obey(v, COMMAND_OVERVIEW);
    } else if (given->show != SHOW_START && !visit_sight(v->game, (sight)given->show)) {
        fprintf(stderr,
                "digdun-viewer: this dungeon has no %s; try another seed or other options\n",
                sight_names[given->show]);
        return EXIT_FAILURE;
    }
    if (given->dig && !dig_a_wall(v)) {
        fputs("digdun-viewer: no wall can be dug there; try another seed or --show\n", stderr);
        return EXIT_FAILURE;
    }
    if (for_person) {
        return play(v);
    }
    if (given->autoplay) {
        return autoplay(v);
    }
    return viewer_draw(v, given->screenshot) ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int main(int count, char **words) {
    static viewer v;
    const options *given = &v.options;
    const bool understood = options_parse(&v.options, count, words);
    if (!understood || given->wants_help) {
        settings_free(&v.options.settings);
        return understood ? EXIT_SUCCESS : EXIT_BAD_INPUT;
    }
    const bool for_person = !given->autoplay && !given->screenshot;
    int status = EXIT_FAILURE;
    if (window_open(&v.window, given->width, given->height, for_person, !given->autoplay)) {
        v.renderer =
            (renderer){.shader = lighting_open(), .paint = painter_open(), .art = models_open()};
        sound_open(&v.sound);
        status = run(&v, for_person);
        forge_cancel(&v.forge);
        sound_close(&v.sound);
        scenery_close(v.renderer.scenery);
        painter_close(&v.renderer.paint);
        game_free(v.game);
    }
    window_close(&v.window);
    settings_free(&v.options.settings);
    return status;
}
