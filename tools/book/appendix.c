/* Writes the bodies of the pages that are no chapter. */
#include "appendix.h"

#include "files.h"
#include "glossary.h"
#include "html.h"
#include "line_breaks.h"

static void append_term(GString *html, const struct edition *edition,
                        const struct term *term)
{
    enum language language = edition->language;
    enum language other = language_other(language);
    const struct page *chapter = term->chapter[language];
    html_append(html,
                "<div><dt id=\"%s\" data-twin=\"%s\"><dfn>%s</dfn> "
                "<span lang=\"%s\">%s</span></dt><dd>",
                term->anchor, term->anchor, term->name[language],
                language_code(other), term->name[other]);
    line_breaks_append(html, edition->unbroken, term->meaning[language]);
    if (chapter) {
        g_autofree char *address = render_address(edition, chapter->name, NULL);
        html_append(html, " <a class=\"whole\" href=\"%s\">%s %d</a>", address,
                    language_word(language, "chapter"), chapter->number);
    }
    g_string_append(html, "</dd>");
    if (term->synonyms[0]) {
        g_autofree char *synonyms = g_strjoinv(", ", term->synonyms);
        html_append(html, "<dd class=\"also\">%s ",
                    language_word(language, "also"));
        line_breaks_append(html, edition->unbroken, synonyms);
        g_string_append(html, "</dd>");
    }
    g_string_append(html, "</div>\n");
}

void appendix_glossary(GString *html, const struct edition *edition)
{
    html_append(html, "<h1>%s</h1>\n<p>%s</p>\n<dl class=\"glossary\">\n",
                language_word(edition->language, "glossary"),
                language_word(edition->language, "glossary_intro"));
    for (guint i = 0; i < edition->terms->len; i++) {
        append_term(html, edition, edition->terms->pdata[i]);
    }
    g_string_append(html, "</dl>\n");
}

void appendix_file(GString *html, const struct book *book, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *shown = book_shown_file(book, path);
    g_autofree char *text = file_read(shown);
    bool is_c = g_str_has_suffix(path, ".c") || g_str_has_suffix(path, ".h");
    html_append(
        html,
        "<h1 class=\"file\"><span class=\"eyebrow\">%s/</span> %s</h1>\n"
        "<div class=\"code\"><pre><code class=\"language-%s\">%s</code>"
        "</pre></div>\n",
        folder, name, is_c ? "c" : "text", text);
}
