#include "sound.h"

enum {
    RATE = 44100,
    BAR_SECONDS = 3,
    BARS = 8
};

/* A tone that glides, mixed with filtered noise, and dying away. */
typedef struct effect {
    float seconds, from_hz, to_hz;
    float tone, noise, brightness;
    float notes; /* if not 0, the glide moves in this many steps */
} effect;

static const effect effects[EVENT_COUNT] = {
    [EVENT_STEP] = {0.09F, 90, 50, 0.08F, 0.2F, 0.08F, 0},
    [EVENT_SWING] = {0.22F, 500, 200, 0.01F, 0.25F, 0.35F, 0},
    [EVENT_HIT] = {0.2F, 190, 60, 0.3F, 0.35F, 0.5F, 0},
    [EVENT_HURT] = {0.3F, 260, 110, 0.3F, 0.15F, 0.15F, 0},
    [EVENT_GROWL] = {0.7F, 95, 55, 0.25F, 0.6F, 0.02F, 0},
    [EVENT_PICKUP] = {0.4F, 660, 1320, 0.18F, 0, 0, 3},
    [EVENT_GATE] = {0.9F, 60, 90, 0.2F, 0.45F, 0.12F, 9},
    [EVENT_DOOR] = {0.55F, 150, 240, 0.12F, 0.25F, 0.1F, 14},
    [EVENT_LIFT] = {1.4F, 70, 100, 0.18F, 0.3F, 0.03F, 0},
    [EVENT_DIG] = {0.7F, 110, 40, 0.2F, 0.6F, 0.2F, 5},
    [EVENT_ARRIVE] = {1.4F, 440, 1760, 0.22F, 0, 0, 6},
};

static float sine(float turns) {
    return sinf(2 * GLM_PIf * (turns - floorf(turns)));
}

static float next_of_effect(voice *v, const effect *e, float noise) {
    const float done = v->age / e->seconds;
    if (done >= 1) {
        return 0;
    }
    const float glide = e->notes > 0 ? floorf(done * e->notes) / e->notes : done;
    v->age += 1.0F / RATE;
    v->phase += e->from_hz * powf(e->to_hz / e->from_hz, glide) / RATE;
    v->noise += e->brightness * (noise - v->noise);
    return (e->tone * (sine(v->phase) + 0.3F * sine(3 * v->phase)) + e->noise * v->noise) *
           fminf(v->age * 200, 1) * (1 - done) * (1 - done);
}

/* A drone and a slow bell. Frequencies are whole numbers, so the loop has no seam. */
static float next_of_loop(sound *s) {
    static const float bells[BARS] = {220, 262, 330, 294, 220, 392, 330, 247};
    const float time = (float)(s->loop_at % (BAR_SECONDS * RATE)) / RATE;
    const float ring = fminf(time * 30, 1) * powf(1 - time / BAR_SECONDS, 3);
    const float bell = sine(bells[s->loop_at / (BAR_SECONDS * RATE)] * time) * ring;
    s->loop_at = (s->loop_at + 1) % (BARS * BAR_SECONDS * RATE);
    return 0.02F * (sine(55 * time) + sine(82 * time) * sine(time / BAR_SECONDS) + bell);
}

static void SDLCALL fill(void *user, Uint8 *bytes, int size) {
    sound *s = user;
    for (int at = 0; at < size; at += (int)sizeof(int16_t)) {
        s->random = s->random * 1664525 + 1013904223;
        const float noise = (float)(s->random >> 16) / 32768 - 1;
        float mix = next_of_loop(s);
        for (int event = 0; event < EVENT_COUNT; event++) {
            mix += next_of_effect(&s->voices[event], &effects[event], noise);
        }
        const int16_t sample = (int16_t)(32767 * tanhf(mix));
        memcpy(bytes + at, &sample, sizeof sample);
    }
}

void sound_open(sound *s) {
    const SDL_AudioSpec wanted = {.freq = RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = 1024,
                                  .callback = fill,
                                  .userdata = s};
    for (int event = 0; event < EVENT_COUNT; event++) {
        s->voices[event].age = effects[event].seconds;
    }
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        s->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    SDL_PauseAudioDevice(s->device, 0);
}

void sound_close(sound *s) {
    SDL_CloseAudioDevice(s->device);
}

void sound_play(sound *s, uint32_t events) {
    SDL_LockAudioDevice(s->device);
    for (int event = 0; event < EVENT_COUNT; event++) {
        if (events >> event & 1) {
            s->voices[event] = (voice){0};
        }
    }
    SDL_UnlockAudioDevice(s->device);
}
