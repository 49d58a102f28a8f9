/* Writes HTML: formatted with every value escaped, or from a template. */
#include "html.h"

#include "files.h"

void html_append(GString *html, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html, escaped);
}

static void append_slot(GString *html, const char *name, enum language language,
                        const char *const *slots)
{
    for (; slots && slots[0]; slots += 2) {
        if (g_str_equal(slots[0], name)) {
            g_string_append(html, slots[1]);
            return;
        }
    }
    html_append(html, "%s", language_word(language, name));
}

void html_append_template(GString *html, const char *name,
                          enum language language, const char *const *slots)
{
    g_autofree char *path = g_strdup_printf(WEB_FOLDER "/%s.html", name);
    g_autofree char *template = file_read(path);
    /* Text and the names of slots alternate. */
    g_auto(GStrv) parts = g_regex_split_simple("{{(\\w+)}}", template, 0, 0);
    for (size_t i = 0; parts[i]; i++) {
        if (i % 2 == 0) {
            g_string_append(html, parts[i]);
        } else {
            append_slot(html, parts[i], language, slots);
        }
    }
}
