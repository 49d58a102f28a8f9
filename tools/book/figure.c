/* Sets a figure into a page, with its controls if it can be moved. */
#include "figure.h"

#include "files.h"
#include "html.h"
#include "problems.h"

#include <string.h>

/* A figure's own style sheet picks dark colours by the system's setting.
 * Here it must follow the page's, which the reader can change. */
static char *follow_page_theme(const char *svg)
{
    g_autoptr(GRegex) rule =
        g_regex_new("\\[(fill|stroke)='(#\\w+)'\\]{\\1:(#\\w+)}", 0, 0, NULL);
    g_autofree char *both = g_regex_replace(
        rule, svg, -1, 0, "[\\1='\\2']{\\1:light-dark(\\2,\\3)}", 0, NULL);
    GString *themed = g_string_new(both);
    g_string_replace(themed, "@media(prefers-color-scheme:dark)", "@media all",
                     0);
    return g_string_free(themed, FALSE);
}

/* In the page itself, since an <img> could not use the book's Thai font.
 * A shadow root keeps each drawing's styles and ids to itself. */
static void append_drawing(GString *html, const char *path,
                           const char *description)
{
    g_autofree char *file = file_read(path);
    const char *start = strstr(file, "<svg");
    if (!start || !g_utf8_validate(start, -1, NULL)) {
        problem_at(path, 1, "this is no SVG; run `make refresh`");
        return;
    }
    g_autofree char *svg = follow_page_theme(start);
    html_append(html, "<div class=\"drawing\" role=\"img\" aria-label=\"%s\">",
                description);
    html_append_template(html, "drawing", ENGLISH,
                         (const char *[]){"svg", svg, NULL});
    g_string_append(html, "</div>\n");
}

void figure_append(GString *html, enum language language, const char *path,
                   const char *description, const char *controls)
{
    g_autofree char *name = path_stem(path);
    html_append(html, "<figure data-figure=\"%s\" class=\"%s\">\n", name,
                controls ? controls : "still");
    append_drawing(html, path, description);
    if (controls) {
        g_autoptr(GString) scoreboard = g_string_new("");
        html_append_template(scoreboard, "scoreboard", language, NULL);
        html_append_template(
            html, controls, language,
            (const char *[]){"scoreboard", scoreboard->str, NULL});
    }
    g_string_append(html, "</figure>\n");
}
