/* Plays a saved, imported dungeon by fixed key presses, and digs in it. */
#include "../fort.h"
#include "../temple.h"
#include "console.h"

#include <stdio.h>

enum {
    PLAYER_ROW = 11,
    PLAYER_COLUMN = 40
};

static int turn;

/* Takes over the dungeon. */
static void enter(digdun_dungeon *dungeon) {
    static unsigned char bytes[1 << 16];
    const uint32_t size = digdun_save_dungeon(dungeon, bytes, sizeof bytes);
    digdun_dungeon_destroy(dungeon);
    assert_in_range(size, 1, sizeof bytes);
    FILE *file = fopen("built.digdun", "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    command("digdun-crawl --load built.digdun --seed 40");
    await_text("At 1,1  Seed 1  Depth 1  Turn 0.");
    turn = 0;
}

/* Each of the keys must take a turn. */
static void play(const char *keys) {
    for (; *keys; keys++) {
        type((char[]){*keys, '\0'});
        await_text("Turn %d.", ++turn);
    }
}

static void assert_shown(const char *text) {
    if (!shown(text)) {
        fputs(shown(""), stderr);
        fail_msg("The screen above lacks '%s'", text);
    }
}

/* The key takes no turn, which shows in the count at the next that does. */
static void refused(const char *key, const char *reason) {
    type(key);
    await_text("%s", reason);
}

static void assert_drawn(int east, int south, const char *look) {
    const int row = PLAYER_ROW + south;
    const int column = PLAYER_COLUMN + 2 * east;
    const char drawn[] = {character_at(row, column), character_at(row, column + 1), '\0'};
    assert_string_equal(drawn, look);
}

static void quit(void) {
    type("Q");
    await_prompt(0);
}

static void gates_shortcuts_and_one_way_barriers_are_obeyed(void **state) {
    (void)state;
    enter(fort_import());
    play("j");
    assert_drawn(0, 1, "+-");
    refused("j", "The shortcut (back) is barred from the other side");
    play("kll");
    assert_shown("key to gate 3 (inner). It also fits gate 3 (outer)");
    assert_null(shown("k3 inner k3"));
    play("l");
    assert_drawn(1, 0, "+3");
    play("l");
    assert_shown("You unlock gate 3 (outer)");
    assert_shown("Gold 100  k3");
    play("lllljj");
    assert_shown("At 7,3");
    assert_drawn(0, -2, "|v");
    play("k");
    refused("k", "There is no way back");
    play("jhhhhhh");
    assert_shown("You lift the bar of the shortcut (back)");
    play("k");
    assert_shown("At 1,2");
    play("jlllllljj");
    assert_shown("You unlock gate 3 (inner)");
    assert_null(shown("Idol  k3"));
    play("jhhhhhhh");
    assert_shown("Seed 41  Depth 2");
    play("<");
    assert_shown("Seed 1  Depth 1");
    quit();
}

static void rooms_and_keys_are_named_once(void **state) {
    (void)state;
    enter(temple_import());
    assert_shown("You are in \"porch\".");
    play("l");
    assert_shown("You find the key to gate 1 (iron).");
    assert_shown("k1 iron");
    assert_null(shown("also fits"));
    assert_null(shown("You are in"));
    play("lll");
    assert_drawn(1, 0, "+1");
    play("lll");
    assert_shown("You are in \"100%s nave\".");
    assert_null(shown("k1"));
    play("llll");
    assert_shown("At 10,1");
    assert_null(shown("You are in"));
    quit();
}

static void digging_keeps_what_was_done_and_seen(void **state) {
    (void)state;
    enter(fort_import());
    play("l");
    refused("j", "x digs");
    play(".");
    assert_shown("You find a secret door");
    while (!shown("You kill")) {
        play("k");
    }
    play("lllll");
    assert_shown("You open the door");
    refused("j", "x digs");
    assert_drawn(0, 1, "##");
    play("x");
    assert_shown("At 5,1");
    assert_drawn(0, 1, ". ");
    assert_drawn(1, 0, "_ ");   /* the door */
    assert_drawn(-1, 0, ". ");  /* the gate */
    assert_drawn(-2, 0, ". ");  /* the key */
    assert_drawn(-3, 0, ". ");  /* the treasure */
    assert_drawn(-3, -1, "_ "); /* the secret */
    assert_drawn(-4, 2, "+-");  /* out of sight, and remembered */
    assert_shown("Gold 100  k3");
    play("jjh");
    assert_shown("You have the idol");
    refused("k", "x digs");
    play("xkkhhk");
    assert_shown("At 2,0"); /* so the monster is still dead */
    assert_shown("Idol");
    quit();
}

static void a_gate_is_locked_from_behind_too(void **state) {
    (void)state;
    enter(fort_import());
    play("j");
    for (int dug = 0; dug < 4; dug++) {
        refused("l", "x digs");
        play("xl");
    }
    play("k");
    assert_shown("At 5,1");
    assert_drawn(-1, 0, "+3");
    refused("h", "Gate 3 (outer) is locked");
    quit();
}

static void digging_goes_beyond_the_edge_of_the_dungeon(void **state) {
    (void)state;
    enter(fort_import());
    for (int dug = 0; dug < 6; dug++) {
        const char *key = dug < 3 ? "h" : "k";
        refused(key, "x digs");
        play("x");
        play(key);
    }
    assert_shown("At -2,-2");
    assert_drawn(0, -1, "##");
    assert_drawn(0, 1, ". ");
    quit();
}

static void a_refused_dig_gives_the_reason_and_takes_no_turn(void **state) {
    (void)state;
    enter(fort_import());
    play("l");
    refused("x", "x 3, z 1, floor 0: there is no rock here to dig");
    play("l");
    assert_shown("At 3,1");
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONSOLE_TEST(gates_shortcuts_and_one_way_barriers_are_obeyed),
        CONSOLE_TEST(rooms_and_keys_are_named_once),
        CONSOLE_TEST(digging_keeps_what_was_done_and_seen),
        CONSOLE_TEST(a_gate_is_locked_from_behind_too),
        CONSOLE_TEST(digging_goes_beyond_the_edge_of_the_dungeon),
        CONSOLE_TEST(a_refused_dig_gives_the_reason_and_takes_no_turn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
