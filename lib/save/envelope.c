#include "envelope.h"

#include <digdun/save.h>
#include <string.h>

/* The first and last byte do not survive being handled as text. */
static const uint8_t signature[] = {0x89, 'D', 'I', 'G', 'D', 'U', 'N', '\n'};

enum {
    LATEST_VERSION = 2,
    HEADER_SIZE = DIGDUN_SAVE_HEADER_SIZE,
    CHECKSUM_SIZE = 4
};

/* The CRC-32 of zlib and PNG. */
static uint32_t checksum(const uint8_t *bytes, uint32_t size) {
    uint32_t remainders[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte;
        for (int32_t bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (remainder & 1 ? 0xEDB88320U : 0);
        remainders[byte] = remainder;
    }
    uint32_t sum = UINT32_MAX;
    for (uint32_t at = 0; at < size; at++)
        sum = sum >> 8 ^ remainders[(sum ^ bytes[at]) & 0xFF];
    return ~sum;
}

uint32_t ddn_save(int32_t kind, ddn_put_fn put, const void *content, void *buffer,
                  uint32_t capacity) {
    ddn_writer counter = {.size = HEADER_SIZE + CHECKSUM_SIZE};
    put(&counter, content);
    if (counter.size > UINT32_MAX)
        return 0;
    const uint32_t size = (uint32_t)counter.size;
    if (!buffer || capacity < size)
        return size;

    memcpy(buffer, signature, sizeof signature);
    ddn_writer writer = {.bytes = buffer, .size = sizeof signature};
    ddn_put_fixed(&writer, counter.is_beyond_format_1 ? 2 : 1, 2);
    ddn_put_fixed(&writer, (uint64_t)kind, 2);
    ddn_put_fixed(&writer, size, 4);
    put(&writer, content);
    ddn_put_fixed(&writer, checksum(buffer, size - CHECKSUM_SIZE), CHECKSUM_SIZE);
    return size;
}

typedef struct header {
    int32_t version, kind;
    uint32_t size;
} header;

static header header_of(const uint8_t *bytes) {
    ddn_reader reader = {.bytes = bytes, .at = sizeof signature, .end = HEADER_SIZE};
    header found;
    found.version = (int32_t)ddn_take_fixed(&reader, 2, "");
    found.kind = (int32_t)ddn_take_fixed(&reader, 2, "");
    found.size = (uint32_t)ddn_take_fixed(&reader, 4, "");
    return found;
}

static bool is_possible(header found) {
    return found.version > 0 && found.size >= HEADER_SIZE + CHECKSUM_SIZE &&
           (found.kind == DDN_SAVED_SETTINGS || found.kind == DDN_SAVED_DUNGEON);
}

uint32_t digdun_saved_size(const void *bytes, uint32_t size) {
    if (!bytes || size < HEADER_SIZE || memcmp(bytes, signature, sizeof signature) != 0)
        return 0;
    const header found = header_of(bytes);
    return is_possible(found) ? found.size : 0;
}

static digdun_status check_whole(const uint8_t *bytes, uint32_t size, digdun_error *error) {
    const uint32_t stated = header_of(bytes).size;
    /* A reader of a stream stops at such a header, so the length is not what is wrong. */
    if (size != stated && !is_possible(header_of(bytes)))
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                        "the saved data's header is damaged, or needs a later release");
    if (size < stated)
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                        "the saved data is cut short: it has %u of its %u bytes", (unsigned)size,
                        (unsigned)stated);
    if (size > stated)
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                        "the saved data is too long: it should end after %u bytes",
                        (unsigned)stated);
    ddn_reader last = {.bytes = bytes, .at = size - CHECKSUM_SIZE, .end = size};
    if (ddn_take_fixed(&last, CHECKSUM_SIZE, "") != checksum(bytes, size - CHECKSUM_SIZE))
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                        "the saved data is damaged: its checksum does not match");
    return DIGDUN_OK;
}

digdun_status ddn_open_envelope(ddn_reader *reader, int32_t kind, const void *bytes, uint32_t size,
                                digdun_error *error) {
    if (!bytes && size > 0)
        return ddn_fail_null(error, "the saved data");
    if (size > 0 &&
        memcmp(bytes, signature, size < sizeof signature ? size : sizeof signature) != 0)
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                        "this was not saved by libdigdun, or was since handled as text");
    if (size < HEADER_SIZE + CHECKSUM_SIZE)
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "",
                        "the saved data is cut short: it has only %u bytes", (unsigned)size);
    DDN_TRY(check_whole(bytes, size, error));

    *reader = (ddn_reader){
        .bytes = bytes, .at = HEADER_SIZE, .end = size - CHECKSUM_SIZE, .error = error};
    const header found = header_of(bytes);
    reader->format = found.version;
    if (found.version > LATEST_VERSION)
        return ddn_fail(error, DIGDUN_ERROR_UNSUPPORTED, "",
                        "the saved data has format version %d, and libdigdun %s reads up to %d; "
                        "use a later release",
                        found.version, digdun_version(), LATEST_VERSION);
    if (!is_possible(found))
        ddn_refuse(reader, "there is no version %d with kind %d", found.version, found.kind);
    else if (found.kind != kind)
        return ddn_fail(error, DIGDUN_ERROR_FORMAT, "", "the saved data holds %s",
                        found.kind == DDN_SAVED_SETTINGS ? "only settings, and no dungeon"
                                                         : "a dungeon, and not settings alone");
    return reader->status;
}

digdun_status ddn_close_envelope(ddn_reader *reader) {
    if (reader->at != reader->end)
        ddn_refuse(reader, "%u bytes are left over", (unsigned)(reader->end - reader->at));
    return reader->status;
}
