#include "input.h"

#include "memory.h"

#define MOUSE_TURN 0.0025F /* radians a pixel */
#define TURN_SPEED 2.6F    /* radians a second */
#define DEAD_ZONE 0.2F

static const struct {
    SDL_Keycode key;
    SDL_GameControllerButton button;
    command command;
} bindings[] = {
    {SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_INVALID, COMMAND_QUIT},
    {SDLK_f, SDL_CONTROLLER_BUTTON_A, COMMAND_DIG},
    {SDLK_h, SDL_CONTROLLER_BUTTON_START, COMMAND_HELP},
    {SDLK_TAB, SDL_CONTROLLER_BUTTON_Y, COMMAND_OVERVIEW},
    {SDLK_r, SDL_CONTROLLER_BUTTON_X, COMMAND_REPLAY},
    {SDLK_n, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, COMMAND_NEXT_SEED},
    {SDLK_b, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, COMMAND_SEED_BEFORE},
    {SDLK_p, SDL_CONTROLLER_BUTTON_INVALID, COMMAND_NEXT_PRESET},
    {SDLK_t, SDL_CONTROLLER_BUTTON_INVALID, COMMAND_NEXT_THEME},
    {SDLK_v, SDL_CONTROLLER_BUTTON_INVALID, COMMAND_NEXT_SIGHT},
};

static command command_of(const SDL_Event *event) {
    for (int i = 0; i < COUNT(bindings); i++) {
        if ((event->type == SDL_KEYDOWN && !event->key.repeat &&
             event->key.keysym.sym == bindings[i].key) ||
            (event->type == SDL_CONTROLLERBUTTONDOWN &&
             event->cbutton.button == bindings[i].button)) {
            return bindings[i].command;
        }
    }
    return event->type == SDL_QUIT ? COMMAND_QUIT : COMMAND_NONE;
}

/* The one in use stays for as long as it is plugged in. */
static void choose_pad(devices *in) {
    if (!SDL_GameControllerGetAttached(in->pad)) {
        SDL_GameControllerClose(in->pad);
        in->pad = NULL;
    }
    for (int i = 0; !in->pad && i < SDL_NumJoysticks(); i++) {
        in->pad = SDL_GameControllerOpen(i);
    }
}

command input_next_command(devices *in) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_MOUSEMOTION && SDL_GetRelativeMouseMode()) {
            in->pending.turn += MOUSE_TURN * (float)event.motion.xrel;
            in->pending.tilt -= MOUSE_TURN * (float)event.motion.yrel;
        } else if (event.type == SDL_MOUSEBUTTONDOWN ||
                   (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_SPACE)) {
            in->pending.swing = true;
        } else if (event.type == SDL_CONTROLLERDEVICEADDED ||
                   event.type == SDL_CONTROLLERDEVICEREMOVED) {
            choose_pad(in);
        } else if (command_of(&event) != COMMAND_NONE) {
            return command_of(&event);
        }
    }
    return COMMAND_NONE;
}

static float stick(const devices *in, SDL_GameControllerAxis axis) {
    const float lean = in->pad ? (float)SDL_GameControllerGetAxis(in->pad, axis) / 32767 : 0;
    return copysignf(fmaxf(fabsf(lean) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), lean);
}

/* By position on the keyboard, so that W A S D suit any layout. */
static float keys(SDL_Scancode more, SDL_Scancode less) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (float)(down[more] - down[less]);
}

controls input_controls(devices *in) {
    controls now = in->pending;
    in->pending = (controls){0};
    now.forward = keys(SDL_SCANCODE_W, SDL_SCANCODE_S) - stick(in, SDL_CONTROLLER_AXIS_LEFTY);
    now.right = keys(SDL_SCANCODE_D, SDL_SCANCODE_A) + stick(in, SDL_CONTROLLER_AXIS_LEFTX);
    now.turn +=
        TURN_SPEED * TICK *
        (keys(SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT) + stick(in, SDL_CONTROLLER_AXIS_RIGHTX));
    now.tilt += TURN_SPEED * TICK *
                (keys(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN) - stick(in, SDL_CONTROLLER_AXIS_RIGHTY));
    now.run = SDL_GetModState() & KMOD_SHIFT || stick(in, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0;
    now.swing |= stick(in, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0;
    return now;
}
