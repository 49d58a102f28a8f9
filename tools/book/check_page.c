/* Checks one page: its title, text, fences, links, figures and markers. */
#include "check.h"

#include "files.h"
#include "link.h"
#include "listing.h"
#include "problems.h"
#include "refresh.h"

#include <string.h>

#define REPORT(page, node, ...)                                                \
    problem_at((page)->path, markdown_line(node), __VA_ARGS__)

static void check_title(const struct page *page)
{
    cmark_node *first = cmark_node_first_child(page->document);
    g_autofree char *number = page->number == FRONT_PAGE
                                  ? g_strdup("")
                                  : g_strdup_printf("%d. ", page->number);
    if (cmark_node_get_heading_level(first) != 1 ||
        !g_str_has_prefix(page->title, number)) {
        problem_at(page->path, 1, "start with the title: # %sTitle", number);
    }
    for (guint i = 1; i < page->sections->len; i++) {
        const struct section *section = page->sections->pdata[i];
        if (section->level == 1) {
            REPORT(page, section->heading, "a page has one # title; use ##");
        }
    }
}

static void check_fence(const struct book *book, const struct page *page,
                        cmark_node *fence)
{
    const char *info = cmark_node_get_fence_info(fence);
    const struct marker *block = page_block_around(page, markdown_line(fence));
    bool is_pulled = block && (block->kind == MARKER_LISTING ||
                               block->kind == MARKER_EXERCISE);
    if (!*info) {
        REPORT(page, fence, "name this block's language: sh, text, python...");
    } else if (is_pulled) {
        listing_spoils(book, page, markdown_line(fence),
                       cmark_node_get_literal(fence));
    } else if (g_regex_match_simple("^(c|h|cpp)\\b", info, G_REGEX_CASELESS,
                                    0)) {
        REPORT(page, fence,
               "hand-written C; put it in chapters/examples/ and pull it in "
               "with <!-- listing: PATH -->");
    }
}

static void check_image(const struct page *page, cmark_node *image,
                        const char *path)
{
    const char *code = language_code(page->language);
    g_autofree char *wanted =
        g_strdup_printf("chapters/figures/%s/*.svg", code);
    g_autofree char *description = markdown_text(image);
    cmark_node *paragraph = cmark_node_parent(image);
    if (!path || !g_pattern_match_simple(wanted, path)) {
        REPORT(page, image, "a figure here is ../figures/%s/NAME.svg", code);
    }
    if (!*description) {
        REPORT(page, image, "say in ![...] what the figure shows");
    }
    if (!markdown_figure(paragraph) ||
        cmark_node_parent(paragraph) != page->document) {
        REPORT(page, image, "a figure stands alone in its paragraph");
    }
}

static void check_link(const struct book *book, const struct page *page,
                       cmark_node *node)
{
    struct link link = link_resolve(book, page, node);
    if (link.kind == LINK_BROKEN) {
        REPORT(page, node, "broken link %s: %s", cmark_node_get_url(node),
               link.fault);
    } else if (markdown_is(node, "image")) {
        check_image(page, node, link.path);
    }
}

static void check_html(const struct page *page, cmark_node *node)
{
    const char *html = cmark_node_get_literal(node);
    const char *allowed =
        markdown_is(node, "html_inline")
            ? "^(</?(kbd|sub|sup)>|<br>)$"
            : "^(<!--|<details><summary>[^<>]+</summary>\\s*$|</details>\\s*$)";
    if (!g_regex_match_simple(allowed, html, 0, 0)) {
        REPORT(page, node,
               "raw HTML %.*s: put code in backticks, and a blank line after "
               "<details><summary>...</summary> and </details>",
               (int)strcspn(html, "\n"), html);
    }
}

static void check_answers_close(const struct page *page, GPtrArray *nodes)
{
    cmark_node *open = NULL;
    for (guint i = 0; i <= nodes->len; i++) {
        cmark_node *node = i < nodes->len ? nodes->pdata[i] : NULL;
        if (markdown_is_html(node, "</details>")) {
            if (!open) {
                REPORT(page, node, "this </details> closes nothing");
            }
            open = NULL;
        } else if (!node || markdown_is_html(node, "<details>")) {
            if (open) {
                REPORT(page, open, "this <details> has no </details>");
            }
            open = node;
        }
    }
}

static void check_interactive(const struct page *page,
                              const struct marker *marker)
{
    bool is_bias = g_str_equal(marker->words[0], "bias");
    cmark_node *image = markdown_figure(cmark_node_next(marker->node));
    if (!is_bias && !g_str_equal(marker->words[0], "patients")) {
        REPORT(page, marker->node, "only patients and bias can be moved");
    } else if (!image || !g_pattern_match_simple(is_bias ? "*/boundary.svg"
                                                         : "*/device_?.svg",
                                                 cmark_node_get_url(image))) {
        REPORT(page, marker->node, "the figure %s must follow this marker",
               is_bias ? "boundary.svg" : "device_N.svg");
    } else if (!file_exists(INTERACTIVE_DATA)) {
        REPORT(page, marker->node,
               "there is no " INTERACTIVE_DATA "; run `make refresh`");
    }
}

static bool is_under_heading(cmark_node *node)
{
    while (markdown_is_html(node, "<!--")) {
        node = cmark_node_previous(node);
    }
    return markdown_is(node, "heading");
}

static void check_marker(const struct book *book, const struct page *page,
                         const struct marker *marker)
{
    if (marker->kind == MARKER_LISTING || marker->kind == MARKER_EXERCISE) {
        char *code = listing_code(book, page, marker);
        if (!code) {
            return;
        }
        g_free(code);
    }
    if (marker->end && cmark_node_next(marker->node) == marker->end) {
        REPORT(page, marker->node, "<!-- %s --> is empty; run `make refresh`",
               marker->text);
    }
    if (marker->kind == MARKER_INTERACTIVE) {
        check_interactive(page, marker);
    }
    if ((marker->kind == MARKER_EXPLAINS || marker->kind == MARKER_PITFALLS) &&
        !is_under_heading(marker->node)) {
        REPORT(page, marker->node, "put this marker right under a heading");
    }
    for (char **name = marker->words; marker->kind == MARKER_EXPLAINS && *name;
         name++) {
        if (!book_stub(book, *name)) {
            REPORT(page, marker->node, "there is no exercise %s", *name);
        }
    }
}

void check_page(const struct book *book, const struct page *page)
{
    check_title(page);
    g_autoptr(GPtrArray) nodes = markdown_nodes(page->document);
    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *node = nodes->pdata[i];
        if (markdown_is(node, "text") &&
            strstr(cmark_node_get_literal(node), "**")) {
            REPORT(page, node,
                   "leftover **: put a space outside the asterisks, or move "
                   "the punctuation out of them");
        } else if (markdown_is(node, "code_block")) {
            check_fence(book, page, node);
        } else if (markdown_is(node, "link") || markdown_is(node, "image")) {
            check_link(book, page, node);
        } else if (markdown_is(node, "html_inline") ||
                   markdown_is(node, "html_block")) {
            check_html(page, node);
        }
    }
    check_answers_close(page, nodes);
    for (guint i = 0; i < page->markers->len; i++) {
        check_marker(book, page, page->markers->pdata[i]);
    }
}
