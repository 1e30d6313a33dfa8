/* A generator's settings as a config file, which doubles as the options' reference. */
#include "../records.h"
#include "../stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_WIDTH = 96
};

/* Writes a text in lines that end with `separator`, since the reader refuses long ones. */
static void put_wrapped(ddio_stream *stream, const char *text, char separator, const char *indent) {
    for (size_t left = strlen(text); left > LINE_WIDTH;) {
        size_t length = LINE_WIDTH;
        while (length > 1 && text[length - 1] != separator) {
            length--;
        }
        ddio_put_bytes(stream, text, separator == ' ' ? length - 1 : length);
        ddio_print(stream, "\n%s", indent);
        text += length;
        left -= length;
    }
    ddio_put(stream, text);
    ddio_put(stream, "\n");
}

/* A way to a line. A long one is broken before a room, so that no line looks like a heading. */
static void put_ways(ddio_stream *stream, const char *text) {
    for (size_t column = 0; *text;) {
        const size_t length = strcspn(text, " ");
        const bool ends_way = *text == '/';
        const bool is_sign = strchr("-+?>[", *text);
        ddio_put_bytes(stream, text, length);
        text += length + (text[length] == ' ');
        column += length + 1;
        if (!*text) {
            break;
        }
        const bool is_full =
            is_sign && *text != '[' && column + strcspn(text, " ") > LINE_WIDTH - 16;
        ddio_put(stream, ends_way ? "\n       " : is_full ? "\n           " : " ");
        column = ends_way || is_full ? 0 : column;
    }
    ddio_put(stream, "\n");
}

static void put_range(ddio_stream *stream, const digdun_option_info *option) {
    switch (option->type) {
    case DIGDUN_OPTION_SWITCH:
        ddio_put(stream, "on|off");
        break;
    case DIGDUN_OPTION_KEYWORD:
        ddio_put(stream, option->keywords);
        break;
    case DIGDUN_OPTION_SET:
        ddio_print(stream, "any of %s", option->keywords);
        break;
    case DIGDUN_OPTION_COLUMN:
        ddio_put(stream, "none, or x,z");
        break;
    case DIGDUN_OPTION_TEXT:
        ddio_put(stream, "none, or ways separated by /");
        break;
    case DIGDUN_OPTION_RECTANGLES:
        ddio_print(stream, "none, or up to %d of x,z,width,depth separated by /", option->maximum);
        break;
    default:
        ddio_print(stream, "%d to %d", option->minimum, option->maximum);
        if (option->step > 1) {
            ddio_print(stream, ", in steps of %d", option->step);
        }
    }
}

/* Nothing for an option that every method uses. The first option is the method. */
static void put_methods(ddio_stream *stream, const digdun_option_info *option) {
    const digdun_option_info method = ddio_option(0);
    const char *word = method.keywords;
    const char *before = "; Only for ";
    if (option->methods == method.methods) {
        return;
    }
    for (uint32_t bits = option->methods; bits != 0; bits >>= 1) {
        size_t length = strcspn(word, "|");
        if (bits & 1) {
            ddio_print(stream, "%s%.*s", before, (int)length, word);
            before = ", ";
        }
        word += length + 1;
    }
    ddio_put(stream, "\n");
}

static void put_option(ddio_stream *stream, const digdun_generator *generator,
                       const digdun_option_info *option, const char *key) {
    uint32_t size = (uint32_t)digdun_get_option(generator, option->name, NULL, 0) + 1;
    char *value = malloc(size);
    if (!value) {
        stream->status = DIGDUN_ERROR_MEMORY;
        return;
    }
    digdun_get_option(generator, option->name, value, size);
    ddio_put(stream, "; ");
    put_wrapped(stream, option->help, ' ', "; ");
    put_methods(stream, option);
    ddio_put(stream, "; (");
    put_range(stream, option);
    ddio_print(stream, ")\n%s = ", key);
    if (option->type == DIGDUN_OPTION_TEXT) {
        put_ways(stream, value);
    } else {
        put_wrapped(stream, value, '/', "    ");
    }
    free(value);
}

typedef struct key_value {
    char text[128];
} key_value;

static key_value value_of(const digdun_generator *generator, const char *word, const char *name,
                          const char *key) {
    char option[128];
    snprintf(option, sizeof option, "%s.%s.%s", word, name, key);
    key_value value = {""};
    digdun_get_option(generator, option, value.text, sizeof value.text);
    return value;
}

/* `keys` ends with NULL. */
static void put_section(ddio_stream *stream, const digdun_generator *generator, const char *word,
                        const char *name, const char *const *keys) {
    ddio_print(stream, "\n[%s.%s]\n", word, name);
    for (; *keys; keys++) {
        ddio_print(stream, "%s = %s\n", *keys, value_of(generator, word, name, *keys).text);
    }
}

/* Only what the door states. Quotes keep those that the socket's own name may have. */
static void put_door(ddio_stream *stream, const digdun_generator *generator,
                     const digdun_unit *unit, int32_t door) {
    char key[48];
    snprintf(key, sizeof key, "door.%d.selection_percent", door);
    key_value value = value_of(generator, "unit", unit->name, key);
    if (strcmp(value.text, "-1") != 0) {
        ddio_print(stream, "%s = %s\n", key, value.text);
    }
    snprintf(key, sizeof key, "door.%d.socket", door);
    value = value_of(generator, "unit", unit->name, key);
    if (*value.text) {
        ddio_print(stream, "%s = \"%s\"\n", key, value.text);
    }
}

static void put_unit(ddio_stream *stream, const digdun_generator *generator, int32_t index) {
    static const char *const keys[] = {"group", "weight", "min_uses", "max_uses", "role", "height",
                                       "turn",  "mirror", "dress",    "mend",     NULL};
    digdun_unit unit = {.struct_size = sizeof unit};
    digdun_get_unit(generator, index, &unit);
    put_section(stream, generator, "unit", unit.name, keys);
    for (const char *row = unit.drawing; *row;) {
        size_t length = strcspn(row, "\n");
        ddio_print(stream, "row = %.*s\n", (int)length, row);
        row += length + (row[length] == '\n');
    }
    for (int32_t door = 0; door < unit.door_count; door++) {
        put_door(stream, generator, &unit, door);
    }
}

/* Nothing for an empty list. Quotes keep those that a name may have. */
static void put_names(ddio_stream *stream, const char *key, const char *names) {
    const char *quote = strpbrk(names, "\"'") ? "\"" : "";
    if (*names) {
        ddio_print(stream, "%s = %s", key, quote);
        ddio_put(stream, names);
        ddio_print(stream, "%s\n", quote);
    }
}

static void put_node(ddio_stream *stream, const digdun_generator *generator, int32_t index) {
    static const char *const keys[] = {"role", "min_size", "max_size", "shapes", "floor", NULL};
    digdun_node node = {.struct_size = sizeof node};
    digdun_get_node(generator, index, &node);
    put_section(stream, generator, "node", node.name, keys);
    put_names(stream, "key", node.key);
    put_names(stream, "unit", node.unit);
}

static void put_rule(ddio_stream *stream, const digdun_generator *generator, int32_t index) {
    static const char *const keys[] = {"count",        "per_100",    "where",    "min_spacing",
                                       "from_percent", "to_percent", "required", NULL};
    digdun_marker_rule rule = {.struct_size = sizeof rule};
    digdun_get_marker_rule(generator, index, &rule);
    put_section(stream, generator, "marker", rule.name, keys);
    put_names(stream, "rooms", rule.rooms);
}

digdun_status digdun_write_config(const digdun_generator *generator, digdun_write_fn write,
                                  void *user, digdun_error *error) {
    if (!generator || !write) {
        return ddio_fail_null(error, __func__);
    }
    ddio_stream stream = {.write = write, .user = user};
    ddio_print(&stream, "; Options of libdigdun %s\n", digdun_version());
    const char *previous = "";
    for (int32_t i = 0; i < digdun_option_count(); i++) {
        digdun_option_info option = ddio_option(i);
        const char *key = strrchr(option.name, '.') + 1;
        size_t prefix = (size_t)(key - option.name);
        if (strncmp(option.name, previous, prefix) != 0) {
            ddio_print(&stream, "\n[%.*s]", (int)prefix - 1, option.name);
        }
        ddio_put(&stream, "\n");
        put_option(&stream, generator, &option, key);
        previous = option.name;
    }
    for (int32_t i = 0; i < digdun_node_count(generator); i++) {
        put_node(&stream, generator, i);
    }
    for (int32_t i = 0; i < digdun_unit_count(generator); i++) {
        put_unit(&stream, generator, i);
    }
    for (int32_t i = 0; i < digdun_marker_rule_count(generator); i++) {
        put_rule(&stream, generator, i);
    }
    return ddio_finish(&stream, error);
}
