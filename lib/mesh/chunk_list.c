/* The public view of chunks. */
#include "../base/sized.h"
#include "mesher.h"

/* Relief and roofs reach this far past the columns and steps that they belong to. */
#define COLUMN_MARGIN 0.25
#define WORN_COLUMN_MARGIN 0.625
#define STEP_MARGIN 1.125

static digdun_chunk describe(const digdun_mesher *mesher, int32_t chunk) {
    const ddn_chunk_extent *extent = &mesher->chunks.extents.items[chunk];
    const ddn_point origin = ddn_chunk_origin(&mesher->chunks, chunk);
    const double column = mesher->output.column;
    const double step = mesher->output.step;
    const double margin = mesher->wears_walls ? WORN_COLUMN_MARGIN : COLUMN_MARGIN;
    return (digdun_chunk){
        .origin = {origin.x * column, origin.y * step, origin.z * column},
        .lowest = {(extent->plan.west - margin) * column, (extent->lowest - STEP_MARGIN) * step,
                   (extent->plan.north - margin) * column},
        .highest = {(extent->plan.east + 1 + margin) * column,
                    (extent->highest + STEP_MARGIN) * step,
                    (extent->plan.south + 1 + margin) * column},
    };
}

int32_t digdun_chunk_count(const digdun_mesher *mesher) {
    return mesher ? mesher->chunks.boxes.count : 0;
}

int32_t digdun_copy_chunks(const digdun_mesher *mesher, int32_t first, int32_t count,
                           digdun_chunk *records, uint32_t record_size) {
    count = ddn_records_to_copy(digdun_chunk_count(mesher), first, count, records, record_size);
    for (int32_t index = 0; index < count; index++) {
        const digdun_chunk record = describe(mesher, first + index);
        ddn_write_record(records, record_size, index, &record, sizeof record);
    }
    return count;
}

int32_t digdun_chunk_of_cell(const digdun_mesher *mesher, int32_t cell) {
    if (!mesher || cell < 0 || cell >= mesher->dungeon->cells.count)
        return DIGDUN_NONE;
    const ddn_cell *stored = &mesher->dungeon->cells.items[cell];
    return ddn_chunk_at(&mesher->chunks, ddn_place_of(stored), stored->floor);
}

int32_t digdun_chunk_at(const digdun_mesher *mesher, int32_t x, int32_t z, int32_t step) {
    if (!mesher || step > INT32_MAX - DIGDUN_MAX_CHUNK_SIZE)
        return DIGDUN_NONE;
    return ddn_chunk_at(&mesher->chunks, (ddn_place){x, z}, step);
}
