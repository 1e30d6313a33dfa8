/* Writes the format's numbers and texts. Without a buffer it only counts, or hashes. */
#ifndef DDN_SAVE_WRITER_H
#define DDN_SAVE_WRITER_H

#include "../base/random.h"

typedef struct ddn_writer {
    uint8_t *bytes; /* NULL, or with room for everything */
    uint64_t size;
    bool is_beyond_format_1; /* something was written that 1.0 cannot read */
    bool hashing;
    uint64_t hash;
} ddn_writer;

static inline void ddn_put_byte(ddn_writer *writer, uint8_t byte) {
    if (writer->bytes)
        writer->bytes[writer->size] = byte;
    if (writer->hashing)
        writer->hash = ddn_absorb(writer->hash, byte);
    writer->size++;
}

/* The lowest byte first. */
static inline void ddn_put_fixed(ddn_writer *writer, uint64_t value, int32_t bytes) {
    for (; bytes > 0; bytes--, value >>= 8)
        ddn_put_byte(writer, (uint8_t)value);
}

/* 0, -1, 1, -2 become 0, 1, 2, 3, which go seven bits to a byte, the lowest first. */
static inline void ddn_put_number(ddn_writer *writer, int64_t value) {
    uint64_t folded = value < 0 ? 2 * ~(uint64_t)value + 1 : 2 * (uint64_t)value;
    for (; folded >= 0x80; folded >>= 7)
        ddn_put_byte(writer, (uint8_t)(folded | 0x80));
    ddn_put_byte(writer, (uint8_t)folded);
}

static inline void ddn_put_text(ddn_writer *writer, const char *text) {
    for (; *text != '\0'; text++)
        ddn_put_byte(writer, (uint8_t)*text);
    ddn_put_byte(writer, 0);
}

#endif
