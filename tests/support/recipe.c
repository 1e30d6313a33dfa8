#include "recipe.h"

#include "option_table.h"
#include "units.h"

static digdun_status apply_value(digdun_generator *generator, const char *name, const char *value,
                                 digdun_error *error) {
    const char *after_dot = strrchr(name, '.');
    if (strncmp(name, "unit.", 5) == 0 && after_dot == name + 4)
        return add_drawn_unit(generator, name + 5, value, NULL, error);
    return digdun_set_option(generator, name, value, error);
}

void apply_recipe(digdun_generator *generator, const char *recipe) {
    for (const char *rest = recipe + strspn(recipe, " "); *rest; rest += strspn(rest, " ")) {
        size_t length = strcspn(rest, " ");
        short_text word = formatted("%.*s", (int)length, rest);
        rest += length;

        char *value = strchr(word.text, '=');
        if (value)
            *value++ = '\0';
        digdun_error error;
        digdun_status status = value ? apply_value(generator, word.text, value, &error)
                                     : digdun_apply_preset(generator, word.text, &error);
        assert_that(status == DIGDUN_OK, "[%s] %s", recipe, error.message);
    }
}

digdun_generator *generator_with(const char *recipe) {
    digdun_generator *generator = digdun_generator_create(NULL);
    assert_non_null(generator);
    apply_recipe(generator, recipe);
    return generator;
}

digdun_dungeon *verified_dungeon(digdun_generator *generator, uint64_t seed) {
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    digdun_status status = digdun_generate(generator, seed, &dungeon, &error);
    if (status == DIGDUN_OK)
        status = digdun_verify(dungeon, &error);
    assert_that(status == DIGDUN_OK, "[%s] seed %llu: %s", recipe_of(generator),
                (unsigned long long)seed, error.message);
    return dungeon;
}

digdun_dungeon *dungeon_from(const char *recipe, uint64_t seed) {
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = verified_dungeon(generator, seed);
    digdun_generator_destroy(generator);
    return dungeon;
}

static uint64_t hash_and_destroy(digdun_dungeon *dungeon) {
    uint64_t hash = digdun_hash(dungeon);
    digdun_dungeon_destroy(dungeon);
    return hash;
}

uint64_t hash_of_next(digdun_generator *generator, uint64_t seed) {
    return hash_and_destroy(verified_dungeon(generator, seed));
}

uint64_t hash_from(const char *recipe, uint64_t seed) {
    return hash_and_destroy(dungeon_from(recipe, seed));
}

void assert_always_succeeds(const char *recipe, int32_t seeds) {
    digdun_generator *generator = generator_with(recipe);
    for (int32_t seed = 0; seed < seeds; seed++)
        digdun_dungeon_destroy(verified_dungeon(generator, (uint64_t)seed));
    digdun_generator_destroy(generator);
}

digdun_error refusal_of(const char *recipe, uint64_t seed) {
    digdun_generator *generator = generator_with(recipe);
    digdun_dungeon *dungeon = NULL;
    digdun_error error;
    digdun_status status = digdun_generate(generator, seed, &dungeon, &error);
    digdun_generator_destroy(generator);
    assert_that(status != DIGDUN_OK && !dungeon, "[%s] gave a dungeon", recipe);
    assert_int_equal(error.status, status);
    return error;
}

static char written[1 << 16];

static void write_word(const char *name, const char *value) {
    size_t length = strlen(written);
    int added = snprintf(written + length, sizeof written - length, "%s%s=%s",
                         length > 0 ? " " : "", name, value);
    assert_true(length + (size_t)added < sizeof written);
}

static void write_unit_key(const digdun_generator *generator, const char *name, const char *usual) {
    char value[64];
    assert_at_least(digdun_get_option(generator, name, value, sizeof value), 0);
    if (strcmp(value, usual) != 0)
        write_word(name, value);
}

static void write_unit(const digdun_generator *generator, digdun_unit unit) {
    static const char *const keys[][2] = {
        {"group", "room"}, {"weight", "1"}, {"min_uses", "0"}, {"max_uses", "0"}, {"role", "none"},
        {"height", "0"},   {"turn", "on"},  {"mirror", "off"}, {"dress", "off"},  {"mend", "off"}};
    short_text name = formatted("unit.%s", unit.name);
    write_word(name.text, unit.drawing);
    written[strlen(written) - 1] = '\0';
    for (char *end = strchr(written, '\n'); end; end = strchr(end, '\n'))
        *end = '/';
    for (int32_t i = 0; i < DDN_COUNT(keys); i++)
        write_unit_key(generator, formatted("%s.%s", name.text, keys[i][0]).text, keys[i][1]);
    for (int32_t door = 0; door < unit.door_count; door++) {
        write_unit_key(generator, formatted("%s.door.%d.selection_percent", name.text, door).text,
                       "-1");
        write_unit_key(generator, formatted("%s.door.%d.socket", name.text, door).text, "");
    }
}

/* A blank would end the word. */
static short_text without_blanks(short_text value) {
    for (char *blank = strchr(value.text, ' '); blank; blank = strchr(blank, ' '))
        memmove(blank, blank + 1, strlen(blank));
    return value;
}

static void write_rule(const digdun_generator *generator, int32_t index) {
    static const char *const keys[] = {"count",        "per_100",    "where",   "min_spacing",
                                       "from_percent", "to_percent", "required"};
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    assert_ok(digdun_get_marker_rule(generator, index, &rule));
    for (int32_t i = 0; i < DDN_COUNT(keys); i++) {
        short_text name = formatted("marker.%s.%s", rule.name, keys[i]);
        short_text value = option_text(generator, name.text);
        write_word(name.text, without_blanks(value).text);
    }
    if (*rule.rooms)
        write_word(formatted("marker.%s.rooms", rule.name).text,
                   without_blanks(formatted("%s", rule.rooms)).text);
}

static void write_node(const digdun_generator *generator, int32_t index) {
    static const char *const keys[] = {"role",   "key",  "min_size", "max_size",
                                       "shapes", "unit", "floor"};
    digdun_node node = {.struct_size = sizeof node};
    assert_ok(digdun_get_node(generator, index, &node));
    for (int32_t i = 0; i < DDN_COUNT(keys); i++) {
        short_text name = formatted("node.%s.%s", node.name, keys[i]), value;
        if (digdun_get_option(generator, name.text, value.text, sizeof value.text) > 0 &&
            strcmp(value.text, "auto") != 0)
            write_word(name.text, without_blanks(value).text);
    }
}

const char *recipe_of(const digdun_generator *generator) {
    written[0] = '\0';
    digdun_generator *defaults = generator_with("");
    for (int32_t index = 0; index < digdun_option_count(); index++) {
        const char *name = option_at(index).name;
        short_text value; /* long ways are cut short */
        digdun_get_option(generator, name, value.text, sizeof value.text);
        if (strcmp(value.text, option_text(defaults, name).text) != 0)
            write_word(name, without_blanks(value).text);
    }
    digdun_generator_destroy(defaults);
    for (int32_t index = 0; index < digdun_unit_count(generator); index++)
        write_unit(generator, unit_at(generator, index));
    for (int32_t index = 0; index < digdun_marker_rule_count(generator); index++)
        write_rule(generator, index);
    for (int32_t index = 0; index < digdun_node_count(generator); index++)
        write_node(generator, index);
    return written;
}
