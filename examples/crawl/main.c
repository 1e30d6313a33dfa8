/* digdun-crawl: a small turn-based roguelike on libdigdun. This file turns keys into actions. */
#include "options.h"
#include "outcome.h"
#include "palette.h"
#include "screen.h"
#include "terminal.h"

#include <curses.h>
#include <stdlib.h>

enum {
    EXIT_BAD_INPUT = 2,
    CONTROL_L = '\f'
};

static int32_t side_for(int key) {
    static const int keys[4][3] = {[DIGDUN_NORTH] = {KEY_UP, 'k', 'w'},
                                   [DIGDUN_EAST] = {KEY_RIGHT, 'l', 'd'},
                                   [DIGDUN_SOUTH] = {KEY_DOWN, 'j', 's'},
                                   [DIGDUN_WEST] = {KEY_LEFT, 'h', 'a'}};
    for (int32_t side = 0; side < 4; side++) {
        if (key == keys[side][0] || key == keys[side][1] || key == keys[side][2]) {
            return side;
        }
    }
    return DIGDUN_NONE;
}

static void show_help(void) {
    for (int first = 0;;) {
        const int next = screen_draw_help(first);
        if (terminal_key() != KEY_RESIZE) {
            first = next;
            if (next == 0) {
                return;
            }
        }
    }
}

static void obey(game *g, int key) {
    digdun_error error;
    g->message[0] = '\0';
    if (side_for(key) != DIGDUN_NONE) {
        game_step(g, side_for(key));
    } else if (key == '<' || key == '>') {
        game_climb(g, key == '<' ? 1 : -1);
    } else if (key == '.' || key == ' ') {
        game_wait(g);
    } else if (key == 'x') {
        game_dig(g);
    } else if (key == 'e') {
        game_drink(g);
    } else if (key == 'N') {
        game_enter_next(g, &error);
    } else if (key == '?') {
        show_help();
    } else {
        game_say(g, "? shows the keys, and Q quits.");
    }
}

static int play(game *g) {
    if (!terminal_open()) {
        return EXIT_FAILURE;
    }
    palette_open();
    int key = 0;
    while (key != 'Q' && key != TERMINAL_GONE) {
        screen_draw_game(g);
        key = terminal_key();
        if (key == KEY_RESIZE || key == CONTROL_L) {
            clearok(curscr, TRUE);
        } else {
            obey(g, key);
        }
    }
    terminal_close();
    return key == 'Q' ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int report(const digdun_error *error) {
    fprintf(stderr, "digdun-crawl: %s\n", error->message);
    return exit_status_for(error);
}

static int run(const options *given) {
    digdun_error error;
    game g = {.generator = settings_make_generator(&given->settings, &error),
              .next_seed = given->seed,
              .depth = 1};
    const bool entered = g.generator && (given->saved ? game_enter_saved(&g, given->saved, &error)
                                                      : game_enter_next(&g, &error));
    const int status = entered ? play(&g) : report(&error);
    floors_free(&g);
    digdun_generator_destroy(g.generator);
    return status;
}

int main(int count, char **words) {
    options given;
    int status = EXIT_BAD_INPUT;
    if (options_parse(&given, count, words)) {
        status = given.wants_help ? EXIT_SUCCESS : run(&given);
    }
    settings_free(&given.settings);
    return status;
}
