/* Parses, walks and renders GitHub's Markdown, by cmark-gfm. */
#include "markdown.h"

#include <cmark-gfm-core-extensions.h>
#include <stdlib.h>
#include <string.h>

cmark_node *markdown_parse(const char *text)
{
    static const char *const extensions[] = {"table", "strikethrough",
                                             "autolink"};
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_SMART);
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        cmark_parser_attach_syntax_extension(
            parser, cmark_find_syntax_extension(extensions[i]));
    }
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return document;
}

static void collect(cmark_node *node, GPtrArray *nodes)
{
    g_ptr_array_add(nodes, node);
    for (cmark_node *child = cmark_node_first_child(node); child;
         child = cmark_node_next(child)) {
        collect(child, nodes);
    }
}

GPtrArray *markdown_nodes(cmark_node *root)
{
    GPtrArray *nodes = g_ptr_array_new();
    collect(root, nodes);
    return nodes;
}

bool markdown_is(cmark_node *node, const char *type)
{
    return node && g_str_equal(cmark_node_get_type_string(node), type);
}

int markdown_line(cmark_node *node)
{
    /* Nodes that an extension made may have no position of their own. */
    while (cmark_node_get_start_line(node) == 0 && cmark_node_parent(node)) {
        node = cmark_node_parent(node);
    }
    return cmark_node_get_start_line(node);
}

char *markdown_text(cmark_node *node)
{
    GString *text = g_string_new("");
    g_autoptr(GPtrArray) nodes = markdown_nodes(node);
    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *part = nodes->pdata[i];
        if (markdown_is(part, "paragraph") || markdown_is(part, "table_cell") ||
            markdown_is(part, "softbreak") || markdown_is(part, "linebreak") ||
            markdown_is(part, "code_block")) {
            g_string_append_c(text, ' ');
        }
        if (markdown_is(part, "text") || markdown_is(part, "code") ||
            markdown_is(part, "code_block")) {
            g_string_append(text, cmark_node_get_literal(part));
        }
    }
    return g_strstrip(g_string_free(text, FALSE));
}

bool markdown_is_fence(cmark_node *node, const char *language)
{
    return markdown_is(node, "code_block") &&
           g_str_equal(cmark_node_get_fence_info(node), language);
}

bool markdown_is_html(cmark_node *node, const char *start)
{
    return markdown_is(node, "html_block") &&
           g_str_has_prefix(cmark_node_get_literal(node), start);
}

cmark_node *markdown_figure(cmark_node *paragraph)
{
    if (!markdown_is(paragraph, "paragraph")) {
        return NULL;
    }
    cmark_node *child = cmark_node_first_child(paragraph);
    return markdown_is(child, "image") && !cmark_node_next(child) ? child
                                                                  : NULL;
}

void markdown_append_html(GString *html, cmark_node *node)
{
    char *rendered = cmark_render_html(node, CMARK_OPT_UNSAFE, NULL);
    g_string_append(html, rendered);
    free(rendered);
}
