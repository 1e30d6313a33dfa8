/* Preloaded into the command, this does what a host program might have done to the libraries that
 * it shares with libdigdun-io. */
#include <cairo-svg.h>
#include <jansson.h>
#include <locale.h>
#include <pango/pangocairo.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Debian's inih has these, and upstream's has none. */
extern bool ini_allow_multiline __attribute__((weak));
extern bool ini_allow_bom __attribute__((weak));
extern bool ini_allow_inline_comments __attribute__((weak));
extern bool ini_allow_no_value __attribute__((weak));
extern bool ini_stop_on_first_error __attribute__((weak));
extern const char *ini_start_comment_prefixes __attribute__((weak));
extern const char *ini_inline_comment_prefixes __attribute__((weak));
extern int ini_max_line __attribute__((weak));

static void meddle_with_inih(void) {
    if (&ini_max_line) {
        ini_allow_multiline = false;
        ini_allow_bom = false;
        ini_allow_inline_comments = true;
        ini_allow_no_value = true;
        ini_stop_on_first_error = true;
        ini_start_comment_prefixes = "/";
        ini_inline_comment_prefixes = "#/-";
        ini_max_line = 80;
    }
}

static void draw_something(void) {
    cairo_surface_t *surface = cairo_svg_surface_create(NULL, 10, 10);
    cairo_t *cr = cairo_create(surface);
    PangoLayout *layout = pango_cairo_create_layout(cr);
    pango_layout_set_text(layout, "host", -1);
    pango_cairo_show_layout(cr, layout);
    g_object_unref(layout);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

__attribute__((constructor)) static void meddle(void) {
    if (!setlocale(LC_ALL, "ps_AF") || strlen(localeconv()->decimal_point) != 2) {
        abort();
    }
    meddle_with_inih();
    json_object_seed(12345);
    pango_cairo_font_map_set_resolution(PANGO_CAIRO_FONT_MAP(pango_cairo_font_map_get_default()),
                                        300);
    draw_something();
}
