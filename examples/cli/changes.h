/* The changes that --dig and --fill ask for. */
#ifndef CLI_CHANGES_H
#define CLI_CHANGES_H

#include <digdun/digdun.h>
#include <stdbool.h>

typedef struct changes {
    digdun_change *items;
    int32_t count;
} changes;

/* `spot` is X,Z or X,Z,FLOOR. Says what is wrong if it fails. */
bool changes_add(changes *list, int32_t action, const char *spot);

void changes_free(changes *list);

#endif
