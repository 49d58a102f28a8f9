/* Finds the markers of a page: comments such as <!-- output: devices -->. */
#include "marker.h"

#include "problems.h"
#include "readers.h"

static const struct {
    const char *name;
    guint least_words, most_words;
    const char *usage;
} kinds[] = {
    [MARKER_OUTPUT] = {"output", 1, G_MAXUINT, "output: NAME [ARGUMENTS]"},
    [MARKER_TABLE] = {"table", 1, G_MAXUINT, "table: NAME [ARGUMENTS]"},
    [MARKER_LISTING] = {"listing", 1, G_MAXUINT, "listing: PATH [NAME]"},
    [MARKER_EXERCISE] = {"exercise", 1, 1, "exercise: NAME"},
    [MARKER_CONTENTS] = {"contents", 2, 2, "contents: FIRST LAST"},
    [MARKER_EXPLAINS] = {"explains", 1, G_MAXUINT, "explains: NAME..."},
    [MARKER_PITFALLS] = {"pitfalls", 0, 0, "pitfalls"},
    [MARKER_INTERACTIVE] = {"interactive", 1, 1, "interactive: patients|bias"},
    [MARKER_END] = {"end", 0, 0, "end"},
};

static bool parse(const char *path, cmark_node *node, struct marker *marker)
{
    g_auto(GStrv) parts =
        readers_ask("marker", cmark_node_get_literal(node), NULL);
    int line = markdown_line(node);
    for (size_t i = 0; parts[0] && i < G_N_ELEMENTS(kinds); i++) {
        if (!g_str_equal(parts[0], kinds[i].name)) {
            continue;
        }
        const char *rest = parts[1];
        g_auto(GStrv) words = g_regex_split_simple("\\s+", rest, 0, 0);
        guint count = g_strv_length(words);
        if (count < kinds[i].least_words || count > kinds[i].most_words) {
            problem_at(path, line, "write this marker as <!-- %s -->",
                       kinds[i].usage);
            return false;
        }
        *marker = (struct marker){
            .kind = (enum marker_kind)i,
            .text = g_strconcat(parts[0], count ? ": " : "", rest, NULL),
            .words = g_strdupv(words),
            .node = node,
            .line = line};
        return true;
    }
    problem_at(path, line, "unknown marker; docs/writing-chapters.md has all");
    return false;
}

static void report_unclosed(const char *path, const struct marker *open)
{
    if (open) {
        problem_at(path, open->line, "<!-- %s --> has no <!-- end -->",
                   open->text);
    }
}

GPtrArray *markers_find(const char *path, cmark_node *document)
{
    GPtrArray *markers = g_ptr_array_new();
    g_autoptr(GPtrArray) nodes = markdown_nodes(document);
    struct marker *open = NULL;
    for (guint i = 0; i < nodes->len; i++) {
        cmark_node *node = nodes->pdata[i];
        struct marker marker;
        if (!markdown_is_html(node, "<!--") || !parse(path, node, &marker)) {
            continue;
        }
        if (cmark_node_parent(node) != document) {
            problem_at(path, marker.line,
                       "a marker cannot stand inside a list or a quotation");
        } else if (marker.kind != MARKER_END) {
            report_unclosed(path, open);
            struct marker *kept = g_memdup2(&marker, sizeof marker);
            g_ptr_array_add(markers, kept);
            open = marker.kind <= MARKER_CONTENTS ? kept : NULL;
        } else if (open) {
            open->end = node;
            open = NULL;
        } else {
            problem_at(path, marker.line, "this <!-- end --> closes nothing");
        }
    }
    report_unclosed(path, open);
    return markers;
}
