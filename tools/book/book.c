/* Loads the book's sources: its pages in each language, and the exercises. */
#include "book.h"

#include "files.h"
#include "problems.h"

#include <string.h>

static char *github_anchor(const char *title, GHashTable *taken)
{
    g_autofree char *lower = g_utf8_strdown(title, -1);
    g_autoptr(GString) base = g_string_new("");
    for (const char *p = lower; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (c == ' ' || c == '-') {
            g_string_append_c(base, '-');
        } else if (c == '_' || g_unichar_isalnum(c) || g_unichar_ismark(c)) {
            g_string_append_unichar(base, c);
        }
    }
    char *anchor = g_strdup(base->str);
    for (int repeat = 1; g_hash_table_contains(taken, anchor); repeat++) {
        g_free(anchor);
        anchor = g_strdup_printf("%s-%d", base->str, repeat);
    }
    g_hash_table_add(taken, anchor);
    return anchor;
}

static GPtrArray *find_sections(cmark_node *document)
{
    GPtrArray *sections = g_ptr_array_new();
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (cmark_node *node = cmark_node_first_child(document); node;
         node = cmark_node_next(node)) {
        if (markdown_is(node, "heading")) {
            struct section *section = g_new(struct section, 1);
            section->heading = node;
            section->level = cmark_node_get_heading_level(node);
            section->title = markdown_text(node);
            section->anchor = github_anchor(section->title, taken);
            g_ptr_array_add(sections, section);
        }
    }
    return sections;
}

static int line_at(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}

static struct page *load_page(enum language language, const char *file)
{
    struct page *page = g_new0(struct page, 1);
    bool is_front = g_str_equal(file, "README.md");
    page->language = language;
    page->path =
        g_build_filename("chapters", language_code(language), file, NULL);
    page->name = is_front ? g_strdup("index") : path_stem(file);
    page->number = is_front ? FRONT_PAGE : (int)g_ascii_strtoll(file, NULL, 10);
    page->text = file_read(page->path);

    int problems_before = problem_count();
    const char *invalid = NULL;
    bool is_utf8 = g_utf8_validate(page->text, -1, &invalid);
    if (!is_utf8) {
        problem_at(page->path, line_at(page->text, invalid),
                   "this is not UTF-8; save the file in that encoding");
    }
    page->document = markdown_parse(is_utf8 ? page->text : "");
    page->markers = markers_find(page->path, page->document);
    page->is_malformed = problem_count() > problems_before;
    page->sections = find_sections(page->document);
    page->title = page->sections->len > 0
                      ? ((struct section *)page->sections->pdata[0])->title
                      : page->name;
    return page;
}

static GPtrArray *load_pages(enum language language)
{
    GPtrArray *pages = g_ptr_array_new();
    g_autofree char *folder =
        g_build_filename("chapters", language_code(language), NULL);
    g_autoptr(GPtrArray) files = folder_list(folder, "*.md");
    for (guint i = 0; i < files->len; i++) {
        const char *file = files->pdata[i];
        if (g_str_equal(file, "README.md")) {
            g_ptr_array_insert(pages, 0, load_page(language, file));
        } else if (g_regex_match_simple("^\\d\\d_\\w+\\.md$", file, 0, 0)) {
            g_ptr_array_add(pages, load_page(language, file));
        } else {
            g_autofree char *path = g_build_filename(folder, file, NULL);
            problem_at(path, 1, "a chapter's file is named NN_topic.md");
        }
    }
    return pages;
}

/* Only names are read, and those of the references where there are any: a
 * learner may have written anything in exercises/, and added files there. */
static GPtrArray *find_stubs(void)
{
    GPtrArray *stubs = g_ptr_array_new();
    const char *root = folder_exists("solutions") ? "solutions" : "exercises";
    g_autoptr(GPtrArray) topics = folder_list(root, "??_*");
    for (guint i = 0; i < topics->len; i++) {
        g_autofree char *folder =
            g_build_filename(root, topics->pdata[i], NULL);
        g_autoptr(GPtrArray) files = folder_list(folder, "*.c");
        for (guint j = 0; j < files->len; j++) {
            g_ptr_array_add(stubs,
                            g_build_filename("exercises", topics->pdata[i],
                                             files->pdata[j], NULL));
        }
    }
    return stubs;
}

struct book book_load(enum book_kind kind, const char *build)
{
    if (!folder_exists("chapters")) {
        fatal("there is no chapters/ here. Run this from the workbook's top "
              "folder.");
    }
    struct book book = {.kind = kind, .build = build, .stubs = find_stubs()};
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        book.pages[language] = load_pages(language);
    }
    return book;
}

char *book_shown_file(const struct book *book, const char *path)
{
    g_autofree char *name = path_stem(path);
    if (g_strcmp0(book_stub(book, name), path) == 0) {
        return g_strdup_printf("%s/key/%s.stub", book->build, name);
    }
    return g_strdup(path);
}

struct page *book_page_at(const struct book *book, const char *path)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (guint i = 0; i < book->pages[language]->len; i++) {
            struct page *page = book->pages[language]->pdata[i];
            if (g_str_equal(page->path, path)) {
                return page;
            }
        }
    }
    return NULL;
}

struct page *book_twin(const struct book *book, const struct page *page)
{
    g_autofree char *file = g_path_get_basename(page->path);
    g_autofree char *path = g_build_filename(
        "chapters", language_code(language_other(page->language)), file, NULL);
    return book_page_at(book, path);
}

const char *book_stub(const struct book *book, const char *exercise)
{
    for (guint i = 0; i < book->stubs->len; i++) {
        g_autofree char *name = path_stem(book->stubs->pdata[i]);
        if (g_str_equal(name, exercise)) {
            return book->stubs->pdata[i];
        }
    }
    return NULL;
}

const struct marker *page_marker_at(const struct page *page, cmark_node *node)
{
    for (guint i = 0; i < page->markers->len; i++) {
        const struct marker *marker = page->markers->pdata[i];
        if (marker->node == node) {
            return marker;
        }
    }
    return NULL;
}

const struct marker *page_block_around(const struct page *page, int line)
{
    for (guint i = 0; i < page->markers->len; i++) {
        const struct marker *marker = page->markers->pdata[i];
        if (marker->end && marker->line < line &&
            line < markdown_line(marker->end)) {
            return marker;
        }
    }
    return NULL;
}

const char *page_topic(const struct page *page)
{
    const char *rest = page->title + strspn(page->title, "0123456789");
    return g_str_has_prefix(rest, ". ") ? rest + 2 : page->title;
}

const struct section *page_section_at(const struct page *page, int line)
{
    const struct section *found = NULL;
    for (guint i = 0; i < page->sections->len; i++) {
        const struct section *section = page->sections->pdata[i];
        if (markdown_line(section->heading) <= line) {
            found = section;
        }
    }
    return found;
}

cmark_node *section_next_block(cmark_node *block)
{
    cmark_node *next = cmark_node_next(block);
    return markdown_is(next, "heading") ? NULL : next;
}
