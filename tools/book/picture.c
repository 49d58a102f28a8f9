/* Sets a picture of a teacher's own into a page. */
#include "picture.h"

#include "files.h"
#include "html.h"
#include "problems.h"

#include <string.h>

/* NULL for a file that is no picture. */
static const char *media_type(const char *path)
{
    static const char *const types[][2] = {
        {".png", "png"}, {".jpg", "jpeg"},  {".jpeg", "jpeg"},
        {".gif", "gif"}, {".webp", "webp"}, {".svg", "svg+xml"}};
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_str_has_suffix(lower, types[i][0])) {
            return types[i][1];
        }
    }
    return NULL;
}

void picture_append(GString *html, const struct page *page, cmark_node *image)
{
    const char *url = cmark_node_get_url(image);
    g_autofree char *description = markdown_text(image);
    if (g_str_has_prefix(url, "https://") || g_str_has_prefix(url, "http://")) {
        html_append(html, "<a href=\"%s\">%s</a>", url,
                    *description ? description : url);
        return;
    }
    g_autofree char *target = g_uri_unescape_string(url, NULL);
    g_autofree char *joined = g_build_filename(page->path, "..", target, NULL);
    g_autofree char *path = path_in_project(joined);
    if (!path || !file_exists(path) || !media_type(path)) {
        problem_at(page->path, markdown_line(image),
                   "there is no picture %s; keep pictures in chapters/figures/",
                   url);
        return;
    }
    size_t size = 0;
    g_autofree char *bytes = file_read_bytes(path, &size);
    g_autofree char *encoded = g_base64_encode((const guchar *)bytes, size);
    html_append(
        html,
        "<img class=\"picture\" alt=\"%s\" src=\"data:image/%s;base64,%s\">",
        description, media_type(path), encoded);
}
