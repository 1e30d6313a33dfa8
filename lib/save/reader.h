/* Reads the format's numbers and texts. The first fault is kept; from then on every read gives its
 * least legal value, so a caller need look at the status only before it relies on what it read. */
#ifndef DDN_SAVE_READER_H
#define DDN_SAVE_READER_H

#include "../base/error.h"
#include "../base/memory.h"

typedef struct ddn_reader {
    const uint8_t *bytes;
    uint32_t at, end;
    int32_t format;     /* the version that the envelope states */
    ddn_memory *memory; /* for what is read */
    digdun_status status;
    digdun_error *error;
} ddn_reader;

static inline bool ddn_reading(const ddn_reader *reader) {
    return reader->status == DIGDUN_OK;
}

/* Notes a fault in the data. */
void ddn_refuse(ddn_reader *reader, const char *format, ...) DDN_PRINTF(2, 3);

/* Notes that another part of the library did not take what was read, if so. */
void ddn_refuse_unless_ok(ddn_reader *reader, digdun_status status, const digdun_error *cause);

/* Notes that memory ran out, unless `granted`. Returns whether all is still well. */
bool ddn_got_memory(ddn_reader *reader, bool granted);

/* `what` names the value in messages. */
uint64_t ddn_take_fixed(ddn_reader *reader, int32_t bytes, const char *what);
int64_t ddn_take_wide(ddn_reader *reader, int64_t least, int64_t most, const char *what);

static inline int32_t ddn_take_number(ddn_reader *reader, int32_t least, int32_t most,
                                      const char *what) {
    return (int32_t)ddn_take_wide(reader, least, most, what);
}

/* The length of a list whose entries take at least `entry_size` bytes. Refusing more than the rest
 * of the data could hold is what ties memory to the size of the input. */
int32_t ddn_take_count(ddn_reader *reader, int32_t most, int32_t entry_size, const char *list);

/* Points into the data. */
const char *ddn_take_text(ddn_reader *reader, const char *what);

/* The next of some names that must ascend. `previous` is empty for the first. */
const char *ddn_take_name_after(ddn_reader *reader, const char *previous, const char *what);

#endif
