#include "scenery.h"

#include "../memory.h"
#include "lights.h"

#include <string.h>

typedef struct uploaded {
    GLuint array, buffers[2];
    digdun_surface surfaces[DIGDUN_MATERIAL_COUNT];
    int32_t surface_count;
} uploaded;

typedef struct leaf {
    uploaded mesh;
    vec3s origin;
} leaf;

typedef struct chunk {
    vec3s box[2];
    uploaded mesh;
    light_set *lights; /* NULL until they are needed */
    int frame;         /* when it was last considered */
} chunk;

struct scenery {
    const level *level;
    const GLuint *textures;
    lights lights;
    chunk *chunks;
    leaf *leaves; /* by barrier */
    int frame;
};

typedef struct pass {
    scenery *scenery;
    const lighting *shader;
    const camera *view;
    uint32_t hidden;
    int budget, triangles;
} pass;

scenery *scenery_open(const level *lvl, const GLuint *textures) {
    scenery *s = new_array(1, sizeof *s);
    *s = (scenery){lvl,
                   textures,
                   lights_of(lvl),
                   new_array(digdun_chunk_count(lvl->mesher), sizeof(chunk)),
                   new_array(lvl->barrier_count, sizeof(leaf)),
                   0};
    digdun_chunk record;
    for (int32_t i = 0; digdun_copy_chunks(lvl->mesher, i, 1, &record, sizeof record); i++) {
        s->chunks[i].box[0] = point_of(record.lowest);
        s->chunks[i].box[1] = point_of(record.highest);
    }
    return s;
}

static void discard(uploaded *m) {
    glDeleteVertexArrays(1, &m->array);
    glDeleteBuffers(2, m->buffers);
}

void scenery_close(scenery *s) {
    if (!s) {
        return;
    }
    for (int32_t i = 0; i < digdun_chunk_count(s->level->mesher); i++) {
        discard(&s->chunks[i].mesh);
        free(s->chunks[i].lights);
    }
    for (int32_t i = 0; i < s->level->barrier_count; i++) {
        discard(&s->leaves[i].mesh);
    }
    free(s->leaves);
    free(s->lights.all);
    free(s->chunks);
    free(s);
}

chunk_tally scenery_follow_edit(scenery *s, const level *edited) {
    const int32_t count = digdun_chunk_count(edited->mesher);
    int32_t *kept = new_array(count, sizeof *kept);
    digdun_match_chunks(s->level->mesher, edited->mesher, kept);
    /* Leaves and lights start afresh: a torch that has gone lit chunks that are kept. */
    scenery *other = scenery_open(edited, s->textures);
    chunk_tally tally = {0};
    for (int32_t i = 0; i < count; i++) {
        if (kept[i] != DIGDUN_NONE && s->chunks[kept[i]].mesh.array) {
            other->chunks[i].mesh = s->chunks[kept[i]].mesh;
            s->chunks[kept[i]].mesh = (uploaded){0};
            tally.kept++;
        }
    }
    for (int32_t i = 0; i < digdun_chunk_count(s->level->mesher); i++) {
        tally.dropped += s->chunks[i].mesh.array != 0;
    }
    const scenery earlier = *s;
    *s = *other;
    *other = earlier;
    scenery_close(other);
    free(kept);
    return tally;
}

void upload_textures(GLuint *textures, const uint8_t *pixels, int size) {
    glGenTextures(DIGDUN_MATERIAL_COUNT, textures);
    for (int material = 0; material < DIGDUN_MATERIAL_COUNT; material++) {
        glBindTexture(GL_TEXTURE_2D, textures[material]);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels + (size_t)(material * size * size) * 4);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.6F);
    }
}

static void upload(uploaded *m, digdun_status built, const digdun_mesh *mesh) {
    if (built != DIGDUN_OK) {
        out_of_memory();
    }
    m->surface_count = mesh->surface_count;
    memcpy(m->surfaces, mesh->surfaces, (size_t)mesh->surface_count * sizeof *mesh->surfaces);
    glGenVertexArrays(1, &m->array);
    glGenBuffers(2, m->buffers);
    glBindVertexArray(m->array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m->buffers[0]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->index_count * (GLsizeiptr)sizeof *mesh->indices,
                 mesh->indices, GL_STATIC_DRAW);
    const float *arrays[3] = {mesh->positions, mesh->normals, mesh->uvs};
    const GLsizeiptr floats = mesh->vertex_count * (GLsizeiptr)sizeof(float);
    glBindBuffer(GL_ARRAY_BUFFER, m->buffers[1]);
    glBufferData(GL_ARRAY_BUFFER, 8 * floats, NULL, GL_STATIC_DRAW);
    for (int i = 0; i < 3; i++) {
        const GLint count = i < 2 ? 3 : 2;
        glBufferSubData(GL_ARRAY_BUFFER, 3 * floats * i, count * floats, arrays[i]);
        read_floats((GLuint)i, count, 0, (size_t)(3 * floats * i));
    }
}

static const light_set *lights_in(const scenery *s, chunk *c) {
    if (!c->lights) {
        c->lights = new_array(1, sizeof *c->lights);
        *c->lights = lights_reaching(&s->lights, c->box);
    }
    return c->lights;
}

const light_set *scenery_lights(scenery *s, int32_t cell) {
    return lights_in(s, &s->chunks[digdun_chunk_of_cell(s->level->mesher, cell)]);
}

static finish finish_of(int32_t material) {
    switch (material) {
    case DIGDUN_MATERIAL_CHASM:
        return (finish){3, 0.1F, 3, 0};
    case DIGDUN_MATERIAL_WATER:
        return (finish){4, 2, 1, 1};
    case DIGDUN_MATERIAL_SHALLOWS:
        return (finish){2, 1.5F, 0.4F, 1};
    case DIGDUN_MATERIAL_DEEP:
        return (finish){3, 2.5F, 1, 1};
    case DIGDUN_MATERIAL_LAVA:
        return (finish){1, 0, 2.2F, 0.45F};
    case DIGDUN_MATERIAL_FACADE:
        return (finish){1, 0.05F, 0.1F, 0};
    default:
        return (finish){3, 0.12F, 0, 0};
    }
}

/* Returns how many triangles that was. */
static int draw_mesh(const scenery *s, const lighting *shader, const uploaded *m, uint32_t hidden) {
    int triangles = 0;
    glBindVertexArray(m->array);
    for (const digdun_surface *run = m->surfaces; run < m->surfaces + m->surface_count; run++) {
        if (!(hidden >> run->material & 1)) {
            glBindTexture(GL_TEXTURE_2D, s->textures[run->material]);
            lighting_surface(shader, GLMS_VEC3_ONE, finish_of(run->material));
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
            const void *first = (void *)((size_t)run->first_index * sizeof(uint32_t));
            glDrawElements(GL_TRIANGLES, run->index_count, GL_UNSIGNED_INT, first);
            triangles += run->index_count / 3;
        }
    }
    return triangles;
}

static void draw_chunk(pass *p, int32_t number) {
    scenery *s = p->scenery;
    if (number == DIGDUN_NONE || s->chunks[number].frame == s->frame) {
        return;
    }
    chunk *c = &s->chunks[number];
    camera view = *p->view;
    c->frame = s->frame;
    if (!glms_aabb_frustum(c->box, view.frustum) || (!c->mesh.array && p->budget-- <= 0)) {
        return;
    }
    if (!c->mesh.array) {
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        upload(&c->mesh,
               digdun_build_mesh(s->level->mesher, DIGDUN_MESH_VISIBLE, number, &mesh, NULL),
               &mesh);
    }
    lighting_use(p->shader, lights_in(s, c));
    p->triangles += draw_mesh(s, p->shader, &c->mesh, p->hidden);
}

void scenery_draw_leaf(scenery *s, const lighting *shader, int32_t barrier, mat4s motion) {
    leaf *l = &s->leaves[barrier];
    if (s->level->barriers[barrier].kind == DIGDUN_BARRIER_ONE_WAY) {
        return;
    }
    if (!l->mesh.array) {
        digdun_mesh mesh = {.struct_size = sizeof mesh};
        double origin[3] = {0};
        upload(&l->mesh, digdun_build_leaf(s->level->mesher, barrier, &mesh, origin, NULL), &mesh);
        l->origin = point_of(origin);
    }
    const mat4s shut = glms_rotate_y(glms_translate_make(l->origin),
                                     -heading_of_side(s->level->barriers[barrier].side));
    lighting_place(shader, glms_mat4_mul(shut, motion));
    draw_mesh(s, shader, &l->mesh, 0);
}

int scenery_draw(scenery *s, const lighting *shader, const camera *view, int32_t cells,
                 uint32_t hidden, int budget) {
    const level *lvl = s->level;
    pass p = {s, shader, view, hidden, budget, 0};
    s->frame++;
    /* Nearest first, so that what is hidden fails the depth test before it is lit. */
    int32_t cell = 0;
    for (int32_t i = 0; i < cells && digdun_copy_field(lvl->near, i, 1, &cell, NULL); i++) {
        draw_chunk(&p, digdun_chunk_of_cell(lvl->mesher, cell));
    }
    for (int32_t i = 0; i < lvl->landmark_count; i++) {
        const digdun_landmark *mark = &lvl->landmarks[i];
        const digdun_rect area = mark->area;
        const bool near = digdun_field_distance(lvl->near, mark->anchor) != DIGDUN_NONE;
        for (int32_t at = 0; near && at < area.width * area.depth; at++) {
            draw_chunk(&p, digdun_chunk_at(lvl->mesher, area.x + at % area.width,
                                           area.z + at / area.width, mark->floor));
        }
    }
    return p.triangles;
}
