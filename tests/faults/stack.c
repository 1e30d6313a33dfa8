/* Runs everything on a stack of 64 KB, and prints how much of it was used. With the argument
 * "largest" it takes each method's largest dungeon, and with "overflow" it must crash. */
#define _DEFAULT_SOURCE

#include "subjects.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    STACK = 64 * 1024,
    GUARD = 1024 * 1024, /* so that no frame can leap over it */
    UNTOUCHED = 0xA5
};

/* Recursion would show in these. */
static const char *const large[] = {
    "dig.cells = 20000\ngates.count = 3\n",
    "dungeon.method = maze\nmaze.width = 201\nmaze.depth = 201\n",
    "dungeon.method = prefab\nprefab.rooms = 400\n",
    "dungeon.method = regions\nregions.count = 800\n",
    "dungeon.method=chambers\nchambers.rooms=500\nrooms.shapes=cave,ring\ncarve.erode_percent=20\n",
    "dungeon.method = graph\ngraph.rooms = 256\ngates.count = 24\nloops.count = 40\n",
    NULL};

/* The greatest value of each size, with rooms small enough for it. */
static const char *const largest[] = {
    "dig.cells = 2000000\n",
    "dungeon.method = maze\nmaze.width = 2000000\nmaze.depth = 1\n",
    "dungeon.method = maze\nmaze.width = 1\nmaze.depth = 2000000\n",
    "dungeon.method = prefab\nprefab.rooms = 200000\n"
    "[unit.a]\ngroup = room\nrow = #+#\nrow = +.+\nrow = #+#\n"
    "[unit.b]\ngroup = passage\nrow = #+#\nrow = #.#\nrow = #+#\n",
    "dungeon.method = regions\nregions.count = 200000\nregions.min_size = 2\nregions.max_size = "
    "2\n",
    "dungeon.method = chambers\nchambers.rooms = 200000\nrooms.min_size = 2\nrooms.max_size = 2\n",
    NULL};

typedef struct errand {
    const leg *part;
    const digdun_dungeon *dungeon;
} errand;

static void *run_errand(void *user) {
    const errand *job = user;
    digest_of_leg(job->part, job->dungeon);
    return NULL;
}

/* The figure includes what the thread library keeps at the top of a stack. */
static int32_t bytes_used_by(errand job) {
    unsigned char *area = mmap(NULL, GUARD + STACK, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED || mprotect(area + GUARD, STACK, PROT_READ | PROT_WRITE) != 0)
        abort();
    memset(area + GUARD, UNTOUCHED, STACK);
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstack(&attributes, area, GUARD + STACK) != 0 ||
        pthread_create(&thread, &attributes, run_errand, &job) != 0)
        abort();
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    int32_t spare = 0;
    while (spare < STACK && area[GUARD + spare] == UNTOUCHED)
        spare++;
    munmap(area, GUARD + STACK);
    return STACK - spare;
}

static void measure(const char *title, const leg *legs, const char *const *configs) {
    int32_t most = 0;
    const char *deepest = "";
    for (; *configs; configs++) {
        digdun_dungeon *dungeon = dungeon_of_config(*configs, NULL);
        for (const leg *part = legs; part->name; part++) {
            const int32_t used = bytes_used_by((errand){part, dungeon});
            deepest = used > most ? part->name : deepest;
            most = ddn_max(most, used);
        }
        digdun_dungeon_destroy(dungeon);
    }
    printf("%s: at most %d bytes of stack, in %s\n", title, most, deepest);
}

static digdun_status overflow(visit *tour) {
    unsigned char frame[STACK] = {0};
    note_bytes(tour, frame, sizeof frame);
    return DIGDUN_OK;
}

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "overflow") == 0) {
        bytes_used_by((errand){&(leg){"overflow", overflow}, NULL});
    } else if (strcmp(mode, "largest") == 0) {
        measure("libdigdun, largest dungeons", core_legs, largest);
    } else {
        measure("libdigdun, small dungeons", core_legs, subjects);
        measure("libdigdun, large dungeons", core_legs, large);
        measure("libdigdun-io", io_legs, subjects);
    }
    return EXIT_SUCCESS;
}
