/* Writes what the search needs: the text of each section, and the glossary. */
#include "search_index.h"

#include "glossary.h"

static void append_string(GString *script, const char *text)
{
    g_string_append_c(script, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            g_string_append_c(script, '\\');
        }
        g_string_append_c(script, g_ascii_iscntrl(*text) ? ' ' : *text);
    }
    g_string_append(script, "\",");
}

static void append_field(GString *script, const char *name, const char *text)
{
    g_string_append_printf(script, "%s:", name);
    append_string(script, text);
}

/* Without TeX, which nobody searches for and which would litter excerpts. */
static char *section_text(const struct section *section)
{
    static GRegex *tex;
    if (!tex) {
        tex = g_regex_new("\\\\([a-z]+|[,;!])|\\$", G_REGEX_OPTIMIZE, 0, NULL);
    }
    g_autoptr(GString) text = g_string_new("");
    for (cmark_node *block = section_next_block(section->heading); block;
         block = section_next_block(block)) {
        if (!markdown_is_fence(block, "math") && !markdown_figure(block)) {
            g_autofree char *words = markdown_text(block);
            g_string_append_printf(text, *words ? "%s " : "%s", words);
        }
    }
    return g_regex_replace_literal(tex, text->str, -1, 0, "", 0, NULL);
}

/* A term is set in bold where it is defined. */
static void append_bold(GString *script, const struct section *section)
{
    g_string_append(script, "bold:[");
    for (cmark_node *block = section_next_block(section->heading); block;
         block = section_next_block(block)) {
        g_autoptr(GPtrArray) nodes = markdown_nodes(block);
        for (guint i = 0; i < nodes->len; i++) {
            if (markdown_is(nodes->pdata[i], "strong")) {
                g_autofree char *words = markdown_text(nodes->pdata[i]);
                append_string(script, words);
            }
        }
    }
    g_string_append(script, "],");
}

static bool sets_exercise(const struct page *page,
                          const struct section *section)
{
    for (guint i = 0; i < page->markers->len; i++) {
        const struct marker *marker = page->markers->pdata[i];
        if (marker->kind == MARKER_EXERCISE &&
            page_section_at(page, marker->line) == section) {
            return true;
        }
    }
    return false;
}

static void append_sections(GString *script, const struct edition *edition,
                            const struct page *page)
{
    for (guint i = 0; i < page->sections->len; i++) {
        const struct section *section = page->sections->pdata[i];
        g_autofree char *text = section_text(section);
        g_autofree char *address =
            render_address(edition, page->name, i > 0 ? section->anchor : NULL);
        g_string_append_c(script, '{');
        append_field(script, "address", address);
        append_field(script, "chapter", page->title);
        append_field(script, "title", section->title);
        append_field(script, "text", text);
        append_bold(script, section);
        g_string_append_printf(script, "exercise:%s",
                               sets_exercise(page, section) ? "true" : "false");
        g_string_append(script, "},\n");
    }
}

static void append_term(GString *script, enum language language,
                        const struct term *term)
{
    g_string_append(script, "{names:[");
    append_string(script, term->name[language]);
    append_string(script, term->name[language_other(language)]);
    g_string_append(script, "],synonyms:[");
    for (char **synonym = term->synonyms; *synonym; synonym++) {
        append_string(script, *synonym);
    }
    g_string_append(script, "],");
    const struct page *chapter = term->chapter[language];
    append_field(script, "chapter", chapter ? chapter->title : "");
    append_field(script, "meaning", term->meaning[language]);
    g_string_append(script, "},\n");
}

char *search_index_script(const struct edition *edition)
{
    GString *script = g_string_new("const SEARCH_INDEX = {sections:[\n");
    GPtrArray *pages = edition->book->pages[edition->language];
    for (guint i = 0; i < pages->len; i++) {
        append_sections(script, edition, pages->pdata[i]);
    }
    g_string_append(script, "],terms:[\n");
    for (guint i = 0; i < edition->terms->len; i++) {
        append_term(script, edition->language, edition->terms->pdata[i]);
    }
    g_string_append(script, "]};\n");
    return g_string_free(script, FALSE);
}
