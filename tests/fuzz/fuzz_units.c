/* Prefab units, and the dungeons laid from them. An input is the lines of recipe_lines.h. */
#include "fuzzer.h"
#include "lines.h"
#include "recipe_lines.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    trial run;
    begin_trial(&run, SMALL_SIZES " dungeon.method=prefab");
    apply_lines(&run, data, size);
    end_trial(&run);
    return 0;
}

static char some_of(ddn_random *random, const char *letters) {
    return letters[ddn_random_below(random, (int32_t)strlen(letters))];
}

/* A walled rectangle with a few doors. Other mutations make it crooked. */
static short_text some_unit(ddn_random *random) {
    static const char *const floors[] = {".",     ".",  "....A",   "....#",    "..1",
                                         "..123", "19", "....#+s", "....~dl=", "....1+~"};
    const char *floor = floors[ddn_random_below(random, DDN_COUNT(floors))];
    const int32_t width = ddn_random_between(random, 3, 7);
    const int32_t depth = ddn_random_between(random, 3, 7);
    char rows[8 * 8] = "";
    for (int32_t z = 0; z < depth; z++) {
        for (int32_t x = 0; x < width; x++) {
            const int32_t edges = (x == 0 || x == width - 1) + (z == 0 || z == depth - 1);
            rows[z * (width + 1) + x] = some_of(random, edges == 0   ? floor
                                                        : edges == 1 ? "###+"
                                                                     : "###_");
        }
        rows[z * (width + 1) + width] = '/';
    }
    const char name = some_of(random, "abcdefgh");
    return formatted("unit.%c=%s\nunit.%c.group=%s\n", name, rows, name,
                     ddn_random_below(random, 2) ? "room" : "passage");
}

static short_text some_key(ddn_random *random) {
    static const char *const keys[] = {"group=room", "group=passage", "role=start", "role=goal",
                                       "role=hub",   "role=side",     "turn=off",   "mirror=on",
                                       "dress=on",   "weight=1000",   "min_uses=1", "min_uses=3",
                                       "max_uses=1", "max_uses=3",    "height=4",   "height=12"};
    static const char *const door_keys[] = {"socket=x", "socket=y", "selection_percent=0",
                                            "selection_percent=100"};
    if (ddn_random_percent(random, 65))
        return formatted("%s", keys[ddn_random_below(random, DDN_COUNT(keys))]);
    const int32_t door = ddn_random_below(random, 3);
    return formatted("door.%d.%s", door, door_keys[ddn_random_below(random, DDN_COUNT(door_keys))]);
}

/* Gives the unit that a random line is about another key, or changes a column of its drawing. */
static void change_unit(lines *input) {
    const size_t at = some_line(input);
    const size_t length = rest_of_line(input, at);
    char *line = terminated((const uint8_t *)input->text + at, length);
    const size_t name_end = strncmp(line, "unit.", 5) == 0 ? 5 + strcspn(line + 5, ".=") : 0;
    if (name_end == 0 || name_end > 100 || name_end + 1 >= length) {
        mutate_lines(input);
    } else if (line[name_end] == '=' && ddn_random_percent(&input->random, 60)) {
        const int32_t column =
            ddn_random_between(&input->random, (int32_t)name_end + 1, (int32_t)length - 1);
        input->text[at + (size_t)column] = some_of(&input->random, "###...+++_1129As~dl=");
    } else {
        const short_text key = some_key(&input->random);
        splice(input, at + length, 0, formatted("\n%.*s.%s", (int)name_end, line, key.text).text);
    }
    free(line);
}

/* An option that bears on laying units or on finishing them. */
static short_text some_prefab_option(ddn_random *random) {
    static const char *const sections[] = {"prefab.", "dungeon.", "leveling.", "landmarks.",
                                           "gates."};
    const char *section = sections[ddn_max(0, ddn_random_between(random, -2, 4))];
    for (;;) {
        const short_text line = some_option(random);
        if (strstr(line.text, section) == line.text && !strstr(line.text, "method"))
            return line;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned int seed) {
    lines input = {(char *)data, size, capacity, {seed}};
    const int32_t style = size > 0 ? ddn_random_below(&input.random, 20) : 0;
    if (style < 3)
        splice(&input, 0, 0, some_unit(&input.random).text);
    else if (style < 6)
        splice(&input, 0, 0, some_prefab_option(&input.random).text);
    else if (style < 14)
        change_unit(&input);
    else if (style < 17)
        mutate_lines(&input);
    else
        return LLVMFuzzerMutate(data, size, capacity);
    return input.size;
}
