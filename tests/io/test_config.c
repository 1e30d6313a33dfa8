/* Config files: every form that people save, every refusal, and writing them. */
#include "configs.h"

#include <stdio.h>

static void entries_set_their_options(void **state) {
    (void)state;
    digdun_generator *generator =
        generator_from("[rooms]\nratio_percent = 45\n[excavator.1]\nup=7\n"
                       "[dungeon]\nkeep_out = 5,5,2,2 / ; the well\n"
                       "; the lake\n   9,9,3,4\nwidth = 90\n");
    assert_option(generator, "rooms.ratio_percent", "45");
    assert_option(generator, "excavator.1.up", "7");
    assert_option(generator, "dungeon.keep_out", "5,5,2,2/9,9,3,4");
    assert_option(generator, "dungeon.width", "90");
    digdun_generator_destroy(generator);
}

static void every_form_gives_the_clean_files_dungeon(void **state) {
    (void)state;
    static const char *const forms[] = {
        "\xEF\xBB\xBF[rooms]\nratio_percent = 45\n[leveling]\nterrace = off\nlift = rope\n",
        "\xEF\xBB\xBF  ; caf\xC3\xA9\n[rooms]\nratio_percent=45\n[leveling]\nterrace=0\nlift=rope",
        "[rooms]\r\nratio_percent = 45\r\n\r\n[leveling]\r\nterrace = no\r\nlift = rope\r\n",
        "; old\r[rooms]\rratio_percent = 45\r[leveling]\rterrace = false\rlift = rope\r",
        "[ROOMS]\nRatio_Percent = 45%\n[Leveling]\nTERRACE = Off\nlift = ROPE\n",
        " [ rooms ] \n\tratio_percent = 45\n  [leveling]\n  terrace = off\n    lift = rope \n",
        "[rooms]\n\xC2\xA0ratio_percent\xC2\xA0=\xC2\xA0 45\n[leveling]\nterrace=0\nlift=rope\n",
        "[rooms]\nratio_percent: 45\n[leveling]\nterrace : off\nlift:rope\n",
        "# a\n[rooms] # b\nratio_percent = 45 # c\n[leveling];d\nterrace = off\t; e\nlift = rope\n",
        "[rooms]\nratio_percent = \"45\" # c\n[leveling]\nterrace = 'off'\nlift = \"rope\" ; \"\n",
        "rooms.ratio_percent = 45\n[leveling]\nterrace = off\n[dig]\n[leveling]\nlift = rope\n",
    };
    uint64_t clean =
        hash_from("[rooms]\nratio_percent = 45\n[leveling]\nterrace = off\nlift = rope\n");
    assert_int_not_equal(clean, hash_from(""));
    for (int32_t i = 0; i < DDIO_COUNT(forms); i++) {
        assert_int_equal(hash_from(forms[i]), clean);
    }
}

static void mistakes_are_named_and_nothing_is_applied(void **state) {
    (void)state;
    static const struct {
        const char *line;
        digdun_status status;
        const char *cause;
    } mistakes[] = {
        {"ratio_precent = 40", DIGDUN_ERROR_OPTION, "rooms.ratio_percent"},
        {"ratio_percent = 95", DIGDUN_ERROR_OPTION, "0 to 90"},
        {"ratio_percent = 0.3", DIGDUN_ERROR_OPTION, "write 30"},
        {"max_size = 1,000", DIGDUN_ERROR_OPTION, "1,000"},
        {"max_size = 12abc", DIGDUN_ERROR_OPTION, "12abc"},
        {"max_size = 12#3", DIGDUN_ERROR_OPTION, "12#3"},
        {"max_size = \"12 ; most\"", DIGDUN_ERROR_FORMAT, "the quote is not closed"},
        {"max_size = # none", DIGDUN_ERROR_OPTION, "empty"},
        {"max_size = %s\033[2J", DIGDUN_ERROR_OPTION, "%s?[2J"},
        {"MIN_SIZE = 3", DIGDUN_ERROR_FORMAT, "given twice, first on line 2"},
        {"max_size 12\nnonsense = 1", DIGDUN_ERROR_FORMAT, "key = value"},
        {"[loops", DIGDUN_ERROR_FORMAT, "[section]"},
        {"[loops] count = 4", DIGDUN_ERROR_FORMAT, "text follows"},
        {"[ ]", DIGDUN_ERROR_FORMAT, "needs a name"},
        {"[a123456789b123456789c123456789d123456789e]", DIGDUN_ERROR_FORMAT, "over 40 bytes"},
        {"max_size\xE3\x80\x80= 4", DIGDUN_ERROR_OPTION, "rooms.max_size<U+3000>"},
        {"max_size = 4\xE2\x80\x8B", DIGDUN_ERROR_OPTION, "4<U+200B>"},
        {"\xEF\xBB\xBF[loops]", DIGDUN_ERROR_FORMAT, "unseen character <U+FEFF>"},
        {"max_size = 4/", DIGDUN_ERROR_FORMAT, "nothing follows"},
    };
    for (int32_t i = 0; i < DDIO_COUNT(mistakes); i++) {
        char text[128];
        snprintf(text, sizeof text, "[rooms]\r\nmin_size = 3\r\n\r\n%s\r\n", mistakes[i].line);
        assert_refused(text, strlen(text), mistakes[i].status, "my.ini:4: ", mistakes[i].cause);
    }
}

static void long_lines_and_utf16_are_refused(void **state) {
    (void)state;
    char text[256];
    snprintf(text, sizeof text, "[dig]\ncells =%190d\n", 123);
    digdun_generator *generator = generator_from(text);
    assert_option(generator, "dig.cells", "123");
    digdun_generator_destroy(generator);

    snprintf(text, sizeof text, "[dig]\ncells =%191d\n", 123);
    assert_refused(text, strlen(text), DIGDUN_ERROR_FORMAT, "my.ini:2: ", "too long");
    assert_refused("\xFF\xFE[\0d\0i\0g\0]\0", 12, DIGDUN_ERROR_FORMAT, "my.ini:1: ", "UTF-16");
    assert_refused("\0[\0d\0i\0g\0]", 10, DIGDUN_ERROR_FORMAT, "my.ini:1: ", "UTF-16");
}

static void a_comment_may_be_any_length(void **state) {
    (void)state;
    static const char *const forms[][2] = {{"; ", "\n[dig]\ncells = 123\n"},
                                           {"[dig] # ", "\ncells = 123\n"},
                                           {"[dig]\ncells = 123 ;", "\n"}};
    for (int32_t i = 0; i < DDIO_COUNT(forms); i++) {
        char text[4096];
        int length = snprintf(text, sizeof text, "%s", forms[i][0]);
        while (length < 3000) {
            length += snprintf(text + length, sizeof text - (size_t)length, "\xE9\x83\xA8");
        }
        snprintf(text + length, sizeof text - (size_t)length, "%s", forms[i][1]);
        digdun_generator *generator = generator_from(text);
        assert_option(generator, "dig.cells", "123");
        digdun_generator_destroy(generator);
    }
}

/* Debian's inih lets a program change its syntax at run time, for every user of it. */
extern bool ini_allow_no_value __attribute__((weak));

static void a_key_without_a_value_is_refused_whatever_the_host_told_inih(void **state) {
    (void)state;
    if (!&ini_allow_no_value) {
        skip();
    }
    static const char text[] = "[dig]\ncells\n";
    ini_allow_no_value = true;
    assert_refused(text, strlen(text), DIGDUN_ERROR_FORMAT, "my.ini:2: ", "key = value");
    ini_allow_no_value = false;
}

static void messages_quote_only_what_is_printable(void **state) {
    (void)state;
    static const char text[] = "unit.caf\xE9 \xC3\xA9\xF0\x9F\x97\x9D\xC2\x9B\x1B\xE2\x9A = 1\n";
    assert_refused(text, strlen(text), DIGDUN_ERROR_FORMAT,
                   "my.ini:1: ", "unit.caf? \xC3\xA9\xF0\x9F\x97\x9D?????: ");
}

static void unreadable_files_are_named(void **state) {
    (void)state;
    digdun_generator *generator = generator_from("");
    digdun_error error;
    assert_int_equal(digdun_read_config_file(generator, "absent.ini", &error), DIGDUN_ERROR_IO);
    assert_contains(error.message, "absent.ini: cannot read");
    assert_int_equal(digdun_read_config_file(generator, ".", &error), DIGDUN_ERROR_IO);
    assert_int_equal(digdun_read_config_file(generator, "/dev/zero", &error), DIGDUN_ERROR_FORMAT);
    assert_contains(error.message, "too large");
    digdun_generator_destroy(generator);
}

static void assert_reads_back(const digdun_generator *original) {
    char *text = written(original);
    digdun_generator *copy = generator_from(text);
    for (int32_t i = 0; i < digdun_option_count(); i++) {
        char value[8192];
        digdun_get_option(original, ddio_option(i).name, value, sizeof value);
        assert_option(copy, ddio_option(i).name, value);
    }
    assert_contains(text, "; (0 to 90)\nratio_percent = ");
    digdun_generator_destroy(copy);
    free(text);
}

static void written_settings_read_back(void **state) {
    (void)state;
    digdun_generator *generator = generator_from("");
    for (int32_t i = 0; i < digdun_preset_count(); i++) {
        assert_int_equal(digdun_apply_preset(generator, digdun_preset_name(i), NULL), DIGDUN_OK);
        assert_reads_back(generator);
    }
    for (int32_t i = 0; i < DIGDUN_MAX_KEEP_OUTS; i++) {
        digdun_rect area = {-100000 - i, -200000, 1000, 1000 + i};
        assert_int_equal(digdun_add_keep_out(generator, &area, NULL), DIGDUN_OK);
    }
    assert_reads_back(generator);
    digdun_generator_destroy(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_set_their_options),
        cmocka_unit_test(every_form_gives_the_clean_files_dungeon),
        cmocka_unit_test(mistakes_are_named_and_nothing_is_applied),
        cmocka_unit_test(long_lines_and_utf16_are_refused),
        cmocka_unit_test(a_comment_may_be_any_length),
        cmocka_unit_test(a_key_without_a_value_is_refused_whatever_the_host_told_inih),
        cmocka_unit_test(messages_quote_only_what_is_printable),
        cmocka_unit_test(unreadable_files_are_named),
        cmocka_unit_test(written_settings_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
