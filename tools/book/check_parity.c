/* Checks that the Thai and the English have one structure and one set of numbers. */
#include "check.h"

#include "files.h"
#include "problems.h"

#include <cmark-gfm-core-extensions.h>

/* A piece of structure, or a number, and where it stands. */
struct fact {
    const char *what;
    int line;
};

static char *describe_table(cmark_node *table)
{
    int rows = 0;
    for (cmark_node *row = cmark_node_first_child(table); row;
         row = cmark_node_next(row)) {
        rows++;
    }
    return g_strdup_printf("a table of %d rows and %d columns", rows,
                           cmark_gfm_extensions_get_table_columns(table));
}

/* NULL for what the two languages need not share. */
static char *describe(const struct page *page, cmark_node *node)
{
    const struct marker *marker = page_marker_at(page, node);
    if (marker) {
        return g_strdup_printf("<!-- %s -->", marker->text);
    }
    if (markdown_is(node, "heading")) {
        return g_strdup_printf("a heading of level %d",
                               cmark_node_get_heading_level(node));
    }
    if (markdown_is(node, "code_block")) {
        return g_strdup_printf("a ```%s fence",
                               cmark_node_get_fence_info(node));
    }
    if (markdown_is(node, "table")) {
        return describe_table(node);
    }
    if (markdown_is(node, "image")) {
        g_autofree char *name = path_stem(cmark_node_get_url(node));
        return g_strdup_printf("the figure %s", name);
    }
    return markdown_is_html(node, "<details>") ? g_strdup("a folded answer")
                                               : NULL;
}

static void add_fact(GArray *facts, const char *what, int line)
{
    struct fact fact = {g_intern_string(what), line};
    g_array_append_val(facts, fact);
}

static GArray *structure_of(const struct page *page)
{
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(struct fact));
    g_autoptr(GPtrArray) nodes = markdown_nodes(page->document);
    for (guint i = 0; i < nodes->len; i++) {
        g_autofree char *what = describe(page, nodes->pdata[i]);
        if (what) {
            add_fact(facts, what, markdown_line(nodes->pdata[i]));
        }
    }
    add_fact(facts, "the end of the chapter",
             cmark_node_get_end_line(page->document));
    return facts;
}

/* Only the first difference is reported: the rest follow from it. */
static bool same_structure(const struct page *page, const struct page *twin)
{
    g_autoptr(GArray) ours = structure_of(page);
    g_autoptr(GArray) theirs = structure_of(twin);
    for (guint i = 0; i < MIN(ours->len, theirs->len); i++) {
        struct fact our = g_array_index(ours, struct fact, i);
        struct fact their = g_array_index(theirs, struct fact, i);
        if (our.what != their.what) {
            problem_at(page->path, our.line, "here is %s, but %s:%d has %s",
                       our.what, twin->path, their.line, their.what);
            return false;
        }
    }
    return true;
}

static void add_numbers(GArray *facts, const char *text, int line)
{
    /* Digits that end a name, as in F1, are no number. 1,000 equals 1000. */
    static GRegex *number;
    if (!number) {
        number = g_regex_new("(?<![A-Za-z_0-9])[0-9]+(,[0-9]{3}(?![0-9]))*"
                             "(\\.[0-9]+)?",
                             0, 0, NULL);
    }
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(number, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *written = g_match_info_fetch(match, 0);
        g_autoptr(GString) digits = g_string_new(written);
        g_string_replace(digits, ",", "", 0);
        add_fact(facts, digits->str, line);
    }
}

/* Generated blocks are left out: both languages get them from one source. */
static GArray *numbers_of(const struct page *page,
                          const struct section *section)
{
    GArray *facts = g_array_new(FALSE, FALSE, sizeof(struct fact));
    for (cmark_node *block = section->heading; block;
         block = section_next_block(block)) {
        g_autoptr(GPtrArray) nodes = markdown_nodes(block);
        for (guint i = 0; i < nodes->len; i++) {
            const char *text = cmark_node_get_literal(nodes->pdata[i]);
            int line = markdown_line(nodes->pdata[i]);
            if (text && !markdown_is_html(nodes->pdata[i], "<!--") &&
                !page_block_around(page, line)) {
                add_numbers(facts, text, line);
            }
        }
    }
    return facts;
}

static bool holds(GArray *facts, const char *what)
{
    for (guint i = 0; i < facts->len; i++) {
        if (g_array_index(facts, struct fact, i).what == what) {
            return true;
        }
    }
    return false;
}

static void report_lone_numbers(const struct page *page,
                                const struct page *twin, guint index)
{
    const struct section *opposite = twin->sections->pdata[index];
    g_autoptr(GArray) ours = numbers_of(page, page->sections->pdata[index]);
    g_autoptr(GArray) known = numbers_of(twin, opposite);
    for (guint i = 0; i < ours->len; i++) {
        struct fact number = g_array_index(ours, struct fact, i);
        if (!holds(known, number.what)) {
            problem_at(page->path, number.line,
                       "the number %s is not in the same section at %s:%d",
                       number.what, twin->path,
                       markdown_line(opposite->heading));
            g_array_append_val(known, number);
        }
    }
}

void check_parity(const struct book *book, const struct page *page)
{
    const struct page *twin = book_twin(book, page);
    if (!twin) {
        problem_at(page->path, 1, "chapters/%s has no file of this name",
                   language_code(language_other(page->language)));
    } else if (page->language == THAI && same_structure(page, twin)) {
        for (guint i = 0; i < MIN(page->sections->len, twin->sections->len);
             i++) {
            report_lone_numbers(page, twin, i);
            report_lone_numbers(twin, page, i);
        }
    }
}
