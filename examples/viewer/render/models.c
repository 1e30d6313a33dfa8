#include "models.h"

#include "../memory.h"

typedef enum shape {
    BOX,
    BALL,
    SPIKE,
    GEM,
    SHAPE_COUNT
} shape;

enum {
    ACCENT = 0,
    WOOD = 0x7A5232,
    IRON = 0x4A4C55,
    GOLD = 0xFFC83C,
    STONE = 0x9A968E,
    BONE = 0xE6DCC0
};

typedef struct part {
    model model;
    shape shape;
    vec3s middle, size;
    uint32_t color;
    float glow;
    bool paired; /* with its mirror image */
} part;

/* clang-format off */
static const part parts[] = {
    {MODEL_DRAUGHT, BALL, {{0, 0.55F, 0}}, {{0.36F, 0.36F, 0.36F}}, 0xF03048, 1.2F, false},
    {MODEL_DRAUGHT, BOX, {{0, 0.77F, 0}}, {{0.09F, 0.16F, 0.09F}}, BONE, 0, false},
    {MODEL_CHEST, BOX, {{0, 0.28F, 0}}, {{1.1F, 0.56F, 0.7F}}, WOOD, 0, false},
    {MODEL_CHEST, BOX, {{0.38F, 0.29F, 0}}, {{0.1F, 0.6F, 0.74F}}, GOLD, 0.2F, true},
    {MODEL_CHEST, BALL, {{0, 0.55F, 0}}, {{0.95F, 0.4F, 0.6F}}, GOLD, 0.7F, false},
    {MODEL_IDOL, SPIKE, {{0, 1.1F, 0}}, {{0.6F, 0.7F, 0.6F}}, GOLD, 0.6F, false},
    {MODEL_IDOL, BALL, {{0, 1.5F, 0}}, {{0.32F, 0.32F, 0.32F}}, GOLD, 0.6F, false},
    {MODEL_IDOL, GEM, {{0.3F, 1.3F, 0}}, {{0.55F, 0.25F, 0.08F}}, GOLD, 0.6F, true},
    {MODEL_KEY, GEM, {{0, 1.4F, 0}}, {{0.4F, 0.4F, 0.1F}}, ACCENT, 1.2F, false},
    {MODEL_KEY, BOX, {{0, 1.0F, 0}}, {{0.07F, 0.6F, 0.07F}}, ACCENT, 1.2F, false},
    {MODEL_KEY, BOX, {{0.1F, 0.8F, 0}}, {{0.2F, 0.16F, 0.05F}}, ACCENT, 1.2F, false},
    {MODEL_MONSTER, BALL, {{0, 0.95F, 0.05F}}, {{1.0F, 1.1F, 0.8F}}, ACCENT, 0, false},
    {MODEL_MONSTER, BALL, {{0, 1.5F, -0.22F}}, {{0.6F, 0.52F, 0.58F}}, ACCENT, 0, false},
    {MODEL_MONSTER, BALL, {{0.56F, 0.9F, -0.15F}}, {{0.3F, 0.95F, 0.34F}}, ACCENT, 0, true},
    {MODEL_MONSTER, BALL, {{0.26F, 0.28F, 0}}, {{0.34F, 0.66F, 0.42F}}, ACCENT, 0, true},
    {MODEL_MONSTER, SPIKE, {{0.22F, 1.86F, -0.2F}}, {{0.16F, 0.42F, 0.16F}}, BONE, 0, true},
    {MODEL_MONSTER, SPIKE, {{0.1F, 1.4F, -0.5F}}, {{0.07F, 0.16F, 0.07F}}, BONE, 0, true},
    {MODEL_MONSTER, GEM, {{0.13F, 1.57F, -0.48F}}, {{0.16F, 0.09F, 0.08F}}, 0xFF5020, 8, true},
    {MODEL_SIGN, GEM, {{0, 0.7F, 0}}, {{0.4F, 0.7F, 0.4F}}, 0xC070FF, 1, false},
    {MODEL_TORCH, BOX, {{0, -0.45F, 0.22F}}, {{0.07F, 0.07F, 0.5F}}, IRON, 0, false},
    {MODEL_TORCH, BOX, {{0, -0.42F, 0}}, {{0.08F, 0.55F, 0.08F}}, WOOD, 0.4F, false},
    {MODEL_TORCH, GEM, {{0, -0.16F, 0}}, {{0.24F, 0.2F, 0.24F}}, IRON, 0, false},
    {MODEL_TORCH, GEM, {{0, 0.04F, 0}}, {{0.2F, 0.46F, 0.2F}}, ACCENT, 9, false},
    {MODEL_LAMP, BOX, {{0, 0.7F, 0}}, {{0.04F, 1.1F, 0.04F}}, IRON, 0, false},
    {MODEL_LAMP, SPIKE, {{0, 0.22F, 0}}, {{0.55F, 0.2F, 0.55F}}, IRON, 0, false},
    {MODEL_LAMP, BALL, {{0, 0, 0}}, {{0.3F, 0.34F, 0.3F}}, ACCENT, 9, false},
    {MODEL_BRAZIER, SPIKE, {{0, -0.8F, 0}}, {{0.4F, 1.0F, 0.4F}}, IRON, 0, false},
    {MODEL_BRAZIER, BALL, {{0, -0.3F, 0}}, {{0.66F, 0.24F, 0.66F}}, IRON, 0, false},
    {MODEL_BRAZIER, GEM, {{0, -0.05F, 0}}, {{0.36F, 0.66F, 0.36F}}, ACCENT, 9, false},
    {MODEL_CRYSTAL, GEM, {{0, 0, 0}}, {{0.8F, 2.0F, 0.8F}}, ACCENT, 1.2F, false},
    {MODEL_CRYSTAL, GEM, {{0.75F, -0.2F, 0}}, {{0.35F, 0.9F, 0.35F}}, ACCENT, 1.8F, true},
    {MODEL_PLATFORM, BOX, {{0, 0, -0.81F}}, {{1.48F, 0.16F, 1.58F}}, WOOD, 0, false},
    {MODEL_BAR, BOX, {{0, 0, 0}}, {{1, 1, 1}}, IRON, 0, false},
    {MODEL_LOCK, GEM, {{0, 1.5F, 0}}, {{0.7F, 0.9F, 0.4F}}, ACCENT, 1.5F, false},
    {MODEL_PORTAL, BALL, {{0, 0, 0}}, {{3.0F, 0.16F, 3.0F}}, STONE, 0, false},
    {MODEL_PORTAL, GEM, {{0, 1.7F, 0}}, {{1.0F, 2.4F, 1.0F}}, ACCENT, 2.5F, false},
    {MODEL_PORTAL, GEM, {{1.1F, 1.3F, 0}}, {{0.2F, 0.5F, 0.2F}}, ACCENT, 2.5F, true},
    {MODEL_SWORD, BOX, {{0, 0.02F, 0}}, {{0.03F, 0.16F, 0.03F}}, WOOD, 0, false},
    {MODEL_SWORD, GEM, {{0, 0.11F, 0}}, {{0.26F, 0.04F, 0.05F}}, GOLD, 0, false},
    {MODEL_SWORD, SPIKE, {{0, 0.43F, 0}}, {{0.085F, 0.64F, 0.02F}}, 0xC8D0DC, 0, false},
};
/* clang-format on */

typedef struct vertex {
    vec3s position, normal;
} vertex;

/* Every shape fills a cube of side 1, and is rings of points around the Y axis. */
static vec3s shape_point(shape kind, int ring, int spoke) {
    static const float outlines[SHAPE_COUNT][4][2] = {
        [BOX] = {{0, -1}, {GLM_SQRT2f, -1}, {GLM_SQRT2f, 1}, {0, 1}},
        [SPIKE] = {{0, -1}, {1, -1}, {0.65F, 0.3F}, {0, 1}},
        [GEM] = {{0, -1}, {1, -0.1F}, {1, 0.1F}, {0, 1}}};
    const float around = kind == BALL ? (float)spoke * GLM_PIf / 5
                                      : ((float)spoke + (kind == BOX ? 0.5F : 0)) * GLM_PI_2f;
    const float radius = kind == BALL ? sinf((float)ring * GLM_PIf / 6) : outlines[kind][ring][0];
    const float height = kind == BALL ? -cosf((float)ring * GLM_PIf / 6) : outlines[kind][ring][1];
    return (vec3s){{radius * sinf(around) / 2, height / 2, radius * cosf(around) / 2}};
}

static int add_shape(vertex *vertices, int count, shape kind) {
    const int rings = kind == BALL ? 6 : 3;
    const int spokes = kind == BALL ? 10 : 4;
    for (int face = 0; face < rings * spokes; face++) {
        const int ring = face / spokes;
        const vec3s corners[4] = {shape_point(kind, ring, face), shape_point(kind, ring, face + 1),
                                  shape_point(kind, ring + 1, face + 1),
                                  shape_point(kind, ring + 1, face)};
        const vec3s normal = glms_vec3_crossn(glms_vec3_sub(corners[2], corners[0]),
                                              glms_vec3_sub(corners[3], corners[1]));
        for (int i = 0; i < 6; i++) {
            vertices[count++] = (vertex){corners[(int[]){0, 1, 2, 0, 2, 3}[i]], normal};
        }
    }
    return count;
}

models models_open(void) {
    models art = {0};
    vertex vertices[6 * (60 + 3 * 12)];
    for (int kind = 0; kind < SHAPE_COUNT; kind++) {
        art.firsts[kind + 1] = add_shape(vertices, art.firsts[kind], (shape)kind);
    }
    GLuint buffer = 0;
    glGenVertexArrays(1, &art.array);
    glGenBuffers(1, &buffer);
    glBindVertexArray(art.array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    read_floats(0, 3, sizeof(vertex), offsetof(vertex, position));
    read_floats(1, 3, sizeof(vertex), offsetof(vertex, normal));
    glGenTextures(1, &art.white);
    glBindTexture(GL_TEXTURE_2D, art.white);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 (const uint8_t[]){255, 255, 255, 255});
    return art;
}

void models_draw(const models *art, const lighting *shader, model which, mat4s place,
                 uint32_t accent) {
    glBindVertexArray(art->array);
    glBindTexture(GL_TEXTURE_2D, art->white);
    for (const part *p = parts; p < parts + COUNT(parts); p++) {
        for (int copy = 0; p->model == which && copy <= p->paired; copy++) {
            const vec3s middle = {{copy ? -p->middle.x : p->middle.x, p->middle.y, p->middle.z}};
            lighting_surface(shader, linear_color(p->color == ACCENT ? accent : p->color, 1),
                             (finish){0, 0.25F, p->glow, 0});
            lighting_place(shader, glms_scale(glms_translate(place, middle), p->size));
            glDrawArrays(GL_TRIANGLES, art->firsts[p->shape],
                         art->firsts[p->shape + 1] - art->firsts[p->shape]);
        }
    }
}
