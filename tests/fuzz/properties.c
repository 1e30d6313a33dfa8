#include "properties.h"

#include "save/saving.h"
#include "support/questions.h"

#include <digdun/io.h>
#include <jansson.h>

digdun_error spoilt_error(void) {
    digdun_error error;
    memset(&error, 0xA5, sizeof error);
    return error;
}

/* Jansson is the judge, so that the library does not mark its own work. */
static bool is_utf8(const char *text, size_t size) {
    json_t *string = json_stringn(text, size);
    const bool accepted = string != NULL;
    json_decref(string);
    return accepted;
}

static void check_line(const char *text, size_t capacity) {
    assert_that(memchr(text, '\0', capacity), "an error's text is not terminated");
    assert_that(is_utf8(text, strlen(text)), "not UTF-8: %s", text);
    for (const uint8_t *at = (const uint8_t *)text; *at; at++)
        assert_that(*at >= ' ' && *at != 0x7F && (at[0] != 0xC2 || at[1] >= 0xA0),
                    "a control character is in: %s", text);
}

void check_error(digdun_status status, const digdun_error *error) {
    if (status == DIGDUN_OK) {
        const digdun_error untouched = spoilt_error();
        assert_memory_equal(error, &untouched, sizeof untouched);
        return;
    }
    assert_int_equal(error->status, status);
    check_line(error->subject, sizeof error->subject);
    check_line(error->message, sizeof error->message);
    assert_that(error->message[0], "status %d has no message", status);
}

/* Always terminated. Takes no more once it is full. */
typedef struct output {
    char text[1 << 20];
    size_t size;
} output;

static output written;

static int32_t take(void *user, const void *bytes, size_t size) {
    (void)user;
    if (size >= sizeof written.text - written.size)
        return 1;
    memcpy(written.text + written.size, bytes, size);
    written.size += size;
    written.text[written.size] = '\0';
    return 0;
}

void check_settings_travel(const digdun_generator *generator) {
    const uint64_t hash = digdun_settings_hash(generator);
    digdun_error error;
    digdun_generator *copy = generator_with("");
    written.size = 0;
    assert_ok(digdun_write_config(generator, take, NULL, NULL));
    assert_that(digdun_read_config(copy, written.text, written.size, NULL, &error) == DIGDUN_OK,
                "%s\n%s", written.text, error.message);
    assert_that(digdun_settings_hash(copy) == hash, "%s\nreads back otherwise", written.text);

    digdun_reset_settings(copy);
    saved save = settings_bytes(generator);
    assert_that(digdun_load_settings(copy, save.bytes, save.size, &error) == DIGDUN_OK, "%s",
                error.message);
    assert_int_equal(digdun_settings_hash(copy), hash);
    free(save.bytes);
    digdun_generator_destroy(copy);
}

static void check_export(digdun_status status) {
    const bool too_large = status == DIGDUN_ERROR_IO || status == DIGDUN_ERROR_UNSUPPORTED;
    assert_that(too_large || (status == DIGDUN_OK && is_utf8(written.text, written.size)),
                "an export gave status %d and:\n%s", status, written.text);
}

static void check_binary_export(digdun_status status) {
    assert_that(status == DIGDUN_OK || status == DIGDUN_ERROR_IO, "an export gave status %d",
                status);
}

void check_dungeon_is_usable(const digdun_dungeon *dungeon) {
    ddn_random random = {digdun_hash(dungeon)};
    ask_everything(dungeon, &random);

    /* Each is slow, so they take turns. */
    written.size = 0;
    const int32_t turn = ddn_random_below(&random, 64);
    const digdun_glb_config plain = {.struct_size = sizeof plain, .no_textures = 1};
    if (turn < 8)
        check_export(digdun_write_json(dungeon, take, NULL, NULL));
    else if (turn < 16)
        check_export(digdun_write_tiled(dungeon, "tiles.png", take, NULL, NULL));
    else if (turn < 32)
        check_export(digdun_write_text(dungeon, 0, take, NULL, NULL));
    else if (turn < 34)
        check_export(digdun_write_stats(dungeon, take, NULL, NULL));
    else if (turn == 34)
        check_binary_export(
            digdun_write_png(dungeon, ddn_random_below(&random, 3), take, NULL, NULL));
    else if (turn < 37)
        check_binary_export(digdun_write_glb(dungeon, &plain, take, NULL, NULL));
    else if (turn < 45)
        check_export(digdun_write_dot(dungeon, take, NULL, NULL));
    else if (turn < 49)
        check_export(digdun_write_ways(dungeon, take, NULL, NULL));
}
