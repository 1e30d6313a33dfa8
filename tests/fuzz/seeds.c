/* Usage: fuzz-seeds CONFIG...
 * Writes first inputs into the folders options, config, units and loaders, which must exist, and
 * prints a dictionary. They come from the library's own tables, so new options take part. */
#include "save/saving.h"
#include "support/option_table.h"
#include "trial.h"

#include <digdun/io.h>

static FILE *new_seed(const char *target) {
    static int32_t count;
    FILE *file = fopen(formatted("%s/made-%03d", target, count++).text, "wb");
    assert_that(file, "cannot write in %s", target);
    return file;
}

static void write_recipe(const char *target, const char *recipe) {
    FILE *file = new_seed(target);
    for (const char *at = recipe + strspn(recipe, " "); *at; at++)
        fputc(*at == ' ' ? '\n' : *at, file);
    fputc('\n', file);
    assert_int_equal(fclose(file), 0);
}

static void write_save(saved save) {
    FILE *file = new_seed("loaders");
    assert_int_equal(fwrite(save.bytes, 1, save.size, file), save.size);
    assert_int_equal(fclose(file), 0);
    free(save.bytes);
}

static int32_t write_to(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) != size;
}

static void write_settings(digdun_generator *generator) {
    write_recipe(digdun_unit_count(generator) > 0 ? "units" : "options", recipe_of(generator));
    write_save(settings_bytes(generator));
    digdun_generator_destroy(generator);
}

static void write_from_recipes(void) {
    static const char *const recipes[] = {
        SMALL_KEEP,
        SMALL_MAZE,
        SMALL_REGIONS,
        SMALL_PREFAB,
        "tower dig.cells=40 leveling.slope=stairs leveling.lift=elevator dressing.theme=street",
        "dig.cells=30 dig.excavators=3 route.teams=2 leveling.lift=rope dungeon.headroom=5 "
        "leveling.max_slope_rise=3 dressing.theme=building",
        "dig.cells=12",
        "dungeon.method=graph graph.ways=a-b[k]c/b+d>a node.d.key=k node.c.floor=2 "
        "marker.m.count=1 marker.m.rooms=b,c",
        "chambers chambers.rooms=4 rooms.drawn_percent=50 carve.erode_percent=20" SPRING_ROOM,
        "dig.cells=70 rooms.drawn_percent=50 carve.trim_percent=50 carve.width=2" CROSS_ROOM
        " unit.cross.role=hub",
        "maze maze.width=3 maze.depth=5 dressing.theme=building",
        "regions regions.count=3 regions.min_size=1 regions.max_size=3 dressing.theme=street",
        "prefab prefab.rooms=2 dressing.theme=building" CROSS_ROOM CELL_ROOM " unit.cell.role=goal",
        "prefab prefab.rooms=4" SPRING_ROOM SECRET_PASSAGE CROSS_ROOM CELL_ROOM
        " unit.cross.role=hub unit.cell.role=side",
        "prefab prefab.rooms=5 dressing.theme=street" SMALL_SET};
    for (int32_t index = 0; index < DDN_COUNT(recipes); index++) {
        write_settings(generator_with(recipes[index]));
        write_save(saved_dungeon_from(recipes[index]));
    }
    write_save(with_unknown_section(saved_settings_from("")));
    for (int32_t index = 0; index < digdun_preset_count(); index++)
        write_recipe("options", digdun_preset_name(index));
}

static void write_from_builtin_units(void) {
    digdun_generator *generator = generator_with("prefab");
    for (int32_t index = 0; index < digdun_builtin_unit_count(); index++) {
        digdun_unit unit = default_unit();
        assert_ok(digdun_get_builtin_unit(index, &unit));
        assert_ok(digdun_add_unit(generator, &unit, NULL));
    }
    write_settings(generator);
}

/* The example files use few of the forms that a config file may take. */
static void write_configs(void) {
    static const char *const texts[] = {
        "\xEF\xBB\xBF; caf\xC3\xA9\r\n[Dungeon]\r\n  keep_out = 3,3,2,2 /\r\n -9,4,1,1 # two\r\n"
        "[rooms]\xC2\xA0\rratio_percent: \"45%\"\r",
        "[marker.tr\xC3\xA4p]\ncount = 2\nwhere = dead_end, room\nto_percent = 90\n",
        "dungeon.method = prefab\n[unit.a]\ngroup = room\nrow = #+#\nrow = +A+ ; b\nrow = \"#+#\"\n"
        "door.0.socket = \"x\"\ndoor.1.selection_percent = 5\n"};
    for (int32_t index = 0; index < DDN_COUNT(texts); index++) {
        FILE *file = new_seed("config");
        fputs(texts[index], file);
        assert_int_equal(fclose(file), 0);
    }
    digdun_generator *generator = generator_with(SMALL_SIZES " " SMALL_PREFAB);
    FILE *file = new_seed("config");
    assert_ok(digdun_write_config(generator, write_to, file, NULL));
    assert_int_equal(fclose(file), 0);
    digdun_generator_destroy(generator);
}

static void write_maps(void) {
    static const char rows[] =
        "S....#...#~d.\n.....+.A.s~=.\r\n.....#...####\n#.#####.#.#..\n#.1234..12G..";
    for (int32_t settings = 1; settings < 64; settings += 6) {
        FILE *file = new_seed("builder");
        fprintf(file, "%c%s%c", settings, rows, 0);
        for (int32_t at = 0; at < 60; at++)
            fputc(at * settings * 37 % 251, file);
        assert_int_equal(fclose(file), 0);
    }
}

static void write_ways(void) {
    static const char *const texts[] = {
        "a - b - *1..2 - c [k1] d [k4] e - f / b + g ? h / c - i > b / d >> a",
        "a->b>d[k1][k2]e ; note\r\n a \xE2\x86\x92 c \xE2\x80\x93 d\n d>a/*3-e",
        "a>b[k0]c-d/a-e[k4]b/e>>d/d>a"};
    for (int32_t index = 0; index < DDN_COUNT(texts); index++) {
        FILE *file = new_seed("ways");
        fputs(texts[index], file);
        assert_int_equal(fclose(file), 0);
    }
}

static void print_words(const char *words) {
    for (size_t length = 0; *words; words += length + (words[length] != '\0')) {
        length = strcspn(words, "|");
        printf("\"%.*s\"\n", (int)length, words);
    }
}

static void print_dictionary(void) {
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        const digdun_option_info option = option_at(index);
        const char *key = strrchr(option.name, '.') + 1;
        printf("\"%s\"\n\"\\x0A[%.*s]\\x0A%s=\"\n", option.name, (int)(key - option.name) - 1,
               option.name, key);
        print_words(option.keywords);
    }
    print_words(
        "unit.|marker.|[unit.|[marker.|row = |group|weight|min_uses|max_uses|role|height|"
        "node.|[node.|key = |unit = |rooms = |floor|auto|-a|>b|>>c|[k1]|*2..4|\\xE2\\x86\\x92|"
        "turn|mirror|dress|mend = "
        "on|side|.door.0.|socket|selection_percent|count|per_100|min_spacing|"
        "\\x0Amarker.trap.where=|dead_end|junction|corridor|hub|special|chokepoint|any|"
        "none|on|off|yes|seed|preset|2147483647|-2147483648|99999999999999999999|"
        "\\xEF\\xBB\\xBF|\\xC2\\xA0|\\xC2\\x9B|\\xC3\\xA9|\\xE2\\x9A\\x94|\\xED\\xA0\\x80|"
        "\\xF0\\x9F\\x97\\x9D|\\x0D\\x0A|/\\x0A| ; | # |\\x22|%s");
}

int main(int argc, char **argv) {
    write_from_recipes();
    write_from_builtin_units();
    write_configs();
    write_maps();
    write_ways();
    for (int index = 1; index < argc; index++) {
        digdun_generator *generator = generator_with("");
        assert_ok(digdun_read_config_file(generator, argv[index], NULL));
        write_settings(generator);
    }
    print_dictionary();
    return 0;
}
