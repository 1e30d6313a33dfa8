/* The public functions that read and change a generator's ways and nodes. */
#include "../base/sized.h"
#include "../options/ways_option.h"
#include "handle.h"

digdun_status digdun_add_way(digdun_generator *generator, const char *from, int32_t kind,
                             const char *to, const char *keys, digdun_error *error) {
    if (!generator || !from || !to)
        return ddn_fail_null(error, "the generator or a room");
    return ddn_add_way(&generator->settings.ways, &generator->memory, ddn_text_of(from), kind,
                       ddn_text_of(to), ddn_text_of(keys ? keys : ""), error);
}

digdun_status digdun_add_node(digdun_generator *generator, const digdun_node *node,
                              digdun_error *error) {
    if (!generator)
        return ddn_fail_null(error, "the generator");
    digdun_node own = {.struct_size = sizeof own};
    DDN_TRY(ddn_read_sized(&own, sizeof own, node, error));
    return ddn_add_node(&generator->settings.nodes, &generator->memory, &own, error);
}

void digdun_remove_nodes(digdun_generator *generator) {
    if (generator)
        ddn_nodes_free(&generator->settings.nodes, &generator->memory);
}

int32_t digdun_node_count(const digdun_generator *generator) {
    return generator ? generator->settings.nodes.count : 0;
}

digdun_status digdun_get_node(const digdun_generator *generator, int32_t index, digdun_node *node) {
    if (index < 0 || index >= digdun_node_count(generator))
        return DIGDUN_ERROR_ARGUMENT;
    const ddn_graph_node *kept = &generator->settings.nodes.items[index];
    const bool has_floor = kept->floor != DDN_AUTO_FLOOR;
    const digdun_node own = {.role = kept->role,
                             .min_size = kept->min_size,
                             .max_size = kept->max_size,
                             .shapes = kept->shapes,
                             .has_floor = has_floor,
                             .floor = has_floor ? kept->floor : 0,
                             .name = ddn_node_name(kept),
                             .key = ddn_kept(&kept->keys),
                             .unit = ddn_kept(&kept->units)};
    return ddn_write_sized(node, &own, sizeof own);
}
