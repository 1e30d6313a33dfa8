/* The crawler as a guest on a terminal: sizes, colours, refusals and every way out. */
#include "console.h"

#include <signal.h>

static void start(const char *environment) {
    command("%s digdun-crawl --seed 1", environment);
    await_text("Turn 0.");
}

static void quit(void) {
    type("Q");
    await_prompt(0);
    assert_restored();
}

static void quitting_brings_back_the_screen(void **state) {
    (void)state;
    start("");
    assert_taken_over();
    assert_null(shown("digdun-crawl --seed 1"));
    quit();
    assert_non_null(shown("digdun-crawl --seed 1"));
    assert_null(shown("Turn"));
}

static void signals_restore_the_terminal(void **state) {
    (void)state;
    start("");
    type("\003");
    await_prompt(128 + SIGINT);
    assert_restored();
    static const int signals[] = {SIGTERM, SIGHUP, SIGQUIT};
    for (int i = 0; i < COUNT(signals); i++) {
        start("ulimit -c 0;");
        type("?");
        await_text("go back");
        signal_foreground(signals[i]);
        await_prompt(128 + signals[i]);
        assert_restored();
    }
}

static void suspends_and_resumes(void **state) {
    (void)state;
    start("");
    for (int turn = 1; turn <= 2; turn++) {
        type("\032");
        await_prompt(128 + SIGTSTP);
        assert_restored();
        resize(24 + 2 * turn, 80);
        command("fg");
        await_character(23 + 2 * turn, 0, '?');
        type(".");
        await_text("Turn %d.", turn);
        assert_taken_over();
    }
    quit();
}

static void can_be_killed_while_suspended(void **state) {
    (void)state;
    start("");
    type("\032");
    await_prompt(128 + SIGTSTP);
    command("kill %%1; fg");
    await_prompt(128 + SIGTERM);
    assert_restored();
}

static void ends_with_its_terminal(void **state) {
    (void)state;
    start("");
    hang_up();
}

static void ends_with_its_terminal_without_a_signal(void **state) {
    (void)state;
    start("trap '' HUP;");
    signal_foreground(SIGHUP);
    type("?");
    await_text("go back");
    hang_up();
}

static void follows_the_size(void **state) {
    (void)state;
    static const struct {
        int rows, columns, player_row, player_column;
    } sizes[] = {{40, 120, 19, 60}, {6, 20, 2, 10}, {5, 9, 2, 4},       {1, 1, 0, 0},
                 {2, 70, 1, 34},    {30, 2, 14, 0}, {60, 600, 29, 300}, {24, 80, 11, 40}};
    start("LINES=24 COLUMNS=80");
    for (int i = 0; i < COUNT(sizes); i++) {
        resize(sizes[i].rows, sizes[i].columns);
        await_character(sizes[i].player_row, sizes[i].player_column, '@');
    }
    type(".");
    await_text("Turn 1.");
    quit();
}

static void help_has_pages_on_a_short_screen(void **state) {
    (void)state;
    start("");
    type("?");
    await_text("go back");
    assert_non_null(shown("chasm"));
    resize(12, 80);
    await_text("Any key for more");
    assert_null(shown("chasm"));
    type(" ");
    await_text("chasm");
    type(" ");
    await_text("Turn 0.");
}

static int colors_shown(void) {
    bool used[256] = {0};
    int count = 0;
    for (int at = 0; at < 24 * 80; at++) {
        const VTermColor color = cell_at(at / 80, at % 80).fg;
        if (VTERM_COLOR_IS_INDEXED(&color) && !used[color.indexed.idx]) {
            used[color.indexed.idx] = true;
            count++;
        }
    }
    return count;
}

static void uses_color_only_where_welcome(void **state) {
    (void)state;
    static const struct {
        const char *environment;
        bool colored;
    } cases[] = {{"", true},
                 {"TERM=xterm", true},
                 {"NO_COLOR=", true},
                 {"NO_COLOR=1", false},
                 {"TERM=vt100", false}};
    for (int i = 0; i < COUNT(cases); i++) {
        start(cases[i].environment);
        assert_int_equal(character_at(11, 40), '@');
        assert_true(cases[i].colored ? colors_shown() > 3 : colors_shown() == 0);
        quit();
    }
}

static void refuses_with_a_reason(void **state) {
    (void)state;
    static const struct {
        const char *line, *reason;
        int status;
    } cases[] = {
        {"TERM=nonsense digdun-crawl", "TERM is 'nonsense'", 1},
        {"TERM=dumb digdun-crawl", "TERM is 'dumb'", 1},
        {"env -u TERM digdun-crawl", "TERM is ''", 1},
        {"digdun-crawl </dev/null", "must be a terminal", 1},
        {"digdun-crawl >/dev/null", "must be a terminal", 1},
        {"digdun-crawl --set dungeon.width=4 --set dungeon.depth=4 --set dungeon.height=1",
         "digdun-crawl: dig.cells", 1},
        {"digdun-crawl --seed -1", "expected a number", 2},
        {"digdun-crawl --set dig.cels=5", "dig.cells", 2},
        {"digdun-crawl --config absent.ini", "digdun-crawl: absent.ini", 2},
        {"digdun-crawl --load absent.digdun", "absent.digdun: No such file", 2},
        {"digdun-crawl --load .", "Is a directory", 2},
        {"echo text >no.digdun; digdun-crawl --load no.digdun", "digdun-crawl: no.digdun: ", 2},
        {"digdun-crawl --colour", "See digdun-crawl --help", 2},
        {"digdun-crawl flat", "expected a flag", 2},
        {"digdun-crawl --help", "Usage:", 0},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        command("%s", cases[i].line);
        await_prompt(cases[i].status);
        await_text("%s", cases[i].reason);
        assert_restored();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {CONSOLE_TEST(quitting_brings_back_the_screen),
                                       CONSOLE_TEST(signals_restore_the_terminal),
                                       CONSOLE_TEST(suspends_and_resumes),
                                       CONSOLE_TEST(can_be_killed_while_suspended),
                                       CONSOLE_TEST(ends_with_its_terminal),
                                       CONSOLE_TEST(ends_with_its_terminal_without_a_signal),
                                       CONSOLE_TEST(follows_the_size),
                                       CONSOLE_TEST(help_has_pages_on_a_short_screen),
                                       CONSOLE_TEST(uses_color_only_where_welcome),
                                       CONSOLE_TEST(refuses_with_a_reason)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
