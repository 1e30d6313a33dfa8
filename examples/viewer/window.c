#include "window.h"

#include "memory.h"

#include <errno.h>
#include <stb_image_write.h>

static bool refuse(const char *cause, const char *detail) {
    fprintf(stderr, "digdun-viewer: %s (%s). digdun-crawl plays the same dungeons in a terminal.\n",
            cause, detail);
    return false;
}

bool window_open(window *w, int width, int height, bool for_person, bool smooth) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) {
        return refuse("there is no display", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if (strcmp(driver, "dummy") == 0 || (for_person && strcmp(driver, "offscreen") == 0)) {
        return refuse("there is no display", "SDL found none");
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    /* A screenshot has the pixels that were asked for, on any screen. */
    const Uint32 density = for_person ? SDL_WINDOW_ALLOW_HIGHDPI : 0;
    w->handle = SDL_CreateWindow("digdun", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                 height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | density);
    w->context = w->handle ? SDL_GL_CreateContext(w->handle) : NULL;
    if (!w->context) {
        return refuse("there is no display with OpenGL 3.3", SDL_GetError());
    }
    w->samples = smooth ? 4 : 0;
    SDL_GL_SetSwapInterval(for_person);
    SDL_SetRelativeMouseMode(for_person ? SDL_TRUE : SDL_FALSE);
    glGenFramebuffers(1, &w->frame);
    glGenRenderbuffers(2, w->buffers);
    return true;
}

void window_close(window *w) {
    SDL_GL_DeleteContext(w->context);
    if (w->handle) {
        SDL_DestroyWindow(w->handle);
    }
    SDL_Quit();
}

void window_begin_frame(window *w) {
    static const GLenum formats[2] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum uses[2] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(w->handle, &width, &height);
    glBindFramebuffer(GL_FRAMEBUFFER, w->frame);
    for (int i = 0; i < 2 && (width != w->width || height != w->height); i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, w->buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, w->samples, formats[i], width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, uses[i], GL_RENDERBUFFER, w->buffers[i]);
    }
    w->width = width;
    w->height = height;
    glViewport(0, 0, width, height);
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

static bool save_picture(const window *w, const char *path) {
    uint8_t *pixels = new_array(w->width * w->height, 3);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, w->width, w->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    stbi_flip_vertically_on_write(1);
    /* Through our own file, as stbi_write_png() would not notice a full disk. */
    FILE *file = fopen(path, "wb");
    bool saved = file &&
                 stbi_write_png_to_func(write_bytes, file, w->width, w->height, 3, pixels, 0) &&
                 !ferror(file);
    saved = file && fclose(file) == 0 && saved;
    if (!saved) {
        fprintf(stderr, "digdun-viewer: cannot write %s: %s\n", path, strerror(errno));
    }
    free(pixels);
    return saved;
}

bool window_end_frame(window *w, const char *screenshot) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, w->width, w->height, 0, 0, w->width, w->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    const bool saved = !screenshot || save_picture(w, screenshot);
    SDL_GL_SwapWindow(w->handle);
    return saved;
}
