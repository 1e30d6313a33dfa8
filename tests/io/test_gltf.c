/* A glb file, read back, holds what the API gives. Other people's readers are in tests/exports. */
#include "image.h"
#include "scene.h"

#include <digdun/mesh.h>
#include <io/gltf/file_layout.h>
#include <math.h>

#define ODD_TAG "\xC3\xA9\"\\ %s$rigid"
#define EVERYTHING                                                                                 \
    "dig.cells=200\ngates.count=2\ndressing.theme=building\nleveling.max_slope_rise=0\n"           \
    "leveling.lift=rope\n[marker." ODD_TAG "]\ncount=2\n"

static void assert_accessor(const scene *made, const json_t *accessor, const void *expected,
                            int32_t count, size_t width, uint32_t base) {
    const json_t *view = follow(made, accessor, "bufferView", "bufferViews");
    const uint8_t *item = made->binary + number_of(view, "byteOffset") +
                          json_integer_value(json_object_get(accessor, "byteOffset"));
    int32_t stride = json_object_get(view, "byteStride") ? number_of(view, "byteStride") : 4;
    assert_int_equal(number_of(accessor, "count"), count);
    for (size_t i = 0; i < (size_t)count; i++, item += stride) {
        for (size_t part = 0; part < width; part++) {
            uint32_t word;
            memcpy(&word, (const uint8_t *)expected + (i * width + part) * 4, sizeof word);
            assert_int_equal(word_at(item + part * 4) + base, word);
        }
    }
}

static void assert_primitive(const scene *made, const json_t *primitive, const digdun_mesh *mesh,
                             digdun_surface surface) {
    const json_t *attributes = json_object_get(primitive, "attributes");
    const json_t *material = follow(made, primitive, "material", "materials");
    size_t first = (size_t)surface.first_vertex;
    assert_accessor(made, follow(made, primitive, "indices", "accessors"),
                    mesh->indices + surface.first_index, surface.index_count, 1, (uint32_t)first);
    assert_accessor(made, follow(made, attributes, "POSITION", "accessors"),
                    mesh->positions + first * 3, surface.vertex_count, 3, 0);
    if (mesh->normals) {
        assert_accessor(made, follow(made, attributes, "NORMAL", "accessors"),
                        mesh->normals + first * 3, surface.vertex_count, 3, 0);
        assert_accessor(made, follow(made, attributes, "TEXCOORD_0", "accessors"),
                        mesh->uvs + first * 2, surface.vertex_count, 2, 0);
        assert_string_equal(text(material, "name"), digdun_material_name(surface.material));
    } else {
        assert_string_equal(text(material, "alphaMode"), "BLEND");
        assert_true(number_in(json_object_get(material, "pbrMetallicRoughness"), "baseColorFactor",
                              3) == 0);
    }
}

static void assert_at(const json_t *node, const double *position) {
    assert_non_null(node);
    for (size_t axis = 0; axis < 3; axis++) {
        assert_true(fabs(number_in(node, "translation", axis) - position[axis]) < 1e-9);
    }
}

static void assert_meshes(const scene *made, int32_t local) {
    digdun_mesh_config config = {.struct_size = sizeof config, .local = local};
    digdun_mesher *mesher = NULL;
    assert_int_equal(digdun_mesher_create(made->dungeon, &config, &mesher, NULL), DIGDUN_OK);
    for (int32_t i = 0; i < 2 * digdun_chunk_count(mesher); i++) {
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        assert_int_equal(digdun_build_mesh(mesher, i % 2, i / 2, &mesh, NULL), DIGDUN_OK);
        const json_t *node = node_of(made, i % 2 ? "collision" : "chunk", i / 2);
        if (mesh.index_count == 0) {
            assert_null(node);
            continue;
        }
        digdun_chunk chunk = {0};
        digdun_copy_chunks(mesher, i / 2, local, &chunk, sizeof chunk);
        assert_at(node, chunk.origin);
        const json_t *primitives =
            json_object_get(follow(made, node, "mesh", "meshes"), "primitives");
        assert_int_equal(json_array_size(primitives), mesh.surfaces ? mesh.surface_count : 1);
        digdun_surface whole = {.index_count = mesh.index_count, .vertex_count = mesh.vertex_count};
        for (size_t n = 0; n < json_array_size(primitives); n++) {
            assert_primitive(made, json_array_get(primitives, n), &mesh,
                             mesh.surfaces ? mesh.surfaces[n] : whole);
        }
    }
    digdun_mesher_destroy(mesher);
}

static void every_triangle_is_there(void **state) {
    assert_meshes(*state, 0);
}

static void a_material_has_its_own_texture(void **state) {
    const scene *made = *state;
    const json_t *materials = json_object_get(made->json, "materials");
    assert_true(json_array_size(materials) > 5);
    for (size_t i = 0; i + 1 < json_array_size(materials); i++) {
        const json_t *material = json_array_get(materials, i);
        int32_t kind = 0;
        while (strcmp(digdun_material_name(kind), text(material, "name")) != 0) {
            kind++;
        }
        assert_int_not_equal(kind, DIGDUN_MATERIAL_FACADE);
        const json_t *slot =
            json_object_get(json_object_get(material, "pbrMetallicRoughness"), "baseColorTexture");
        const json_t *source =
            follow(made, follow(made, slot, "index", "textures"), "source", "images");
        const json_t *view = follow(made, source, "bufferView", "bufferViews");
        const image stored = image_of(made->binary + number_of(view, "byteOffset"),
                                      (size_t)number_of(view, "byteLength"));
        const int32_t size = stored.width;
        uint8_t *painted = calloc((size_t)size * (size_t)size, 4);
        digdun_paint_texture(DIGDUN_THEME_BUILDING, kind, size, painted,
                             (size_t)size * (size_t)size * 4, NULL);
        assert_memory_equal(stored.pixels, painted, (size_t)size * (size_t)size * 4);
        free(painted);
        free(stored.pixels);
    }
}

/* Where the node's rotation about Y takes -Z. */
static void assert_faces(const json_t *node, int32_t side) {
    double angle = 2 * atan2(number_in(node, "rotation", 1), number_in(node, "rotation", 3));
    assert_true(fabs(-sin(angle) - ddio_side_x(side)) + fabs(-cos(angle) - ddio_side_z(side)) <
                1e-9);
}

static void assert_in_cell(const scene *made, const char *kind, int32_t index, int32_t cell) {
    double middle[3];
    digdun_cell_middle(made->dungeon, cell, middle);
    assert_at(node_of(made, kind, index), middle);
    assert_int_equal(number_of(json_object_get(node_of(made, kind, index), "extras"), "cell"),
                     cell);
}

static void the_route_and_its_gates_are_nodes(void **state) {
    const scene *made = *state;
    assert_in_cell(made, "start", 0, ddio_start(made->dungeon, 0).cell);
    assert_faces(node_of(made, "start", 0), ddio_start(made->dungeon, 0).facing);
    assert_in_cell(made, "goal", 0, ddio_goal(made->dungeon, 0).cell);
    for (int32_t i = 0; i < digdun_route_count(made->dungeon); i++) {
        assert_in_cell(made, "waypoint", i, ddio_route_cell(made->dungeon, i));
    }
    assert_null(node_of(made, "waypoint", digdun_route_count(made->dungeon)));
    for (int32_t i = 0; i < 2; i++) {
        digdun_gate gate = ddio_gate(made->dungeon, i);
        digdun_cell from = ddio_cell(made->dungeon, gate.from);
        digdun_cell to = ddio_cell(made->dungeon, gate.to);
        assert_at(node_of(made, "gate", i), (double[]){(from.x + to.x + 1) * 2.5, from.floor * 1.75,
                                                       (from.z + to.z + 1) * 2.5});
        assert_faces(node_of(made, "gate", i), gate.side);
        assert_in_cell(made, "key", i, gate.key);
    }
}

static void lifts_say_where_they_lead(void **state) {
    const scene *made = *state;
    int32_t count = ddio_stats(made->dungeon).lifts;
    assert_true(count > 0);
    assert_null(node_of(made, "lift", count));
    for (int32_t i = 0; i < count; i++) {
        const json_t *node = node_of(made, "lift", i);
        const json_t *extras = json_object_get(node, "extras");
        digdun_cell from = ddio_cell(made->dungeon, number_of(extras, "from"));
        digdun_cell to = ddio_cell(made->dungeon, number_of(extras, "to"));
        assert_string_equal(text(extras, "via"), "rope");
        assert_at(node, (double[]){(from.x + to.x + 1) * 2.5, from.floor * 1.75,
                                   (from.z + to.z + 1) * 2.5});
        assert_true(json_real_value(json_object_get(extras, "height")) ==
                    (to.floor - from.floor) * 1.75);
        const json_t *landing = node_of(made, "landing", i);
        assert_at(landing, (double[]){(from.x + to.x + 1) * 2.5, to.floor * 1.75,
                                      (from.z + to.z + 1) * 2.5});
        int32_t cell = number_of(json_object_get(landing, "extras"), "cell");
        assert_int_equal(cell, number_of(extras, "to"));
        for (int32_t side = 0; side < 4; side++) {
            if (from.links[side] == cell) {
                assert_faces(landing, side);
            }
        }
    }
}

static void markers_keep_their_tags_and_lights(void **state) {
    const scene *made = *state;
    const json_t *lights = json_object_get(
        json_object_get(json_object_get(made->json, "extensions"), "KHR_lights_punctual"),
        "lights");
    int32_t lit = 0;
    int32_t odd = 0;
    for (int32_t i = 0; i < digdun_marker_count(made->dungeon); i++) {
        digdun_marker marker = ddio_marker(made->dungeon, i);
        const int64_t *mm = marker.position_mm;
        const json_t *node = node_of(made, ddio_marker_kind_name(marker.kind), i);
        assert_at(node,
                  (double[]){(double)mm[0] / 1000, (double)mm[1] / 1000, (double)mm[2] / 1000});
        assert_faces(node, marker.facing);
        assert_string_equal(text(json_object_get(node, "extras"), "tag"), marker.tag);
        if (strcmp(marker.tag, ODD_TAG) == 0) {
            assert_contains(text(node, "name"), "custom_\xC3\xA9\"\\ %s_rigid_n");
            odd++;
        }
        if (marker.kind == DIGDUN_MARKER_LIGHT) {
            const json_t *use =
                json_object_get(json_object_get(node, "extensions"), "KHR_lights_punctual");
            assert_int_equal(number_of(use, "light"), lit);
            const json_t *light = json_array_get(lights, (size_t)lit++);
            assert_int_equal(lround(json_real_value(json_object_get(light, "range")) * 1000),
                             marker.range_mm);
            /* sRGB is close to a power of 2.2. */
            assert_true(
                fabs(number_in(light, "color", 2) - pow((marker.color & 255) / 255.0, 2.2)) < 0.01);
        }
    }
    assert_int_equal(odd, 2);
    assert_true(lit > 0);
    assert_int_equal(json_array_size(lights), lit);
}

static void names_are_unique_and_the_root_names_the_dungeon(void **state) {
    const scene *made = *state;
    const json_t *nodes = json_object_get(made->json, "nodes");
    json_t *seen = json_object();
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_object_set_new(seen, text(json_array_get(nodes, i), "name"), json_null());
    }
    assert_int_equal(json_object_size(seen), json_array_size(nodes));
    const json_t *extras = json_object_get(json_array_get(nodes, 0), "extras");
    json_t *hash_name = json_sprintf("hash_%s", text(extras, "hash"));
    assert_non_null(json_object_get(seen, json_string_value(hash_name)));
    assert_non_null(json_object_get(seen, "seed_18446744073709551615"));
    json_decref(hash_name);
    json_decref(seen);
    assert_string_equal(text(extras, "seed"), "18446744073709551615");
    assert_int_equal(strtoull(text(extras, "hash"), NULL, 16), digdun_hash(made->dungeon));
    assert_int_equal(number_of(extras, "cell_mm"), 5000);
}

static void a_far_flung_dungeon_is_measured_from_its_chunks(void **state) {
    (void)state;
    scene made = scene_from(
        BARE "dressing.theme=building\ndig.max_rise=0\n" STRAIGHT, 1,
        &(digdun_glb_config){.struct_size = sizeof(digdun_glb_config), .no_textures = 1});
    assert_meshes(&made, 1);
    assert_null(json_object_get(made.json, "extensions"));
    free_scene(&made);
}

static int32_t refuse(void *calls, const void *bytes, size_t size) {
    (void)bytes;
    return size > 0 && ++*(int32_t *)calls == 3;
}

static void failures_are_reported(void **state) {
    const scene *made = *state;
    int32_t calls = 0;
    assert_int_equal(digdun_write_glb(NULL, NULL, refuse, &calls, NULL), DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_write_glb(made->dungeon, NULL, NULL, NULL, NULL),
                     DIGDUN_ERROR_ARGUMENT);
    assert_int_equal(digdun_write_glb(made->dungeon, NULL, refuse, &calls, NULL), DIGDUN_ERROR_IO);
    assert_int_equal(calls, 3);
    assert_int_equal(ddio_check_glb_size(UINT32_MAX, NULL), DIGDUN_OK);
    assert_int_equal(ddio_check_glb_size(UINT32_MAX + 1ull, NULL), DIGDUN_ERROR_UNSUPPORTED);
}

static int write_shared_scene(void **state) {
    static scene shared;
    shared = scene_from(EVERYTHING, UINT64_MAX, NULL);
    *state = &shared;
    return 0;
}

static int free_shared_scene(void **state) {
    free_scene(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_triangle_is_there),
        cmocka_unit_test(a_material_has_its_own_texture),
        cmocka_unit_test(the_route_and_its_gates_are_nodes),
        cmocka_unit_test(lifts_say_where_they_lead),
        cmocka_unit_test(markers_keep_their_tags_and_lights),
        cmocka_unit_test(names_are_unique_and_the_root_names_the_dungeon),
        cmocka_unit_test(a_far_flung_dungeon_is_measured_from_its_chunks),
        cmocka_unit_test(failures_are_reported),
    };
    return cmocka_run_group_tests(tests, write_shared_scene, free_shared_scene);
}
