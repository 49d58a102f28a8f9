/* Writes the ways from page to page: the contents, and previous and next. */
#include "navigation.h"

#include "blocks.h"
#include "html.h"
#include "line_breaks.h"

static void open_link(GString *html, const char *name, const char *current)
{
    html_append(html, "<a href=\"%s.html\" aria-current=\"%s\">", name,
                g_str_equal(name, current) ? "page" : "false");
}

static void append_sections(GString *html, const struct edition *edition,
                            const struct page *page)
{
    g_string_append(html, "<ul class=\"sections\">");
    for (guint i = 0; i < page->sections->len; i++) {
        const struct section *section = page->sections->pdata[i];
        if (section->level == 2) {
            html_append(html, "<li><a href=\"#%s\">", section->anchor);
            line_breaks_append(html, edition->unbroken, section->title);
            g_string_append(html, "</a></li>");
        }
    }
    g_string_append(html, "</ul>");
}

/* A part of the book is a contents marker on the front page, and its heading. */
static void append_part(GString *html, const struct edition *edition,
                        const struct marker *part, const char *current)
{
    GPtrArray *pages = edition->book->pages[edition->language];
    html_append(html, "<p class=\"part\">%s</p><ul>\n",
                page_section_at(pages->pdata[0], part->line)->title);
    for (guint i = 0; i < pages->len; i++) {
        const struct page *page = pages->pdata[i];
        if (!block_lists_chapter(part, page)) {
            continue;
        }
        html_append(html, "<li data-chapter=\"%s\">", page->name);
        open_link(html, page->name, current);
        html_append(html, "<span class=\"number\">%d</span> <span>",
                    page->number);
        line_breaks_append(html, edition->unbroken, page_topic(page));
        g_string_append(html, "</span></a>");
        if (g_str_equal(page->name, current)) {
            append_sections(html, edition, page);
        }
        g_string_append(html, "</li>\n");
    }
    g_string_append(html, "</ul>\n");
}

char *navigation_contents(const struct edition *edition, const char *current)
{
    GString *html = g_string_new("");
    const struct page *front =
        edition->book->pages[edition->language]->pdata[0];
    for (guint i = 0; i < front->markers->len; i++) {
        const struct marker *marker = front->markers->pdata[i];
        if (marker->kind == MARKER_CONTENTS) {
            append_part(html, edition, marker, current);
        }
    }
    static const char *const appendices[] = {"glossary", "print"};
    g_string_append(html, "<ul class=\"appendices\">");
    for (size_t i = 0; i < G_N_ELEMENTS(appendices); i++) {
        g_string_append(html, "<li>");
        open_link(html, appendices[i], current);
        html_append(html, "%s</a></li>",
                    language_word(edition->language, appendices[i]));
    }
    g_string_append(html, "</ul>");
    return g_string_free(html, FALSE);
}

/* The glossary comes after the last chapter. */
static const char *name_at(GPtrArray *pages, guint place)
{
    return place < pages->len ? ((struct page *)pages->pdata[place])->name
                              : "glossary";
}

static void append_neighbour(GString *html, const struct edition *edition,
                             const char *relation, guint place)
{
    GPtrArray *pages = edition->book->pages[edition->language];
    html_append(html, "<a rel=\"%s\" href=\"%s.html\"><small>%s</small> ",
                relation, name_at(pages, place),
                language_word(edition->language, relation));
    line_breaks_append(html, edition->unbroken,
                       place < pages->len
                           ? ((struct page *)pages->pdata[place])->title
                           : language_word(edition->language, "glossary"));
    g_string_append(html, "</a>");
}

char *navigation_neighbours(const struct edition *edition, const char *current)
{
    GString *html = g_string_new("");
    GPtrArray *pages = edition->book->pages[edition->language];
    for (guint place = 0; place <= pages->len; place++) {
        if (!g_str_equal(name_at(pages, place), current)) {
            continue;
        }
        if (place > 0) {
            append_neighbour(html, edition, "prev", place - 1);
        }
        if (place < pages->len) {
            append_neighbour(html, edition, "next", place + 1);
        }
    }
    return g_string_free(html, FALSE);
}
