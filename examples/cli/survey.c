/* Threads claim seeds one by one, and may run only a fixed way ahead of the oldest that is not yet
 * done. Whichever finishes that one hands it over, so none has to be woken for each seed. */
#define _XOPEN_SOURCE 700

#include "survey.h"

#include "messages.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    WINDOW = 8 * MAX_JOBS
};

typedef struct slot {
    bool is_ready;
    finding found;
} slot;

/* The lock guards all that changes, and the terminal. Counts are of seeds from the first. */
typedef struct survey {
    pthread_mutex_t lock;
    pthread_cond_t has_moved;
    seed_range seeds;
    finding_fn *take;
    void *user;
    uint64_t claimed, handed_over;
    bool all_claimed; /* the count alone would wrap round for the range of all seeds */
    bool stopped;
    slot *slots; /* a ring */
} survey;

typedef struct worker {
    survey *shared;
    digdun_generator *generator;
    pthread_t thread;
} worker;

/* Keeps the terminal alive during a large dungeon, and abandons one that is no longer wanted. */
static int32_t check_in(void *user, int32_t stage, float fraction) {
    (void)stage;
    (void)fraction;
    survey *shared = user;
    if (pthread_mutex_trylock(&shared->lock) != 0) {
        return 0;
    }
    progress_show_search(shared->handed_over, shared->seeds.last - shared->seeds.first);
    bool stopped = shared->stopped;
    pthread_mutex_unlock(&shared->lock);
    return stopped;
}

/* With the lock held. NULL if there is no more to do. */
static slot *claim(survey *shared) {
    while (!shared->stopped && shared->claimed - shared->handed_over == WINDOW) {
        pthread_cond_wait(&shared->has_moved, &shared->lock);
    }
    if (shared->stopped || shared->all_claimed) {
        return NULL;
    }
    slot *claimed = &shared->slots[shared->claimed % WINDOW];
    claimed->found.seed = shared->seeds.first + shared->claimed++;
    shared->all_claimed = claimed->found.seed == shared->seeds.last;
    return claimed;
}

/* With the lock held. */
static void hand_over(survey *shared) {
    while (!shared->stopped && shared->slots[shared->handed_over % WINDOW].is_ready) {
        slot *oldest = &shared->slots[shared->handed_over++ % WINDOW];
        oldest->is_ready = false;
        progress_begin_seed(oldest->found.seed);
        shared->stopped = !shared->take(shared->user, &oldest->found);
        pthread_cond_broadcast(&shared->has_moved);
    }
}

static void try_seed(digdun_generator *generator, finding *found) {
    digdun_dungeon *dungeon = NULL;
    found->status = digdun_generate(generator, found->seed, &dungeon, &found->error);
    if (dungeon) {
        found->stats.struct_size = sizeof found->stats;
        digdun_get_stats(dungeon, &found->stats);
    }
    digdun_dungeon_destroy(dungeon);
}

static void *work(void *user) {
    worker *self = user;
    survey *shared = self->shared;
    digdun_set_progress(self->generator, check_in, shared);
    pthread_mutex_lock(&shared->lock);
    for (slot *mine = claim(shared); mine; mine = claim(shared)) {
        pthread_mutex_unlock(&shared->lock);
        try_seed(self->generator, &mine->found);
        pthread_mutex_lock(&shared->lock);
        mine->is_ready = true;
        hand_over(shared);
    }
    pthread_mutex_unlock(&shared->lock);
    return NULL;
}

static int processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MAX_JOBS ? MAX_JOBS : (int)count;
}

/* The calling thread is one of the workers. Any others that the system refuses are done without,
 * which changes only the time taken. */
static void run_workers(worker *own, int jobs) {
    worker others[MAX_JOBS];
    int started = 0;
    for (; started < jobs - 1; started++) {
        worker *next = &others[started];
        *next =
            (worker){.shared = own->shared, .generator = digdun_generator_clone(own->generator)};
        if (!next->generator || pthread_create(&next->thread, NULL, work, next) != 0) {
            digdun_generator_destroy(next->generator);
            break;
        }
    }
    work(own);
    for (int i = 0; i < started; i++) {
        pthread_join(others[i].thread, NULL);
        digdun_generator_destroy(others[i].generator);
    }
}

bool survey_seeds(const digdun_generator *generator, seed_range seeds, int jobs, finding_fn *take,
                  void *user) {
    survey shared = {.lock = PTHREAD_MUTEX_INITIALIZER,
                     .has_moved = PTHREAD_COND_INITIALIZER,
                     .seeds = seeds,
                     .take = take,
                     .user = user,
                     .slots = calloc(WINDOW, sizeof(slot))};
    worker own = {.shared = &shared, .generator = digdun_generator_clone(generator)};
    bool allocated = shared.slots && own.generator;
    if (allocated) {
        progress_begin();
        progress_begin_seed(seeds.first);
        run_workers(&own, jobs > 0 ? jobs : processor_count());
    }
    digdun_generator_destroy(own.generator);
    free(shared.slots);
    return allocated;
}
