#include "canvas.h"

#include <math.h>

/* Cairo slows down on paths that are much longer. */
#define MOST_WAITING 256

ddio_canvas ddio_open_canvas(cairo_surface_t *surface, PangoLayout *layout) {
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return (ddio_canvas){.cr = cr, .layout = layout};
}

cairo_surface_t *ddio_new_image(ddio_point size) {
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
}

bool ddio_is_image(const ddio_canvas *canvas) {
    return cairo_surface_get_type(cairo_get_target(canvas->cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

cairo_surface_t *ddio_close_canvas(ddio_canvas *canvas) {
    cairo_t *cr = ddio_cairo(canvas);
    const bool is_whole = !canvas->has_failed && cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_surface_t *surface = is_whole ? cairo_surface_reference(cairo_get_target(cr)) : NULL;
    cairo_destroy(cr);
    return surface;
}

void ddio_use_color(const ddio_canvas *canvas, ddio_color color) {
    double red = (color >> 16 & 255) / 255.0;
    double green = (color >> 8 & 255) / 255.0;
    double blue = (color & 255) / 255.0;
    if (canvas->is_monochrome && (color & 0xFFFFFF) != (color & 255) * 0x010101) {
        red = green = blue = 0.3 * red + 0.59 * green + 0.11 * blue > 0.6;
    }
    cairo_set_source_rgba(canvas->cr, red, green, blue, 1 - (color >> 24) / 255.0);
}

void ddio_fill(const ddio_canvas *canvas, ddio_color color) {
    ddio_use_color(canvas, color);
    cairo_fill(canvas->cr);
}

void ddio_edging(const ddio_canvas *canvas, double width, ddio_color color) {
    ddio_use_color(canvas, color);
    cairo_set_line_width(canvas->cr, 2 * width);
    cairo_stroke_preserve(canvas->cr);
}

void ddio_stroke(const ddio_canvas *canvas, double width, ddio_color color) {
    ddio_edging(canvas, width / 2, color);
    cairo_new_path(canvas->cr);
}

cairo_t *ddio_cairo(ddio_canvas *canvas) {
    if (canvas->waiting > 0) {
        ddio_fill(canvas, canvas->waiting_color);
        canvas->waiting = 0;
    }
    return canvas->cr;
}

void ddio_polygon(ddio_canvas *canvas, const ddio_point *corners, int32_t count, ddio_color color) {
    if (color != canvas->waiting_color || canvas->waiting == MOST_WAITING) {
        ddio_cairo(canvas);
    }
    canvas->waiting++;
    canvas->waiting_color = color;
    /* All run one way round, or those that overlap would cancel. */
    double area = 0;
    for (int32_t i = 0, before = count - 1; i < count; before = i++) {
        area += corners[before].x * corners[i].y - corners[i].x * corners[before].y;
    }
    cairo_new_sub_path(canvas->cr);
    for (int32_t i = 0; i < count; i++) {
        const ddio_point corner = corners[area < 0 ? count - 1 - i : i];
        cairo_line_to(canvas->cr, corner.x, corner.y);
    }
    cairo_close_path(canvas->cr);
}

void ddio_rectangle(ddio_canvas *canvas, ddio_point top_left, double width, double height,
                    ddio_color color) {
    const ddio_point corners[] = {top_left, ddio_moved(top_left, width, 0),
                                  ddio_moved(top_left, width, height),
                                  ddio_moved(top_left, 0, height)};
    ddio_polygon(canvas, corners, 4, color);
}

void ddio_square(ddio_canvas *canvas, ddio_point centre, double side, ddio_color color) {
    ddio_rectangle(canvas, ddio_moved(centre, -side / 2, -side / 2), side, side, color);
}

void ddio_line(ddio_canvas *canvas, ddio_point from, ddio_point to, double width,
               ddio_color color) {
    const double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-6);
    const double right = (to.y - from.y) / length * width / 2;
    const double down = (from.x - to.x) / length * width / 2;
    const ddio_point corners[] = {ddio_moved(from, right, down), ddio_moved(to, right, down),
                                  ddio_moved(to, -right, -down), ddio_moved(from, -right, -down)};
    ddio_polygon(canvas, corners, 4, color);
}

cairo_t *ddio_enter(ddio_canvas *canvas, ddio_point centre, double size, int32_t side) {
    cairo_t *cr = ddio_cairo(canvas);
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_scale(cr, size, size);
    cairo_rotate(cr, side * DDIO_FULL_TURN / 4);
    return cr;
}

void ddio_leave(ddio_canvas *canvas) {
    cairo_restore(ddio_cairo(canvas));
}

void ddio_trace(cairo_t *cr, const double *coordinates, size_t count) {
    cairo_new_sub_path(cr);
    for (size_t i = 0; i + 1 < count; i += 2) {
        cairo_line_to(cr, coordinates[i], coordinates[i + 1]);
    }
}

void ddio_circle(cairo_t *cr, double x, double y, double radius) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, DDIO_FULL_TURN);
}

void ddio_regular_polygon(cairo_t *cr, double radius, int32_t sides) {
    cairo_new_sub_path(cr);
    for (int32_t i = 0; i < sides; i++) {
        const double angle = DDIO_FULL_TURN * i / sides;
        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    cairo_close_path(cr);
}

void ddio_paste(ddio_canvas *canvas, cairo_surface_t *image, ddio_point top_left) {
    cairo_set_source_surface(ddio_cairo(canvas), image, round(top_left.x), round(top_left.y));
    cairo_paint(canvas->cr);
}

ddio_color ddio_mix(ddio_color a, ddio_color b, double amount) {
    ddio_color mixed = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        double channel = (a >> shift & 255) * (1 - amount) + (b >> shift & 255) * amount;
        mixed |= (ddio_color)lround(channel) << shift;
    }
    return mixed;
}
