/* Turns a checked page into the HTML of its body. */
#include "render.h"

#include "figure.h"
#include "files.h"
#include "html.h"
#include "line_breaks.h"
#include "link.h"
#include "picture.h"
#include "programs.h"

#include <string.h>

char *render_address(const struct edition *edition, const char *name,
                     const char *anchor)
{
    if (edition->for_print) {
        return g_strconcat("#", name, anchor ? "." : NULL, anchor, NULL);
    }
    return g_strconcat(name, ".html", anchor ? "#" : NULL, anchor, NULL);
}

char *render_file_page_name(const char *path)
{
    return g_strcanon(g_strconcat("file-", path, NULL),
                      G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.", '-');
}

static void replace(cmark_node *node, cmark_node_type type, const char *html)
{
    cmark_node *raw = cmark_node_new(type);
    cmark_node_set_literal(raw, html);
    cmark_node_replace(node, raw);
    cmark_node_free(node);
}

/* NULL where paper, or a course's few chapters, have nothing to lead to. */
static char *address_of(const struct edition *edition, struct link link)
{
    if (link.kind == LINK_BROKEN) {
        return NULL;
    }
    if (link.kind == LINK_GLOSSARY) {
        return render_address(edition, "glossary", NULL);
    }
    if (link.kind == LINK_PAGE && link.page->language == edition->language) {
        return render_address(edition, link.page->name, link.anchor);
    }
    if (edition->for_print) {
        return NULL;
    }
    g_autofree char *name =
        link.kind == LINK_FILE
            ? render_file_page_name(link.path)
            : g_strdup_printf("../%s/%s", language_code(link.page->language),
                              link.page->name);
    if (link.kind == LINK_FILE) {
        g_hash_table_add(edition->linked_files, (char *)link.path);
    }
    return render_address(edition, name, link.anchor);
}

static void rewrite_link(const struct edition *edition, const struct page *page,
                         cmark_node *node)
{
    struct link link = link_resolve(edition->book, page, node);
    if (link.kind == LINK_WEB) {
        return;
    }
    g_autofree char *address = address_of(edition, link);
    if (address) {
        cmark_node_set_url(node, address);
        return;
    }
    for (cmark_node *child; (child = cmark_node_first_child(node));) {
        cmark_node_insert_before(node, child);
    }
    cmark_node_free(node);
}

/* GitHub's $`x`$ is, to cmark, a code span between two dollar signs. */
static void rewrite_formula(cmark_node *code)
{
    cmark_node *before = cmark_node_previous(code);
    cmark_node *after = cmark_node_next(code);
    if (!markdown_is(before, "text") || !markdown_is(after, "text")) {
        return;
    }
    g_autofree char *left = g_strdup(cmark_node_get_literal(before));
    g_autofree char *right = g_strdup(cmark_node_get_literal(after));
    if (!g_str_has_suffix(left, "$") || !g_str_has_prefix(right, "$")) {
        return;
    }
    left[strlen(left) - 1] = '\0';
    cmark_node_set_literal(before, left);
    cmark_node_set_literal(after, right + 1);
    g_autoptr(GString) html = g_string_new("");
    html_append(html, "<span class=\"math\">%s</span>",
                cmark_node_get_literal(code));
    replace(code, CMARK_NODE_HTML_INLINE, html->str);
}

static void rewrite_fence(cmark_node *fence)
{
    g_autoptr(GString) html = g_string_new("");
    const char *text = cmark_node_get_literal(fence);
    if (markdown_is_fence(fence, "math")) {
        html_append(html, "<div class=\"math\">%s</div>", text);
    } else {
        html_append(html,
                    "<div class=\"code\"><pre><code class=\"language-%s\">%s"
                    "</code></pre></div>",
                    cmark_node_get_fence_info(fence), text);
    }
    replace(fence, CMARK_NODE_HTML_BLOCK, html->str);
}

static void rewrite_text(const struct edition *edition, cmark_node *text)
{
    g_autoptr(GString) html = g_string_new("");
    const char *words = cmark_node_get_literal(text);
    /* printf has only a hyphen for the minus sign. */
    if (markdown_is(cmark_node_parent(text), "table_cell") && words[0] == '-' &&
        g_ascii_isdigit(words[1])) {
        g_string_append(html, "−");
        words++;
    }
    line_breaks_append(html, edition->unbroken, words);
    replace(text, CMARK_NODE_HTML_INLINE, html->str);
}

/* A teacher's chapter may have pictures that are not the book's figures. */
static void rewrite_picture(const struct edition *edition,
                            const struct page *page, cmark_node *image)
{
    cmark_node *paragraph = cmark_node_parent(image);
    struct link link = link_resolve(edition->book, page, image);
    bool stands_alone = markdown_figure(paragraph) &&
                        cmark_node_parent(paragraph) == page->document;
    if (stands_alone && link.kind == LINK_FILE &&
        g_str_has_suffix(link.path, ".svg")) {
        return;
    }
    g_autoptr(GString) html = g_string_new("");
    picture_append(html, page, image);
    replace(image, CMARK_NODE_HTML_INLINE, html->str);
}

static void rewrite_tree(const struct edition *edition, const struct page *page,
                         cmark_node *parent)
{
    cmark_node *next = NULL;
    /* Formulas first, since they take a sign from the text on each side. */
    for (cmark_node *node = cmark_node_first_child(parent); node; node = next) {
        next = cmark_node_next(node);
        if (markdown_is(node, "code")) {
            rewrite_formula(node);
        }
    }
    for (cmark_node *node = cmark_node_first_child(parent); node; node = next) {
        next = cmark_node_next(node);
        if (markdown_is(node, "image")) {
            rewrite_picture(edition, page, node);
            continue;
        }
        rewrite_tree(edition, page, node);
        if (markdown_is(node, "text")) {
            rewrite_text(edition, node);
        } else if (markdown_is(node, "link")) {
            rewrite_link(edition, page, node);
        } else if (markdown_is(node, "code_block")) {
            rewrite_fence(node);
        } else if (edition->for_print && markdown_is_html(node, "<details>")) {
            g_autofree char *open = g_strconcat(
                "<details open>",
                cmark_node_get_literal(node) + strlen("<details>"), NULL);
            cmark_node_set_literal(node, open);
        }
    }
}

/* Where a verdict's advice on what to read leads. */
static void append_landmarks(GString *html, const struct page *page,
                             const struct section *section)
{
    for (guint i = 0; i < page->markers->len; i++) {
        const struct marker *marker = page->markers->pdata[i];
        if (page_section_at(page, marker->line) != section) {
            continue;
        }
        if (marker->kind == MARKER_PITFALLS) {
            g_string_append(html, "<span id=\"_pitfalls\"></span>");
        }
        for (char **name = marker->words;
             marker->kind == MARKER_EXPLAINS && *name; name++) {
            html_append(html, "<span id=\"_explains-%s\"></span>", *name);
        }
    }
}

static void append_heading(GString *html, const struct edition *edition,
                           const struct page *page, guint index)
{
    const struct section *section = page->sections->pdata[index];
    /* Only a teacher's own chapter may differ between the languages. */
    GPtrArray *twins = book_twin(edition->book, page)->sections;
    const struct section *twin =
        index < twins->len ? twins->pdata[index] : NULL;
    g_autofree char *address =
        render_address(edition, page->name, section->anchor);
    const char *fragment = strchr(address, '#');
    html_append(html, "<h%d id=\"%s\" data-twin=\"%s\">", section->level,
                fragment + 1, twin ? twin->anchor : "");
    if (edition->book->kind != BOOK_TO_READ && !edition->for_print) {
        append_landmarks(html, page, section);
    }
    if (index == 0 && page->number != FRONT_PAGE) {
        html_append(html, "<span class=\"eyebrow\">%s %d</span> ",
                    language_word(page->language, "chapter"), page->number);
        line_breaks_append(html, edition->unbroken, page_topic(page));
    } else {
        for (cmark_node *part = cmark_node_first_child(section->heading); part;
             part = cmark_node_next(part)) {
            markdown_append_html(html, part);
        }
    }
    if (index > 0 && !edition->for_print) {
        html_append(html,
                    "<a class=\"anchor\" href=\"%s\" aria-label=\"%s\"></a>",
                    fragment, language_word(page->language, "link_here"));
    }
    html_append(html, "</h%d>\n", section->level);
}

static void append_figure(GString *html, const struct edition *edition,
                          const struct page *page, cmark_node *paragraph)
{
    cmark_node *image = markdown_figure(paragraph);
    const struct marker *marker =
        page_marker_at(page, cmark_node_previous(paragraph));
    bool moves =
        marker && marker->kind == MARKER_INTERACTIVE && !edition->for_print;
    g_autofree char *description = markdown_text(image);
    figure_append(html, page->language,
                  link_resolve(edition->book, page, image).path, description,
                  moves ? marker->words[0] : NULL);
}

/* Says above a listing which file it comes from. */
static void append_origin(GString *html, const struct edition *edition,
                          const struct marker *marker)
{
    g_autofree char *path = path_in_project(marker->words[0]);
    g_autofree char *address =
        address_of(edition, link_to_file(edition->book, path));
    if (address) {
        html_append(html, "<a class=\"origin\" href=\"%s\">%s</a>\n", address,
                    path);
    } else {
        html_append(html, "<span class=\"origin\">%s</span>\n",
                    marker->words[0]);
    }
}

/* Tells the browser edition's script what a block stands for. */
static void append_hook(GString *html, const struct book *book,
                        const struct marker *marker)
{
    g_autofree char *words = g_strjoinv(" ", marker->words);
    bool is_result =
        marker->kind == MARKER_OUTPUT || marker->kind == MARKER_TABLE;
    if (marker->kind == MARKER_EXERCISE && book_stub(book, words)) {
        html_append(html, " id=\"_exercise-%s\" data-exercise=\"%s\"", words,
                    words);
    } else if (is_result && !program_is_example(marker->words[0])) {
        html_append(html, " data-experiment=\"%s\"", words);
    }
}

/* A reader who has no files still needs the header that an exercise includes. */
static void append_header_link(GString *html, const struct edition *edition)
{
    g_autofree char *address =
        address_of(edition, link_to_file(edition->book, CONTRACTS));
    if (address) {
        html_append(html, "<a class=\"header\" href=\"%s\">metrics.h</a>\n",
                    address);
    }
}

/* A generated block gets a wrapper, so that the style sheet can frame it. */
static void append_marker(GString *html, const struct edition *edition,
                          const struct page *page, cmark_node *comment)
{
    const struct marker *marker = page_marker_at(page, comment);
    if (!marker) {
        g_string_append(html, "</div>\n");
    } else if (marker->end) {
        g_autofree char *kind =
            g_strndup(marker->text, strcspn(marker->text, ":"));
        html_append(html, "<div class=\"block-%s\"", kind);
        append_hook(html, edition->book, marker);
        g_string_append(html, ">\n");
        if (marker->kind == MARKER_LISTING) {
            append_origin(html, edition, marker);
        }
        if (marker->kind == MARKER_EXERCISE &&
            edition->book->kind != BOOK_TO_READ) {
            append_header_link(html, edition);
        }
        if (marker->kind == MARKER_EXERCISE &&
            !book_stub(edition->book, marker->words[0])) {
            html_append(html, "<p><em>%s</em></p>\n",
                        language_word(page->language, "not_set"));
        }
    }
}

void render_page(GString *html, const struct edition *edition,
                 const struct page *page)
{
    rewrite_tree(edition, page, page->document);
    guint headings = 0;
    for (cmark_node *block = cmark_node_first_child(page->document); block;
         block = cmark_node_next(block)) {
        if (markdown_is(block, "heading")) {
            append_heading(html, edition, page, headings++);
        } else if (markdown_figure(block)) {
            append_figure(html, edition, page, block);
        } else if (markdown_is_html(block, "<!--")) {
            append_marker(html, edition, page, block);
        } else if (markdown_is(block, "table")) {
            g_string_append(html, "<div class=\"table\">");
            markdown_append_html(html, block);
            g_string_append(html, "</div>\n");
        } else {
            markdown_append_html(html, block);
        }
    }
}
