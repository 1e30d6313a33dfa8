#define _XOPEN_SOURCE 700

#include "inputs.h"

#include "messages.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Only regular files matter: a terminal may be both read and written, and a pipe is read once.
 * A NULL path stands for the descriptor. */
static bool find_file(const char *path, int descriptor, struct stat *file) {
    return (path ? stat(path, file) : fstat(descriptor, file)) == 0 && S_ISREG(file->st_mode);
}

static const char *unless_dash(const char *path) {
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

static bool is_apart_from_output(const char *input, const arguments *given) {
    const char *output_path = unless_dash(given->path);
    struct stat in;
    struct stat out;
    if (find_file(input, STDIN_FILENO, &in) && find_file(output_path, STDOUT_FILENO, &out) &&
        in.st_dev == out.st_dev && in.st_ino == out.st_ino) {
        say("%s: the output would overwrite this input; write to another file",
            input ? input : "standard input");
        return false;
    }
    return true;
}

static bool is_save(const char *path) {
    struct stat entry;
    FILE *file = find_file(path, STDIN_FILENO, &entry) ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    unsigned char header[DIGDUN_SAVE_HEADER_SIZE];
    size_t size = fread(header, 1, sizeof header, file);
    fclose(file);
    return digdun_saved_size(header, (uint32_t)size) != 0;
}

static bool is_usable_config(const char *path, const arguments *given) {
    if (is_save(path)) {
        say("%s: this is a save, not a config file; make one of it with digdun options %s > "
            "FILE.ini",
            path, path);
        return false;
    }
    return is_apart_from_output(path, given);
}

bool inputs_are_usable(const arguments *given) {
    for (size_t i = 0; i < given->settings.count; i++) {
        const setting *item = &given->settings.items[i];
        if (item->flag == FLAG_CONFIG && !is_usable_config(item->argument, given)) {
            return false;
        }
    }
    return !given->input || is_apart_from_output(unless_dash(given->input), given);
}
