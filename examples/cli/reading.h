/* Reading a command's input, which is a file or "-" for standard input. */
#ifndef CLI_READING_H
#define CLI_READING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct contents {
    char *bytes;
    uint32_t size;
} contents;

/* What messages call it. */
const char *input_name(const char *path);

/* Stops soon after `is_enough`, so an endless or unrelated file costs little. Says why if it fails.
 * Free the bytes either way. */
bool input_read(const char *path, bool (*is_enough)(contents so_far), contents *input);

#endif
