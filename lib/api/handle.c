/* The life of a generator handle. */
#include "handle.h"

digdun_generator *digdun_generator_create(const digdun_allocator *allocator) {
    ddn_memory memory;
    if (!ddn_memory_open(&memory, allocator))
        return NULL;
    digdun_generator *generator = ddn_allocate(&memory, sizeof *generator);
    if (!generator)
        return NULL;
    *generator = (digdun_generator){.memory = memory};
    generator->scratch.memory = &generator->memory;
    ddn_settings_init(&generator->settings);
    return generator;
}

digdun_generator *digdun_generator_clone(const digdun_generator *generator) {
    if (!generator)
        return NULL;
    digdun_allocator allocator = generator->memory.allocator;
    allocator.struct_size = sizeof allocator;
    digdun_generator *clone = digdun_generator_create(&allocator);
    if (clone && !ddn_settings_copy(&clone->settings, &clone->memory, &generator->settings)) {
        digdun_generator_destroy(clone);
        return NULL;
    }
    return clone;
}

void ddn_free_working_memory(digdun_generator *generator) {
    ddn_scratch_free(&generator->scratch);
    ddn_space_free(&generator->space, &generator->memory);
    DDN_FREE(&generator->memory, generator->shafts);
}

void digdun_generator_destroy(digdun_generator *generator) {
    if (!generator)
        return;
    ddn_free_working_memory(generator);
    ddn_memory memory = generator->memory;
    ddn_settings_free(&generator->settings, &memory);
    ddn_release(&memory, generator, sizeof *generator);
}

void digdun_set_progress(digdun_generator *generator, digdun_progress_fn callback, void *user) {
    if (!generator)
        return;
    generator->progress = callback;
    generator->progress_user = user;
}

ddn_build ddn_build_with(digdun_generator *generator, digdun_error *error) {
    return (ddn_build){
        .settings = &generator->settings,
        .bounds = ddn_bounds_of(&generator->settings),
        .memory = &generator->memory,
        .scratch = &generator->scratch,
        .space = &generator->space,
        .shafts = &generator->shafts,
        .error = error,
        .progress = generator->progress,
        .progress_user = generator->progress_user,
    };
}
