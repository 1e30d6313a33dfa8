/* The input is a byte that picks the settings, the rows of a map up to a zero byte, and changes.
 * The first byte also says how many of those are the map's own, and how many make each edit. */
#include "fuzzer.h"
#include "properties.h"
#include "support/ledger.h"
#include "support/recipe.h"

enum {
    CHANGE_BYTES = 6,
    MOST_CHANGES = 24,
    MOST_BYTES = 64 << 20 /* for the whole mesh of a map that is all pools */
};

/* Coordinates are small, so that most changes meet a cell. */
static digdun_change change_from(const uint8_t *bytes) {
    static const char *const names[] = {NULL, "A", "altar", "a=b"};
    const int32_t floor = bytes[3] < 128 ? DIGDUN_ANY_FLOOR : bytes[3] % 16 - 4;
    return (digdun_change){.action = bytes[0] % 16 % (DIGDUN_NAME_ROOM + 1),
                           .at = {bytes[1] % 16 - 1, bytes[2] % 8 - 1, floor},
                           .side = bytes[0] / 16 % 4,
                           .value = bytes[0] % 16 > DIGDUN_FILL ? bytes[4] % 9 - 1 : 0,
                           .key = {bytes[5] % 16, bytes[5] / 16 % 8, DIGDUN_ANY_FLOOR},
                           .name = names[bytes[0] / 64]};
}

static void check_result(digdun_status status, digdun_error *error, const digdun_dungeon *dungeon) {
    check_error(status, error);
    assert_true((status == DIGDUN_OK) == (dungeon != NULL));
    assert_that(!dungeon || digdun_verify(dungeon, error) == DIGDUN_OK, "%s", error->message);
}

static digdun_dungeon *after_edit(digdun_dungeon *dungeon, const digdun_change *changes,
                                  int32_t count) {
    digdun_error error = spoilt_error();
    digdun_dungeon *edited = NULL;
    const digdun_status status =
        digdun_edit(dungeon, changes, count, sizeof *changes, &edited, NULL, &error);
    check_result(status, &error, edited);
    digdun_dungeon_destroy(edited ? dungeon : NULL);
    return edited ? edited : dungeon;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const recipes[] = {
        "bare", "dungeon.overpasses=off", "gates.count=1 landmarks.chasms=2",
        ("route.starts=2 route.goals=2 dungeon.headroom=5 leveling.max_slope_rise=3" RICH_WORLD)};
    if (size == 0)
        return 0;
    const uint8_t *end = memchr(data + 1, 0, size - 1);
    end = end ? end : data + size;
    digdun_change changes[MOST_CHANGES];
    int32_t count = 0;
    for (const uint8_t *next = end; data + size - next > CHANGE_BYTES && count < MOST_CHANGES;
         next += CHANGE_BYTES)
        changes[count++] = change_from(next + 1);
    const digdun_map map = {
        sizeof map,      data[0] & 1, (uint32_t)(end - data - 1), ddn_min(data[0] / 32, count),
        sizeof *changes, 0,           (const char *)data + 1,     changes};
    ledger book = {0};
    digdun_generator *generator = generator_on(
        &book, MOST_BYTES,
        formatted("%s dungeon.attempts=2 marker.altar.count=0", recipes[data[0] / 2 % 4]).text);
    digdun_error error = spoilt_error();
    digdun_dungeon *dungeon = NULL;
    const digdun_status status = digdun_import(generator, &map, 1, &dungeon, &error);
    check_result(status, &error, dungeon);
    digdun_generator_destroy(generator);
    const int32_t at_once = 1 + data[0] / 8 % 4;
    for (int32_t first = map.change_count; dungeon && first < count; first += at_once)
        dungeon = after_edit(dungeon, changes + first, ddn_min(at_once, count - first));
    if (dungeon)
        check_dungeon_is_usable(dungeon);
    digdun_dungeon_destroy(dungeon);
    assert_int_equal(book.held, 0);
    return 0;
}
