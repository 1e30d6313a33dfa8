/* What each field of digdun_glb_config changes. */
#include "image.h"
#include "scene.h"

#define SMALL BARE "dig.cells=60\ndressing.theme=building\n"
#define CONFIG(...) (&(digdun_glb_config){.struct_size = sizeof(digdun_glb_config), __VA_ARGS__})

static size_t count_of(const scene *made, const char *list) {
    return json_array_size(json_object_get(made->json, list));
}

static void assert_same_file(const digdun_glb_config *one, const void *other) {
    scene first = scene_from(SMALL, 1, one);
    scene second = scene_from(SMALL, 1, other);
    assert_int_equal(first.file.size, second.file.size);
    assert_memory_equal(first.file.text, second.file.text, first.file.size);
    free_scene(&first);
    free_scene(&second);
}

static void zero_is_the_default_whatever_the_size(void **state) {
    (void)state;
    assert_same_file(NULL, CONFIG(.no_collision = 0));
    const int32_t earlier[] = {12, 0, 1};
    const int32_t later[12] = {sizeof later, 0, 1};
    assert_same_file(CONFIG(.no_textures = 1), earlier);
    assert_same_file(CONFIG(.no_textures = 1), later);
}

static void collision_and_textures_can_be_left_out(void **state) {
    (void)state;
    scene solid = scene_from(SMALL, 1, CONFIG(.no_textures = 1));
    scene made = scene_from(SMALL, 1, CONFIG(.no_textures = 1, .no_collision = 1));
    assert_non_null(node_of(&solid, "collision", 0));
    assert_null(node_of(&made, "collision", 0));
    assert_int_equal(2 * count_of(&made, "meshes"), count_of(&solid, "meshes"));
    assert_int_equal(count_of(&made, "materials") + 1, count_of(&solid, "materials"));
    assert_int_equal(count_of(&made, "images") + count_of(&made, "textures"), 0);
    const json_t *floor = item_of(made.json, "materials", 0);
    assert_text(floor, "name", "floor");
    assert_null(
        json_object_get(json_object_get(floor, "pbrMetallicRoughness"), "baseColorTexture"));
    free_scene(&solid);
    free_scene(&made);
}

static void lights_and_the_glow_can_be_left_out(void **state) {
    (void)state;
    scene usual = scene_from("dig.cells=60", 1, CONFIG(.texture_size = 16));
    scene dark =
        scene_from("dig.cells=60", 1, CONFIG(.texture_size = 16, .no_lights = 1, .no_glow = 1));
    assert_non_null(json_object_get(item_of(usual.json, "materials", 0), "emissiveTexture"));
    assert_null(json_object_get(item_of(dark.json, "materials", 0), "emissiveFactor"));
    assert_int_equal(count_of(&dark, "nodes"), count_of(&usual, "nodes"));
    char *texts[] = {json_dumps(usual.json, 0), json_dumps(dark.json, 0)};
    assert_non_null(strstr(texts[0], "KHR_lights_punctual"));
    assert_null(strstr(texts[1], "KHR_lights_punctual"));
    free(texts[0]);
    free(texts[1]);
    free_scene(&usual);
    free_scene(&dark);
}

static void every_texture_has_the_size_given(void **state) {
    (void)state;
    scene made = scene_from(SMALL, 1, CONFIG(.texture_size = 32));
    assert_true(count_of(&made, "images") > 2);
    for (size_t i = 0; i < count_of(&made, "images"); i++) {
        const json_t *view =
            follow(&made, item_of(made.json, "images", (json_int_t)i), "bufferView", "bufferViews");
        const image texture = image_of(made.binary + number_of(view, "byteOffset"),
                                       (size_t)number_of(view, "byteLength"));
        assert_int_equal(texture.width, 32);
        free(texture.pixels);
    }
    free_scene(&made);
}

static void chunks_are_those_of_the_mesher(void **state) {
    (void)state;
    scene made = scene_from(BARE "dressing.theme=building\n", 1,
                            CONFIG(.no_textures = 1, .chunk_columns = 3, .chunk_steps = 1));
    digdun_mesh_config config = {
        .struct_size = sizeof config, .chunk_columns = 3, .chunk_steps = 1};
    digdun_mesher *mesher = NULL;
    assert_int_equal(digdun_mesher_create(made.dungeon, &config, &mesher, NULL), DIGDUN_OK);
    assert_non_null(node_of(&made, "chunk", digdun_chunk_count(mesher) - 1));
    assert_null(node_of(&made, "chunk", digdun_chunk_count(mesher)));
    digdun_mesher_destroy(mesher);
    free_scene(&made);
}

static void a_vast_chunk_is_not_measured_from_its_corner(void **state) {
    (void)state;
    scene made = scene_from(BARE "dressing.theme=building\ndig.max_rise=0\n" STRAIGHT, 1,
                            CONFIG(.no_textures = 1, .chunk_steps = DIGDUN_MAX_CHUNK_SIZE));
    assert_non_null(node_of(&made, "chunk", 0));
    assert_null(json_object_get(node_of(&made, "chunk", 0), "translation"));
    free_scene(&made);
}

static void a_bad_config_is_refused_before_anything_is_written(void **state) {
    (void)state;
    const int32_t later[9] = {sizeof later, [8] = 1};
    const struct {
        const void *config;
        const char *words;
    } cases[] = {{&(digdun_glb_config){0}, "struct_size"},
                 {&(digdun_glb_config){.struct_size = 7}, "struct_size"},
                 {&(digdun_glb_config){.struct_size = 1 << 20}, "struct_size"},
                 {later, "newer library"},
                 {CONFIG(.no_collision = 2), "no_collision"},
                 {CONFIG(.no_textures = -1), "no_textures"},
                 {CONFIG(.texture_size = 100), "texture_size 100"},
                 {CONFIG(.chunk_columns = -1), "chunk_columns"},
                 {CONFIG(.chunk_steps = INT32_MAX), "chunk_steps"}};
    digdun_dungeon *small = dungeon_from(SMALL, 1);
    for (int32_t i = 0; i < DDIO_COUNT(cases); i++) {
        capture file = {0};
        digdun_error error;
        assert_int_equal(digdun_write_glb(small, cases[i].config, capture_write, &file, &error),
                         cases[i].config == later ? DIGDUN_ERROR_UNSUPPORTED
                                                  : DIGDUN_ERROR_ARGUMENT);
        assert_contains(error.message, cases[i].words);
        assert_int_equal(file.size, 0);
    }
    digdun_dungeon_destroy(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zero_is_the_default_whatever_the_size),
        cmocka_unit_test(collision_and_textures_can_be_left_out),
        cmocka_unit_test(lights_and_the_glow_can_be_left_out),
        cmocka_unit_test(every_texture_has_the_size_given),
        cmocka_unit_test(chunks_are_those_of_the_mesher),
        cmocka_unit_test(a_vast_chunk_is_not_measured_from_its_corner),
        cmocka_unit_test(a_bad_config_is_refused_before_anything_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
