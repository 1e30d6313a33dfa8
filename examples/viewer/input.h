/* Keyboard, mouse and game controller, as controls and commands. */
#ifndef VIEWER_INPUT_H
#define VIEWER_INPUT_H

#include "game/game.h"

#include <SDL.h>

typedef enum command {
    COMMAND_NONE,
    COMMAND_QUIT,
    COMMAND_DIG,
    COMMAND_HELP,
    COMMAND_OVERVIEW,
    COMMAND_REPLAY,
    COMMAND_NEXT_SEED,
    COMMAND_SEED_BEFORE,
    COMMAND_NEXT_PRESET,
    COMMAND_NEXT_THEME,
    COMMAND_NEXT_SIGHT
} command;

/* Begins zeroed. */
typedef struct devices {
    SDL_GameController *pad;
    controls pending; /* mouse movement and clicks that no tick has taken yet */
} devices;

/* Takes events until one is a command; COMMAND_NONE when there are no more. */
command input_next_command(devices *in);

/* For one tick. */
controls input_controls(devices *in);

#endif
