#include "reading.h"

#include "messages.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

/* Returns false with errno set on failure. */
static bool read_file(FILE *file, bool (*is_enough)(contents so_far), contents *input) {
    for (uint32_t capacity = 4096;; capacity = capacity > INT32_MAX ? UINT32_MAX : 2 * capacity) {
        char *larger = realloc(input->bytes, capacity);
        if (!larger) {
            return false;
        }
        input->bytes = larger;
        input->size += (uint32_t)fread(larger + input->size, 1, capacity - input->size, file);
        if (input->size < capacity || input->size == UINT32_MAX || is_enough(*input)) {
            return !ferror(file);
        }
    }
}

bool input_read(const char *path, bool (*is_enough)(contents so_far), contents *input) {
    const bool is_standard = strcmp(path, "-") == 0;
    FILE *file = is_standard ? stdin : fopen(path, "rb");
    *input = (contents){0};
    const bool done = file && read_file(file, is_enough, input);
    if (!done) {
        say("%s: cannot read: %s", input_name(path), strerror(errno));
    }
    if (file && !is_standard) {
        fclose(file);
    }
    return done;
}
