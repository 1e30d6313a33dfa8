/* The [unit.NAME] sections of config files. */
#include "configs.h"

#include <stdio.h>

#define ROWS "row = ##+##\nrow = #A.1#\nrow = +...#\nrow = #####\n"
#define DRAWING "##+##\n#A.1#\n+...#\n#####\n"

static digdun_unit unit_at(const digdun_generator *generator, int32_t index) {
    digdun_unit unit = {.struct_size = sizeof unit};
    assert_int_equal(digdun_get_unit(generator, index, &unit), DIGDUN_OK);
    return unit;
}

static void every_key_reaches_the_unit(void **state) {
    (void)state;
    digdun_generator *generator =
        generator_from("\n[unit.Crypt]\ndoor.1.socket = Wide\ngroup = passage\nweight = 2\n" ROWS
                       "min_uses = 3\nmax_uses = 4\nheight = 5\nturn = off\nmirror = on\n"
                       "dress = yes\ndoor.0.selection_percent = 70%\n[prefab]\nrooms = 6\n"
                       "[unit.crypt]\nrole = goal\ngroup = room\n" ROWS);
    assert_int_equal(digdun_unit_count(generator), 2);
    digdun_unit unit = unit_at(generator, 0);
    assert_string_equal(unit.name, "Crypt");
    assert_string_equal(unit.drawing, DRAWING);
    assert_string_equal(unit.source, "config:2");
    const int32_t found[] = {unit.group,  unit.weight, unit.min_uses, unit.max_uses,
                             unit.height, unit.turn,   unit.mirror,   unit.dress};
    const int32_t wanted[] = {DIGDUN_GROUP_PASSAGE, 2, 3, 4, 5, 0, 1, 1};
    assert_memory_equal(found, wanted, sizeof wanted);
    assert_option(generator, "unit.Crypt.door.0.selection_percent", "70");
    assert_option(generator, "unit.Crypt.door.1.socket", "Wide");
    assert_option(generator, "unit.crypt.role", "goal");
    assert_option(generator, "unit.crypt.weight", "1");
    assert_option(generator, "prefab.rooms", "6");
    digdun_generator_destroy(generator);
}

static void mend_acts_wherever_its_line_is_and_the_result_is_written(void **state) {
    (void)state;
    digdun_generator *generator =
        generator_from("[unit.ford]\nrow = .~=~#s.\nrow = .dld\ngroup = room\nmend = yes\n");
    assert_string_equal(unit_at(generator, 0).drawing,
                        "#########\n#.~=~.s.#\n#.dld####\n######___\n");
    char *text = written(generator);
    assert_contains(text, "mend = on\nrow = #########\nrow = #.~=~.s.#\n");
    digdun_generator *copy = generator_from(text);
    assert_option(copy, "unit.ford.mend", "on");
    assert_string_equal(unit_at(copy, 0).drawing, unit_at(generator, 0).drawing);
    free(text);
    digdun_generator_destroy(copy);
    digdun_generator_destroy(generator);

    static const char *const refused[][3] = {
        {"[unit.a]\nrow = ..\nmend = maybe\n", "my.ini:3", "unit.a.mend"},
        {"[unit.a]\nrow = ..\nmend = off\n", "my.ini:2", "set mend to on"},
        {"[unit.a]\nmend = on\nrow = .\nrow = ____.\n", "my.ini:4", "separate pieces"},
    };
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_refused(refused[i][0], strlen(refused[i][0]), DIGDUN_ERROR_OPTION, refused[i][1],
                       refused[i][2]);
    static const char bare[] = "[unit.a]\nrow = #####\n#~=~#\n";
    assert_refused(bare, strlen(bare), DIGDUN_ERROR_FORMAT, "my.ini:3", "looks like a row");
}

static void every_form_gives_the_same_drawing(void **state) {
    (void)state;
    static const char *const forms[] = {
        "\xEF\xBB\xBF[UNIT.Crypt]\r\nGroup=ROOM\r\nROW=##+##\r\nRow=#A.1#\r\nrow=+...#\r\nrow=####"
        "#",
        " [ unit. Crypt ] # a\n  group: room\n  row: ##+##\n\trow: #A.1# \n\nrow:+...#\nrow:#####",
        "[unit.Crypt]\nrow = ##+## # a\nrow = #A.1#\t; b\nrow = +...#  ## c\nrow = ##### "
        "#\ngroup=room",
        "[unit.Crypt]\nrow = \"##+##\" # a\nrow = '#A.1#'\nrow = \"+...#\"\nrow = "
        "\"#####\"\ngroup=room",
        "[unit.Crypt]\n#########\n# row = #...#\n;#...#\n#NOTE.\ngroup = room # a\n" ROWS,
    };
    for (int32_t i = 0; i < DDIO_COUNT(forms); i++) {
        digdun_generator *generator = generator_from(forms[i]);
        assert_string_equal(unit_at(generator, 0).name, "Crypt");
        assert_string_equal(unit_at(generator, 0).drawing, DRAWING);
        digdun_generator_destroy(generator);
    }
}

static void a_later_file_replaces_a_unit_whole(void **state) {
    (void)state;
    digdun_generator *generator =
        generator_from("[unit.a]\ngroup = room\nweight = 9\ndoor.0.socket = s\n" ROWS
                       "[unit.b]\ngroup = room\nweight = 8\n" ROWS);
    const char later[] = "[unit.a]\ngroup = passage\nrow = ###\nrow = +.+\nrow = ###\n";
    assert_int_equal(digdun_read_config(generator, later, strlen(later), NULL, NULL), DIGDUN_OK);
    assert_string_equal(unit_at(generator, 0).drawing, "###\n+.+\n###\n");
    assert_option(generator, "unit.a.weight", "1");
    assert_option(generator, "unit.a.door.0.socket", "");
    assert_option(generator, "unit.b.weight", "8");
    digdun_generator_destroy(generator);
}

/* Each mistake follows a sound unit on lines 1 to 6, which must not be kept either. */
static void mistakes_are_placed_and_nothing_is_applied(void **state) {
    (void)state;
    static const struct {
        const char *text;
        bool in_value;
        const char *place, *cause;
    } mistakes[] = {
        {"[unit.B]\nrow=#+#\n\nrow=#x#\n[dig]", true, "10: unit.B: row 2, column 2: ", "'x'"},
        {"[unit.B]\nrow=#+#\nrow=#.#\nrow=##", true, "10: unit.B: row 3, column 3: ", "ragged"},
        {"[unit.B]\nrow=#+#\nrow=\nrow=#.#", true, "9: unit.B: row 2, column 1: ", "ragged"},
        {"[unit.B]\nrow=#+#\nrow=#./\nrow=###", true, "9: unit.B: row 2, column 3: ", "'/'"},
        {"[unit.B]\nrow=#+#\nrow=#..\nrow=###", true, "9: unit.B: row 2, column 3: ", "outside"},
        {"[unit.a.b]\n" ROWS, true, "7: ", "'a.b' cannot be a name"},
        {"[unit.B]\ngruop = room\n" ROWS, true, "8: unit.B.gruop", "nearest is group"},
        {"weight = 0\n[dig]", true, "7: unit.a.weight", "1 to 1000"},
        {"door.2.socket = s", true, "7: unit.a.door.2.socket", "0 to 1"},
        {"[unit.B]\n" ROWS "[dig]", false, "7: unit.B: ", "no group"},
        {"[unit.B]\ngroup = room", false, "7: unit.B: ", "no rows"},
        {"[unit.B]\n[dig]", false, "7: unit.B: ", "no rows"},
        {"GROUP = room", false, "7: unit.a.group: ", "twice, first on line 2"},
        {"[unit.a]\ngroup = room\n" ROWS, false, "7: unit.a: ", "twice, first on line 1"},
        {"door.0.socket = \"gate #1\"", false, "7: ", "quote is not closed"},
        {"[unit.]", false, "7: ", "needs a name"},
        {"[unit]", false, "7: ", "needs a name"},
        {"[unit.a123456789b123456789c123456789d123456789e]", false, "7: ", "over 40 bytes"},
        {"[unit B]\n" ROWS, false, "8: ", "[unit.crypt]"},
        {"[unit.B]\nrow = #+#\n      #.#\n", false, "9: ", "looks like a row"},
        {"[unit.B]\nrow = #+#\n#.# ; the aisle\n", false, "9: ", "looks like a row"},
        {"[unit.B]\nrow = #+#\n#.#; the aisle\n", false, "9: ", "looks like a row"},
        {"[unit.B]\nrow = #+#\n#.#\xE3\x80\x80\n", false, "9: ", "looks like a row"},
        {"[unit.B]\nrow = #+#\n#A#\n", false, "9: ", "looks like a row"},
    };
    for (int32_t i = 0; i < DDIO_COUNT(mistakes); i++) {
        char text[256];
        char place[64];
        snprintf(text, sizeof text, "[unit.a]\ngroup = room\n" ROWS "%s", mistakes[i].text);
        snprintf(place, sizeof place, "my.ini:%s", mistakes[i].place);
        assert_refused(text, strlen(text),
                       mistakes[i].in_value ? DIGDUN_ERROR_OPTION : DIGDUN_ERROR_FORMAT, place,
                       mistakes[i].cause);
    }
}

/* The longest name, the widest row, and texts that look like the file's own syntax. */
static void written_units_read_back(void **state) {
    (void)state;
    static const char *const names[] = {"a123456789b123456789c123456789d123456789", "'Q'", "a/",
                                        "\"", "%s: \xC3\xA9"};
    char walls[DIGDUN_MAX_UNIT_SIZE + 1] = "";
    memset(walls, '#', DIGDUN_MAX_UNIT_SIZE);
    char drawing[512];
    snprintf(drawing, sizeof drawing, "%s\n+.%s\n%s", walls, walls + 2, walls);
    for (int32_t i = 0; i < DDIO_COUNT(names); i++) {
        digdun_generator *original = generator_from("");
        digdun_unit unit = {sizeof unit,
                            DIGDUN_GROUP_ROOM,
                            2,
                            1,
                            1,
                            DIGDUN_ROLE_GOAL,
                            5,
                            0,
                            1,
                            1,
                            .door_count = 1,
                            .name = names[i],
                            .drawing = drawing};
        assert_int_equal(digdun_add_unit(original, &unit, NULL), DIGDUN_OK);
        char socket[96];
        char percent[96];
        snprintf(socket, sizeof socket, "unit.%s.door.0.socket", names[i]);
        snprintf(percent, sizeof percent, "unit.%s.door.0.selection_percent", names[i]);
        assert_int_equal(digdun_set_option(original, socket, names[i], NULL), DIGDUN_OK);
        assert_int_equal(digdun_set_option(original, percent, "0", NULL), DIGDUN_OK);

        char *text = written(original);
        digdun_generator *copy = generator_from(text);
        digdun_unit read = unit_at(copy, 0);
        assert_memory_equal(&read, &unit, offsetof(digdun_unit, name));
        assert_string_equal(read.name, names[i]);
        assert_string_equal(read.drawing, unit_at(original, 0).drawing);
        assert_option(copy, socket, names[i]);
        assert_option(copy, percent, "0");
        free(text);
        digdun_generator_destroy(copy);
        digdun_generator_destroy(original);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_reaches_the_unit),
        cmocka_unit_test(mend_acts_wherever_its_line_is_and_the_result_is_written),
        cmocka_unit_test(every_form_gives_the_same_drawing),
        cmocka_unit_test(a_later_file_replaces_a_unit_whole),
        cmocka_unit_test(mistakes_are_placed_and_nothing_is_applied),
        cmocka_unit_test(written_units_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
