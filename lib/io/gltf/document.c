/* Everything but the nodes. Each primitive has two buffer views and an accessor for its indices and
 * each attribute, so all numbering follows from the layout's. The images' views come last. */
#include "document.h"

#include "nodes.h"

#include <math.h>

enum {
    GL_FLOAT = 5126,
    GL_UNSIGNED_INT = 5125,
    GL_ARRAY_BUFFER = 34962,
    GL_INDEX_BUFFER = 34963
};
enum {
    GL_LINEAR = 9729,
    GL_LINEAR_MIPMAP_LINEAR = 9987,
    GL_REPEAT = 10497
};

/* The order of a primitive's accessors. One for collision has only the first two. */
enum {
    INDICES,
    POSITION,
    NORMAL,
    TEXCOORD,
    VISIBLE_ACCESSORS,
    COLLISION_ACCESSORS = NORMAL
};

static int32_t visible_count(const ddio_file_layout *layout) {
    return layout->primitives[DIGDUN_MESH_VISIBLE].count;
}

static int32_t primitive_count(const ddio_file_layout *layout) {
    return visible_count(layout) + layout->primitives[DIGDUN_MESH_COLLISION].count;
}

/* In this file primitives of both kinds are numbered together, the visible ones first. */
static int32_t kind_of(const ddio_file_layout *layout, int32_t number) {
    return number < visible_count(layout) ? DIGDUN_MESH_VISIBLE : DIGDUN_MESH_COLLISION;
}

static const ddio_primitive *numbered(const ddio_file_layout *layout, int32_t number) {
    int32_t kind = kind_of(layout, number);
    return ddio_primitive_at(layout, kind,
                             kind == DIGDUN_MESH_VISIBLE ? number : number - visible_count(layout));
}

static int32_t first_accessor(const ddio_file_layout *layout, int32_t number) {
    int32_t visible = number < visible_count(layout) ? number : visible_count(layout);
    return visible * VISIBLE_ACCESSORS + (number - visible) * COLLISION_ACCESSORS;
}

static json_t *view_record(const ddio_file_layout *layout, int32_t index) {
    int32_t number = index / 2;
    if (number >= primitive_count(layout)) {
        const ddio_image *image = &layout->images[index - 2 * primitive_count(layout)];
        return json_pack("{si sI sI}", "buffer", 0, "byteOffset", (json_int_t)image->offset,
                         "byteLength", (json_int_t)image->png.size);
    }
    const ddio_primitive *primitive = numbered(layout, number);
    int32_t stride = ddio_stride(kind_of(layout, number));
    json_int_t offset = (json_int_t)primitive->offset;
    json_int_t vertices = (json_int_t)primitive->surface.vertex_count * stride;
    if (index % 2 == 0) {
        return json_pack("{si sI sI si si}", "buffer", 0, "byteOffset", offset, "byteLength",
                         vertices, "byteStride", stride, "target", GL_ARRAY_BUFFER);
    }
    return json_pack("{si sI sI si}", "buffer", 0, "byteOffset", offset + vertices, "byteLength",
                     (json_int_t)primitive->surface.index_count * DDIO_INDEX_SIZE, "target",
                     GL_INDEX_BUFFER);
}

static json_t *triple(const float *values) {
    return json_pack("[fff]", (double)values[0], (double)values[1], (double)values[2]);
}

static json_t *accessor_record(const ddio_file_layout *layout, int32_t index) {
    int32_t past_visible = index - visible_count(layout) * VISIBLE_ACCESSORS;
    int32_t number = past_visible < 0 ? index / VISIBLE_ACCESSORS
                                      : visible_count(layout) + past_visible / COLLISION_ACCESSORS;
    int32_t role = index - first_accessor(layout, number);
    const ddio_primitive *primitive = numbered(layout, number);
    if (role == INDICES) {
        return json_pack("{si si si ss}", "bufferView", 2 * number + 1, "componentType",
                         GL_UNSIGNED_INT, "count", primitive->surface.index_count, "type",
                         "SCALAR");
    }
    json_t *accessor = json_pack("{si si si si ss}", "bufferView", 2 * number, "byteOffset",
                                 (role - POSITION) * 3 * (int32_t)sizeof(float), "componentType",
                                 GL_FLOAT, "count", primitive->surface.vertex_count, "type",
                                 role == TEXCOORD ? "VEC2" : "VEC3");
    if (role == POSITION) {
        accessor = ddio_with_member(accessor, "min", triple(primitive->lowest));
        accessor = ddio_with_member(accessor, "max", triple(primitive->highest));
    }
    return accessor;
}

static json_t *primitive_record(const ddio_file_layout *layout, int32_t number) {
    int32_t first = first_accessor(layout, number);
    json_t *attributes = json_pack("{si}", "POSITION", first + POSITION);
    if (kind_of(layout, number) == DIGDUN_MESH_VISIBLE) {
        attributes = ddio_with_member(attributes, "NORMAL", json_integer(first + NORMAL));
        attributes = ddio_with_member(attributes, "TEXCOORD_0", json_integer(first + TEXCOORD));
    }
    /* Collision matches no image, and so gets the material that follows theirs. */
    int32_t material = 0;
    while (material < layout->material_count &&
           layout->images[material].material != numbered(layout, number)->surface.material) {
        material++;
    }
    return json_pack("{so si si}", "attributes", attributes, "indices", first + INDICES, "material",
                     material);
}

static json_t *mesh_record(const ddio_file_layout *layout, int32_t index) {
    bool visible = index < ddio_first_mesh(layout, DIGDUN_MESH_COLLISION);
    int32_t kind = visible ? DIGDUN_MESH_VISIBLE : DIGDUN_MESH_COLLISION;
    const ddio_part *part = ddio_part_at(layout, kind, index - ddio_first_mesh(layout, kind));
    int32_t first = part->first_primitive + (visible ? 0 : visible_count(layout));
    json_t *primitives = json_array();
    for (int32_t i = 0; i < part->primitive_count; i++) {
        primitives = ddio_with_item(primitives, primitive_record(layout, first + i));
    }
    const char *prefix = part->source == DDIO_LEAF ? "leaf" : visible ? "visible" : "collision";
    json_t *name = part->source == DDIO_PLATFORM ? json_string("platform_mesh")
                                                 : json_sprintf("%s_mesh_%d", prefix, part->number);
    return json_pack("{so so}", "name", name, "primitives", primitives);
}

/* Engines disagree by a factor of hundreds about the lights, and no daylight comes in. So surfaces
 * give enough light of their own to be read. Plain white needs less than a texture does. */
static double glow_of(const digdun_glb_config *config, int32_t material) {
    if (material == DIGDUN_MATERIAL_LAVA && !config->no_textures) {
        return 1;
    }
    return config->no_glow ? 0 : config->no_textures ? 0.0625 : 0.25;
}

static json_t *material_record(const ddio_file_layout *layout, int32_t index) {
    if (index == layout->material_count) {
        /* Blended, since Blender's EEVEE draws a masked surface as streaks on the floor under it.
         */
        return json_pack("{ss ss s{s[iiii] si}}", "name", "invisible", "alphaMode", "BLEND",
                         "pbrMetallicRoughness", "baseColorFactor", 1, 1, 1, 0, "metallicFactor",
                         0);
    }
    int32_t material = layout->images[index].material;
    bool iron = material == DIGDUN_MATERIAL_ELEVATOR;
    bool water = material == DIGDUN_MATERIAL_WATER || material == DIGDUN_MATERIAL_SHALLOWS ||
                 material == DIGDUN_MATERIAL_DEEP;
    double roughness = water ? 0.125 : iron ? 0.625 : 0.875;
    json_t *look = layout->config.no_textures
                       ? json_object()
                       : json_pack("{s{si}}", "baseColorTexture", "index", index);
    look = ddio_with_member(look, "metallicFactor", json_real(iron ? 0.5 : 0.0));
    look = ddio_with_member(look, "roughnessFactor", json_real(roughness));
    json_t *record =
        json_pack("{ss so}", "name", digdun_material_name(material), "pbrMetallicRoughness", look);
    const double glow = glow_of(&layout->config, material);
    if (glow > 0 && !layout->config.no_textures) {
        record = ddio_with_member(record, "emissiveTexture", json_pack("{si}", "index", index));
    }
    if (glow > 0) {
        record = ddio_with_member(record, "emissiveFactor", json_pack("[fff]", glow, glow, glow));
    }
    return record;
}

static json_t *texture_record(const ddio_file_layout *layout, int32_t index) {
    (void)layout;
    return json_pack("{si si}", "sampler", 0, "source", index);
}

static json_t *image_record(const ddio_file_layout *layout, int32_t index) {
    return json_pack("{ss ss si}", "name", digdun_material_name(layout->images[index].material),
                     "mimeType", "image/png", "bufferView", 2 * primitive_count(layout) + index);
}

static double linear_from_srgb(uint32_t byte) {
    double level = (byte & 255) / 255.0;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static json_t *light_record(const ddio_file_layout *layout, int32_t index) {
    const int32_t *markers = layout->lights.items;
    digdun_marker marker = ddio_marker(layout->dungeon, markers[index]);
    double range = marker.range_mm / 1000.0;
    /* One lux at half its range, so that a dungeon is as bright at any scale. */
    json_t *light =
        json_pack("{ss s[fff] sf}", "type", "point", "color", linear_from_srgb(marker.color >> 16),
                  linear_from_srgb(marker.color >> 8), linear_from_srgb(marker.color), "intensity",
                  range * range / 4);
    return range > 0 ? ddio_with_member(light, "range", json_real(range)) : light;
}

static void put_list(ddio_stream *stream, const char *key, const ddio_file_layout *layout,
                     int32_t count, ddio_gltf_record *record) {
    ddio_put_value(stream, ",", json_string(key));
    ddio_put_records(stream, ":[", layout, count, record);
    ddio_put(stream, "]");
}

void ddio_put_document(ddio_stream *stream, const ddio_file_layout *layout) {
    int32_t primitives = primitive_count(layout);
    ddio_put_contents(stream, "{",
                      json_pack("{s{ss ss}}", "asset", "version", "2.0", "generator", "libdigdun"));
    ddio_put_nodes(stream, layout);
    put_list(stream, "meshes", layout,
             layout->parts[DIGDUN_MESH_VISIBLE].count + layout->parts[DIGDUN_MESH_COLLISION].count,
             mesh_record);
    put_list(stream, "materials", layout, layout->material_count + !layout->config.no_collision,
             material_record);
    if (!layout->config.no_textures) {
        put_list(stream, "textures", layout, layout->material_count, texture_record);
        put_list(stream, "images", layout, layout->material_count, image_record);
        ddio_put_member(stream, "samplers",
                        json_pack("[{si si si si}]", "magFilter", GL_LINEAR, "minFilter",
                                  GL_LINEAR_MIPMAP_LINEAR, "wrapS", GL_REPEAT, "wrapT", GL_REPEAT));
    }
    put_list(stream, "accessors", layout, first_accessor(layout, primitives), accessor_record);
    put_list(stream, "bufferViews", layout, 2 * primitives + ddio_image_count(layout), view_record);
    ddio_put_member(stream, "buffers",
                    json_pack("[{sI}]", "byteLength", (json_int_t)layout->binary_size));
    /* The format forbids empty lists. */
    if (layout->lights.count > 0) {
        ddio_put_member(stream, "extensionsUsed", json_pack("[s]", DDIO_LIGHTS_EXTENSION));
        ddio_put_records(stream, ",\"extensions\":{\"" DDIO_LIGHTS_EXTENSION "\":{\"lights\":[",
                         layout, layout->lights.count, light_record);
        ddio_put(stream, "]}}");
    }
    ddio_put(stream, "}");
}
