#include "lettering.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* All text is laid out at this size and then scaled, since each new size is a search of fonts. */
#define LAYOUT_SIZE 64.0

#define HALF_CAPITAL 0.36
#define LEAST_LETTERS 6.0

PangoLayout *ddio_new_layout(void) {
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_language(context, pango_language_from_string("en"));
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    cairo_font_options_destroy(options);
    g_object_unref(context);
    g_object_unref(fonts);
    return layout;
}

static const char *family_of(const ddio_canvas *canvas) {
    return canvas->is_monochrome ? "serif" : "sans-serif";
}

/* Gives the first line. A negative width has no end. */
static PangoLayoutLine *lay_out(const ddio_canvas *canvas, const char *text, ddio_type type,
                                double width) {
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, family_of(canvas));
    pango_font_description_set_weight(font, type.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
    pango_layout_set_font_description(canvas->layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(
        canvas->layout, width < 0 ? -1 : pango_units_from_double(width * LAYOUT_SIZE / type.size));
    pango_layout_set_text(canvas->layout, text, -1);
    return pango_layout_get_line_readonly(canvas->layout, 0);
}

static double width_of(PangoLayoutLine *line) {
    PangoRectangle extents;
    pango_layout_line_get_extents(line, NULL, &extents);
    return pango_units_to_double(extents.width);
}

double ddio_text_width(const ddio_canvas *canvas, const char *text, ddio_type type) {
    return width_of(lay_out(canvas, text, type, -1)) * type.size / LAYOUT_SIZE;
}

size_t ddio_first_line(const ddio_canvas *canvas, const char *text, ddio_type type, double width) {
    return (size_t)lay_out(canvas, text, type, width)->length;
}

static void draw_glyphs(ddio_canvas *canvas, ddio_point at, const char *text, ddio_type type) {
    PangoLayoutLine *line = lay_out(canvas, text, type, -1);
    cairo_t *cr = ddio_enter(canvas, at, type.size / LAYOUT_SIZE, 0);
    cairo_move_to(cr, -type.align * width_of(line), HALF_CAPITAL * LAYOUT_SIZE);
    ddio_use_color(canvas, type.color);
    pango_cairo_show_layout_line(cr, line);
    cairo_new_path(cr);
    ddio_leave(canvas);
}

/* Cairo would write outlines, which nobody could search or edit. */
static void add_element(ddio_canvas *canvas, ddio_point at, const char *text, ddio_type type) {
    static const char *const anchors[] = {"start", "middle", "end"};
    cairo_user_to_device(canvas->cr, &at.x, &at.y);
    GString *plain = g_string_new(NULL);
    for (; *text; text = g_utf8_find_next_char(text, NULL)) {
        const gunichar code = g_utf8_get_char(text);
        const bool is_allowed = code >= ' ' && code != 0xFFFE && code != 0xFFFF; /* by XML */
        g_string_append_unichar(plain, is_allowed ? code : 0xFFFD);
    }
    char *element = g_markup_printf_escaped(
        "<text x=\"%ld\" y=\"%ld\" font-family=\"%s\" font-size=\"%d\" font-weight=\"%s\" "
        "text-anchor=\"%s\" fill=\"#%06X\" xml:space=\"preserve\">%s</text>\n",
        lround(at.x), lround(at.y + HALF_CAPITAL * type.size), family_of(canvas), (int)type.size,
        type.is_bold ? "bold" : "normal", anchors[lround(2 * type.align)],
        canvas->is_monochrome ? 0 : type.color, plain->str);
    canvas->has_failed |= !ddio_append(canvas->svg_text, element, strlen(element));
    g_free(element);
    g_string_free(plain, TRUE);
}

void ddio_text(ddio_canvas *canvas, ddio_point at, const char *text, ddio_type type) {
    (canvas->svg_text ? add_element : draw_glyphs)(canvas, at, text, type);
}

void ddio_letters(ddio_canvas *canvas, ddio_point centre, const char *letters, double size,
                  ddio_color color) {
    if (size >= LEAST_LETTERS) {
        draw_glyphs(canvas, centre, letters, (ddio_type){size, color, 0.5, true});
    }
}
