/* Parses, walks and renders GitHub's Markdown, by cmark-gfm. */
#ifndef BOOK_MARKDOWN_H
#define BOOK_MARKDOWN_H

#include <cmark-gfm.h>
#include <glib.h>
#include <stdbool.h>

cmark_node *markdown_parse(const char *text);

/* root and all below it, in reading order. */
GPtrArray *markdown_nodes(cmark_node *root);

/* type is cmark's name for it: "heading", "text", "table" and so on. */
bool markdown_is(cmark_node *node, const char *type);

int markdown_line(cmark_node *node);

/* The words below node without markup, a space between blocks. */
char *markdown_text(cmark_node *node);

/* Whether node is a fenced block in that language. */
bool markdown_is_fence(cmark_node *node, const char *language);

/* Whether node is a block of raw HTML that starts so. */
bool markdown_is_html(cmark_node *node, const char *start);

/* The image that is alone in this paragraph, or NULL. */
cmark_node *markdown_figure(cmark_node *paragraph);

/* Raw HTML passes through, so node must have been checked. */
void markdown_append_html(GString *html, cmark_node *node);

#endif
