#include "batches.h"

#include <string.h>

void ddn_empty_batches(ddn_batches *batches) {
    ddn_page *spare = batches->spare;
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        if (batches->last[material]) {
            batches->last[material]->next = spare;
            spare = batches->first[material];
        }
    }
    *batches = (ddn_batches){.spare = spare};
}

void ddn_free_batches(ddn_batches *batches, ddn_memory *memory) {
    ddn_empty_batches(batches);
    while (batches->spare) {
        ddn_page *page = batches->spare;
        batches->spare = page->next;
        ddn_release(memory, page, sizeof *page);
    }
}

ddn_page *ddn_turn_page(ddn_batches *batches, ddn_memory *memory, int32_t material) {
    if (batches->failed)
        return NULL;
    ddn_page *full = batches->last[material];
    batches->full_indices += full ? full->index_count : 0;
    ddn_page *page = batches->spare;
    if (page)
        batches->spare = page->next;
    else if (batches->full_indices <= DDN_MOST_INDICES)
        page = ddn_allocate(memory, sizeof *page);
    batches->failed = !page;
    if (!page)
        return NULL;
    page->next = NULL;
    page->vertex_count = page->index_count = 0;
    *(full ? &full->next : &batches->first[material]) = page;
    batches->last[material] = page;
    return page;
}

static void append(ddn_output *output, const ddn_page *page) {
    const size_t first = (size_t)output->positions.count / 3;
    const size_t count = (size_t)page->vertex_count;
    memcpy(output->positions.items + 3 * first, page->positions, count * sizeof *page->positions);
    memcpy(output->normals.items + 3 * first, page->normals, count * sizeof *page->normals);
    memcpy(output->uvs.items + 2 * first, page->uvs, count * sizeof *page->uvs);
    uint32_t *indices = output->indices.items + output->indices.count;
    const int32_t index_count = page->index_count;
    for (int32_t at = 0; at < index_count; at++)
        indices[at] = page->indices[at] + (uint32_t)first;
    output->positions.count += 3 * page->vertex_count;
    output->indices.count += index_count;
}

static bool make_room(const ddn_batches *batches, ddn_output *output) {
    int32_t vertices = 0;
    int32_t indices = 0;
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        for (const ddn_page *page = batches->first[material]; page; page = page->next) {
            vertices += page->vertex_count;
            indices += page->index_count;
        }
    }
    return indices <= DDN_MOST_INDICES &&
           DDN_RESERVE(output->memory, output->positions, 3 * vertices) &&
           DDN_RESERVE(output->memory, output->normals, 3 * vertices) &&
           DDN_RESERVE(output->memory, output->uvs, 2 * vertices) &&
           DDN_RESERVE(output->memory, output->indices, indices);
}

bool ddn_pour_batches(const ddn_batches *batches, ddn_output *output) {
    if (batches->failed || !make_room(batches, output))
        return false;
    for (int32_t material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        const int32_t first_index = output->indices.count;
        const int32_t first_vertex = output->positions.count / 3;
        for (const ddn_page *page = batches->first[material]; page; page = page->next)
            if (page->index_count > 0)
                append(output, page);
        if (output->indices.count > first_index)
            output->surfaces[output->surface_count++] =
                (digdun_surface){material, first_index, output->indices.count - first_index,
                                 first_vertex, output->positions.count / 3 - first_vertex};
    }
    return true;
}
