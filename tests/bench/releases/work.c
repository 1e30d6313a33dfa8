/* Usage: work JOB [PRESET | OPTION=VALUE]...
 * Prints the processor's microseconds for one job. It calls only what 1.0 has, so that it builds
 * against either release. */
#include <digdun/digdun.h>
#include <digdun/io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    SEEDS = 4,
    BUFFER_BYTES = 8 << 20,
    LEAST_TICKS = CLOCKS_PER_SEC / 10
};

typedef struct subject {
    digdun_generator *generator;
    digdun_dungeon *dungeon;
    digdun_navigator *navigator;
    void *save;
    int32_t cells;
    uint32_t save_size;
} subject;

static digdun_error error;
static int32_t buffer[BUFFER_BYTES / sizeof(int32_t)];

static void require(digdun_status status) {
    if (status != DIGDUN_OK) {
        fprintf(stderr, "work: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static int32_t discard(void *user, const void *bytes, size_t size) {
    (void)user;
    (void)bytes;
    (void)size;
    return 0;
}

static int32_t some_cell(const subject *on, int32_t turn) {
    return (int32_t)((int64_t)turn * 104729 % on->cells);
}

static void generate(const subject *on, int32_t turn) {
    digdun_dungeon *dungeon = NULL;
    require(digdun_generate(on->generator, (uint64_t)turn, &dungeon, &error));
    digdun_dungeon_destroy(dungeon);
}

static void build_mesh(const subject *on, int32_t kind, int32_t first) {
    digdun_mesher *mesher = NULL;
    digdun_mesh mesh = {.struct_size = sizeof mesh};
    require(digdun_mesher_create(on->dungeon, NULL, &mesher, &error));
    const int32_t end = first == DIGDUN_ALL_CHUNKS ? first + 1 : digdun_chunk_count(mesher);
    for (int32_t chunk = first; chunk < end; chunk++)
        require(digdun_build_mesh(mesher, kind, chunk, &mesh, &error));
    digdun_mesher_destroy(mesher);
}

static void load(const subject *on) {
    digdun_dungeon *loaded = NULL;
    require(digdun_load_dungeon(on->save, on->save_size, NULL, &loaded, &error));
    digdun_dungeon_destroy(loaded);
}

static void query(const subject *on, int32_t turn) {
    const int32_t from = some_cell(on, turn);
    int32_t count = 0;
    require(digdun_find_path(on->navigator, from, some_cell(on, 7 * turn + 1), NULL, buffer,
                             on->cells, &count, &error));
    require(digdun_compute_field(on->navigator, &from, 1, 20, NULL, &error));
    require(digdun_field_of_view(on->navigator, from, 10, 0, 0, buffer, on->cells, &count, &error));
    digdun_body body = {.struct_size = sizeof body, .cell = from};
    require(digdun_cell_middle(on->dungeon, from, body.position));
    require(digdun_move_body(on->navigator, &body, 2.5, -1.7, 0, &error));
}

static void run(const char *job, const subject *on, int32_t turn) {
    digdun_stats stats = {.struct_size = sizeof stats};
    if (strcmp(job, "generate") == 0)
        generate(on, turn);
    else if (strcmp(job, "query") == 0)
        query(on, turn);
    else if (strcmp(job, "chunks") == 0)
        build_mesh(on, DIGDUN_MESH_VISIBLE, 0);
    else if (strcmp(job, "whole") == 0)
        build_mesh(on, DIGDUN_MESH_VISIBLE, DIGDUN_ALL_CHUNKS);
    else if (strcmp(job, "collision") == 0)
        build_mesh(on, DIGDUN_MESH_COLLISION, DIGDUN_ALL_CHUNKS);
    else if (strcmp(job, "verify") == 0)
        require(digdun_verify(on->dungeon, &error));
    else if (strcmp(job, "save") == 0)
        digdun_save_dungeon(on->dungeon, buffer, sizeof buffer);
    else if (strcmp(job, "load") == 0)
        load(on);
    else if (strcmp(job, "stats") == 0)
        require(digdun_get_stats(on->dungeon, &stats));
    else if (strcmp(job, "glb") == 0)
        require(digdun_write_glb(on->dungeon, NULL, discard, NULL, &error));
    else if (strcmp(job, "png") == 0)
        require(digdun_write_png(on->dungeon, DIGDUN_VIEW_PLAN, discard, NULL, &error));
    else if (strcmp(job, "json") == 0)
        require(digdun_write_json(on->dungeon, discard, NULL, &error));
    else
        exit(2);
}

static subject subject_of(digdun_generator *generator, uint64_t seed) {
    subject made = {.generator = generator};
    require(digdun_generate(generator, seed, &made.dungeon, &error));
    require(digdun_navigator_create(made.dungeon, &made.navigator, &error));
    made.cells = digdun_cell_count(made.dungeon);
    made.save_size = digdun_save_dungeon(made.dungeon, NULL, 0);
    made.save = malloc(made.save_size);
    digdun_save_dungeon(made.dungeon, made.save, made.save ? made.save_size : 0);
    return made;
}

int main(int argc, char **argv) {
    if (argc < 2)
        return 2;
    digdun_generator *generator = digdun_generator_create(NULL);
    for (int index = 2; index < argc; index++) {
        char *equals = strchr(argv[index], '=');
        if (equals)
            *equals = '\0';
        require(equals ? digdun_set_option(generator, argv[index], equals + 1, &error)
                       : digdun_apply_preset(generator, argv[index], &error));
    }
    static subject subjects[SEEDS];
    for (int32_t seed = 0; seed < SEEDS; seed++)
        subjects[seed] = subject_of(generator, (uint64_t)seed + 1);
    int32_t turns = 0;
    const clock_t start = clock();
    /* Reading the clock is dear, so it is read after twice as many turns each time. */
    for (int32_t end = SEEDS; clock() - start < LEAST_TICKS; end *= 2) {
        for (; turns < end; turns++)
            run(argv[1], &subjects[turns % SEEDS], turns);
    }
    printf("%f\n", 1e6 * (double)(clock() - start) / CLOCKS_PER_SEC / turns);
    return 0;
}
