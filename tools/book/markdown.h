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

#endif
