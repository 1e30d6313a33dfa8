#include "saved.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads only as much as the header claims, so a file of another kind is refused at once. */
static digdun_dungeon *read_from(FILE *file, digdun_error *error) {
    unsigned char header[DIGDUN_SAVE_HEADER_SIZE];
    size_t size = fread(header, 1, sizeof header, file);
    const size_t claimed = digdun_saved_size(header, (uint32_t)size);
    unsigned char *bytes = malloc(claimed > size ? claimed : sizeof header);
    if (!bytes) {
        *error = (digdun_error){.status = DIGDUN_ERROR_MEMORY, .message = "out of memory"};
        return NULL;
    }
    memcpy(bytes, header, size);
    size += claimed > size ? fread(bytes + size, 1, claimed - size, file) : 0;
    digdun_dungeon *dungeon = NULL;
    if (!ferror(file)) {
        digdun_load_dungeon(bytes, (uint32_t)size, NULL, &dungeon, error);
    }
    free(bytes);
    return dungeon;
}

digdun_dungeon *saved_read(const char *path, digdun_error *error) {
    digdun_error cause = {.status = DIGDUN_ERROR_IO};
    FILE *file = fopen(path, "rb");
    digdun_dungeon *dungeon = file ? read_from(file, &cause) : NULL;
    if (!dungeon) {
        *error = cause;
        snprintf(error->message, sizeof error->message, "%.150s: %.260s", path,
                 cause.status == DIGDUN_ERROR_IO ? strerror(errno) : cause.message);
    }
    if (file) {
        fclose(file);
    }
    return dungeon;
}
