#ifndef VIEWER_GL_H
#define VIEWER_GL_H

#include <cglm/struct.h>
/* It finds the functions at run time. The system library of Windows has none since OpenGL 1.1. */
#include <epoxy/gl.h>

/* Ends the viewer, with the compiler's words, if either does not compile. */
GLuint link_program(const char *vertex_source, const char *fragment_source);

/* Makes a vertex attribute of floats from the buffer that is bound. */
void read_floats(GLuint location, GLint count, size_t stride, size_t offset);

/* From 0xRRGGBB, as it is shown. */
static inline vec4s shown_color(uint32_t rgb, float alpha) {
    return (vec4s){
        {(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255, alpha}};
}

/* And as light adds up. */
static inline vec3s linear_color(uint32_t rgb, float brightness) {
    const vec3s shown = glms_vec3(shown_color(rgb, 1));
    return glms_vec3_scale(glms_vec3_mul(shown, shown), brightness);
}

#endif
