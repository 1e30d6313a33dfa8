/* A generator's options as a config file, which doubles as their reference. */
#include "records.h"
#include "stream.h"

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

static void put_range(ddio_stream *stream, const digdun_option_info *option) {
    switch (option->type) {
    case DIGDUN_OPTION_SWITCH:
        ddio_put(stream, "on|off");
        break;
    case DIGDUN_OPTION_KEYWORD:
        ddio_put(stream, option->keywords);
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
    ddio_put(stream, "; (");
    put_range(stream, option);
    ddio_print(stream, ")\n%s = ", key);
    put_wrapped(stream, value, '/', "    ");
    free(value);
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
    return ddio_finish(&stream, error);
}
