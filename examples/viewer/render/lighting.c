#include "lighting.h"

static const char vertex_source[] = "layout(location = 0) in vec3 position;"
                                    "layout(location = 1) in vec3 normal;"
                                    "layout(location = 2) in vec2 uv;"
                                    "uniform mat4 transform, model;"
                                    "out vec3 place, facing;"
                                    "out vec2 texel;"
                                    "void main() {"
                                    "    mat3 m = mat3(model);"
                                    "    vec3 squares = vec3(dot(m[0], m[0]), dot(m[1], m[1]),"
                                    "                        dot(m[2], m[2]));"
                                    "    place = (model * vec4(position, 1)).xyz;"
                                    "    facing = m * (normal / squares);"
                                    "    texel = uv;"
                                    "    gl_Position = transform * vec4(place, 1);"
                                    "}";

static const char fragment_source[] =
    "uniform sampler2D picture;"
    "uniform vec3 eye, tint, ambient, sun, lantern, fog;"
    "uniform vec4 finish;"
    "uniform vec3 light_colors[10];"
    "uniform vec4 light_places[10];"
    "uniform int light_count;"
    "uniform float lantern_range, fog_range, time;"
    "in vec3 place, facing;"
    "in vec2 texel;"
    "out vec4 pixel;"
    "vec2 spot = vec2(0);"
    "vec3 n = vec3(0), view = vec3(0), diffuse = vec3(0), shine = vec3(0);"

    /* Brightness stands for height, so joints and cracks catch the light. */
    "vec3 bumped(vec3 flat_normal, float height) {"
    "    vec2 slope = vec2(texture(picture, spot + vec2(0.002, 0)).g,"
    "                      texture(picture, spot + vec2(0, 0.002)).g) - height;"
    "    vec3 across = cross(dFdy(place), flat_normal), along = cross(flat_normal, dFdx(place));"
    "    vec3 u = across * dFdx(texel.x) + along * dFdy(texel.x);"
    "    vec3 v = across * dFdx(texel.y) + along * dFdy(texel.y);"
    "    float size = inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-30));"
    "    return normalize(flat_normal - finish.x * size * (slope.x * u + slope.y * v));"
    "}"

    "void light(vec3 from, float range, vec3 color) {"
    "    vec3 to = (from - place) / range;"
    "    float far = dot(to, to), edge = max(1 - far * far, 0);"
    "    vec3 arriving = color * edge * edge / (1 + 14 * far);"
    "    to *= inversesqrt(far);"
    "    diffuse += arriving * clamp(dot(n, to) * 0.85 + 0.15, 0, 1);"
    "    shine += arriving * pow(max(dot(n, normalize(to + view)), 0), 32);"
    "}"

    "void main() {"
    /* Whole waves to a repeat, as chunks' UVs differ by whole repeats. */
    "    spot = texel + 0.008 * finish.w * sin(6.2832 * vec2(2, 3) * texel.yx + 1.5 * finish.w * "
    "time);"
    "    vec3 shown = texture(picture, spot).rgb, albedo = shown * shown * tint;"
    "    n = bumped(normalize(facing), shown.g);"
    "    view = normalize(eye - place);"
    "    diffuse = ambient * (0.75 + 0.25 * n.y + 0.12 * n.x)"
    "            + sun * max(dot(n, vec3(0.48, 0.8, 0.36)), 0);"
    "    light(eye, lantern_range, lantern);"
    "    for (int i = 0; i < light_count; i++) {"
    "        vec4 from = light_places[i];"
    "        float flicker = 1 + 0.05 * sin(9 * time + from.x) * sin(14 * time + from.z);"
    "        light(from.xyz, from.w, light_colors[i] * flicker);"
    "    }"
    "    vec3 lit = albedo * diffuse + shine * finish.y * shown.g"
    "             + albedo * finish.z * max(albedo.r, max(albedo.g, albedo.b));"
    "    float haze = min(distance(eye, place) / fog_range, 1);"
    "    pixel = vec4(mix(sqrt(1 - exp(-lit)), fog, haze * haze * (2 - haze)), 1);"
    "}";

camera camera_looking(vec3s eye, float heading, float pitch, float aspect, float near, float far) {
    const vec3s ahead = {{sinf(heading) * cosf(pitch), sinf(pitch), -cosf(heading) * cosf(pitch)}};
    camera view = {.eye = eye, .right = {{cosf(heading), 0, sinf(heading)}}, .far = far};
    view.up = glms_vec3_cross(view.right, ahead);
    view.transform = glms_mat4_mul(glms_perspective(FIELD_OF_VIEW, aspect, near, far),
                                   glms_look(eye, ahead, view.up));
    glms_frustum_planes(view.transform, view.frustum);
    return view;
}

lighting lighting_open(void) {
    const GLuint program = link_program(vertex_source, fragment_source);
    return (lighting){program,
                      glGetUniformLocation(program, "model"),
                      glGetUniformLocation(program, "tint"),
                      glGetUniformLocation(program, "finish"),
                      glGetUniformLocation(program, "light_count"),
                      glGetUniformLocation(program, "light_places"),
                      glGetUniformLocation(program, "light_colors")};
}

void lighting_begin(const lighting *shader, const camera *view, const atmosphere *air, float time) {
    const GLuint program = shader->program;
    const vec4s fog = shown_color(air->fog, 1);
    glUseProgram(program);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glUniformMatrix4fv(glGetUniformLocation(program, "transform"), 1, GL_FALSE,
                       view->transform.raw[0]);
    glUniform3fv(glGetUniformLocation(program, "eye"), 1, view->eye.raw);
    glUniform3fv(glGetUniformLocation(program, "ambient"), 1, air->ambient.raw);
    glUniform3fv(glGetUniformLocation(program, "sun"), 1, air->sun.raw);
    glUniform3fv(glGetUniformLocation(program, "lantern"), 1, air->lantern.raw);
    glUniform3fv(glGetUniformLocation(program, "fog"), 1, fog.raw);
    glUniform1f(glGetUniformLocation(program, "lantern_range"), air->lantern_range);
    glUniform1f(glGetUniformLocation(program, "fog_range"), air->fog_range);
    glUniform1f(glGetUniformLocation(program, "time"), time);
    lighting_place(shader, GLMS_MAT4_IDENTITY);
}

void lighting_use(const lighting *shader, const light_set *lights) {
    glUniform1i(shader->light_count, lights->count);
    glUniform4fv(shader->light_places, lights->count, lights->places[0]);
    glUniform3fv(shader->light_colors, lights->count, lights->colors[0]);
}

void lighting_surface(const lighting *shader, vec3s tint, finish look) {
    glUniform3fv(shader->tint, 1, tint.raw);
    glUniform4f(shader->finish, look.bumps, look.gloss, look.glow, look.ripples);
}

void lighting_place(const lighting *shader, mat4s model) {
    glUniformMatrix4fv(shader->model, 1, GL_FALSE, model.raw[0]);
}
