#include "visible.h"

#include "../pools.h"
#include "lattice.h"

static void add_span(digdun_mesher *mesher, const ddn_span *span) {
    ddn_add_shell(mesher, span);
    if (span->traits & DDN_SPAN_OPEN_SKY)
        ddn_add_houses(mesher, span);
    if (mesher->dungeon->settings.leveling.slope == DIGDUN_VIA_STAIRS && !ddn_span_is_level(span))
        ddn_add_stairs(mesher, span);
    if (span->traits & (DDN_SPAN_PILLAR | DDN_SPAN_FOUNTAIN))
        ddn_add_prop(mesher, span);
    if (ddn_ground_of_span(mesher->dungeon, span) == DIGDUN_GROUND_BRIDGE)
        ddn_add_bridge(mesher, span);
    ddn_add_lifts(mesher, span);
    if (span->fixtures >> DDN_HAS_BARRIER & 1)
        ddn_add_frames(mesher, span);
}

bool ddn_build_visible(digdun_mesher *mesher, ddn_chunk_range range) {
    const ddn_chunks *chunks = &mesher->chunks;
    if (!ddn_prepare_lattice(mesher))
        return false;
    ddn_faces_begin(&mesher->faces, &mesher->output);
    for (int32_t chunk = range.first; chunk < range.end && !mesher->faces.batches.failed; chunk++) {
        ddn_faces_near(&mesher->faces, ddn_chunk_origin(chunks, chunk));
        const int32_t end = ddn_first_member(chunks, chunk + 1);
        for (int32_t at = ddn_first_member(chunks, chunk); at < end; at++)
            add_span(mesher, &mesher->air.spans.items[chunks->members.items[at]]);
    }
    return ddn_pour_batches(&mesher->faces.batches, &mesher->output);
}
