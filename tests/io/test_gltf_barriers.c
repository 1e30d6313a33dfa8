/* Each barrier is a node whose child is its leaf, and lava glows. */
#include "world.h" /* first, or the core's parameters would shadow the globals below */

#include "scene.h"

#include <math.h>

#define DOORS "[doors]\npercent=100\nsecret_percent=50\n[loops]\ncount=12\n"

static const digdun_glb_config small = {.struct_size = sizeof small, .texture_size = 16};

static void assert_same_triangles(const scene *made, const json_t *leaf, const digdun_mesh *mesh) {
    const json_t *primitives = json_object_get(follow(made, leaf, "mesh", "meshes"), "primitives");
    assert_int_equal(json_array_size(primitives), mesh->surface_count);
    for (int32_t i = 0; i < mesh->surface_count; i++) {
        const json_t *primitive = json_array_get(primitives, (size_t)i);
        const digdun_surface run = mesh->surfaces[i];
        assert_text(follow(made, primitive, "material", "materials"), "name",
                    digdun_material_name(run.material));
        const json_t *accessor =
            follow(made, json_object_get(primitive, "attributes"), "POSITION", "accessors");
        const json_t *view = follow(made, accessor, "bufferView", "bufferViews");
        assert_int_equal(number_of(accessor, "count"), run.vertex_count);
        for (size_t at = 0; at < (size_t)run.vertex_count; at++) {
            assert_memory_equal(made->binary + number_of(view, "byteOffset") +
                                    at * (size_t)number_of(view, "byteStride"),
                                mesh->positions + 3 * ((size_t)run.first_vertex + at),
                                3 * sizeof(float));
        }
    }
}

static void assert_barrier(const scene *made, digdun_mesher *mesher, int32_t index,
                           digdun_barrier barrier) {
    const json_t *node = node_of(made, "barrier", index);
    const json_t *extras = json_object_get(node, "extras");
    assert_text(extras, "type", ddio_barrier_kind_name(barrier.kind));
    assert_text(extras, "facing", ddio_side_name(barrier.side));
    assert_int_equal(number_of(extras, "from"), barrier.from);
    assert_int_equal(number_of(extras, "to"), barrier.to);
    if (barrier.kind == DIGDUN_BARRIER_ONE_WAY) {
        assert_null(json_object_get(node, "children"));
        assert_null(node_of(made, "leaf", index));
        return;
    }
    const json_t *leaf =
        item_of(made->json, "nodes", json_integer_value(item_of(node, "children", 0)));
    assert_ptr_equal(leaf, node_of(made, "leaf", index));

    digdun_mesh mesh = {.struct_size = sizeof mesh};
    double origin[3];
    assert_int_equal(digdun_build_leaf(mesher, index, &mesh, origin, NULL), DIGDUN_OK);
    assert_same_triangles(made, leaf, &mesh);
    double angle = 2 * atan2(number_in(node, "rotation", 1), number_in(node, "rotation", 3));
    double right = number_in(leaf, "translation", 0);
    const double offset[3] = {right * cos(angle), 0, -right * sin(angle)};
    for (size_t axis = 0; axis < 3; axis++) {
        assert_true(fabs(number_in(node, "translation", axis) + offset[axis] - origin[axis]) <
                    0.001);
    }
}

static void each_barrier_but_a_one_way_has_its_leaf(void **state) {
    (void)state;
    static const char *const configs[] = {
        DOORS, "dressing.theme=building\nleveling.lift=elevator\nleveling.terrace=off\n" DOORS,
        "dressing.theme=street\n" DOORS};
    int32_t kinds[3] = {0};
    for (int32_t i = 0; i < DDIO_COUNT(configs); i++) {
        digdun_dungeon *level = dungeon_from(configs[i], 1 + (uint64_t)i);
        add_one_way_barriers(level);
        scene made = scene_of(level, &small);
        digdun_mesher *mesher = NULL;
        assert_int_equal(digdun_mesher_create(made.dungeon, NULL, &mesher, NULL), DIGDUN_OK);
        assert_true((node_of(&made, "platform", 0) != NULL) == (i == 1));
        digdun_barrier barrier;
        for (int32_t n = 0; digdun_copy_barriers(made.dungeon, n, 1, &barrier, sizeof barrier);
             n++) {
            assert_barrier(&made, mesher, n, barrier);
            kinds[barrier.kind]++;
        }
        assert_null(node_of(&made, "barrier", digdun_barrier_count(made.dungeon)));
        digdun_mesher_destroy(mesher);
        free_scene(&made);
    }
    assert_true(kinds[DIGDUN_BARRIER_DOOR] > 0 && kinds[DIGDUN_BARRIER_SECRET] > 0 &&
                kinds[DIGDUN_BARRIER_ONE_WAY] > 0);
}

static void only_lava_glows_brightly(void **state) {
    (void)state;
    scene made = scene_from("[pools]\ncount=6\nkinds=lava\n", 1, &small);
    const json_t *materials = json_object_get(made.json, "materials");
    int32_t glowing = 0;
    for (size_t i = 0; i < json_array_size(materials); i++) {
        const json_t *material = json_array_get(materials, i);
        const json_t *glow = json_object_get(material, "emissiveTexture");
        if (glow && number_in(material, "emissiveFactor", 0) > 0.5) {
            assert_text(material, "name", "lava");
            assert_text(follow(&made, follow(&made, glow, "index", "textures"), "source", "images"),
                        "name", "lava");
            glowing++;
        }
    }
    assert_int_equal(glowing, 1);
    free_scene(&made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_barrier_but_a_one_way_has_its_leaf),
        cmocka_unit_test(only_lava_glows_brightly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
