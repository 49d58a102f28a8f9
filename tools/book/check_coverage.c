/* Checks that no exercise and no chapter is left out of a language. */
#include "check.h"

#include "blocks.h"
#include "files.h"
#include "problems.h"

/* Reports every use after the first, and returns whether there is one. */
static bool is_marked(GPtrArray *pages, enum marker_kind kind, const char *name)
{
    g_autoptr(GString) first = g_string_new("");
    for (guint i = 0; i < pages->len; i++) {
        const struct page *page = pages->pdata[i];
        for (guint j = 0; j < page->markers->len; j++) {
            const struct marker *marker = page->markers->pdata[j];
            if (marker->kind != kind ||
                !g_strv_contains((const char *const *)marker->words, name)) {
                continue;
            }
            if (first->len > 0) {
                problem_at(page->path, marker->line,
                           "%s already has such a marker, at %s", name,
                           first->str);
            } else {
                g_string_printf(first, "%s:%d", page->path, marker->line);
            }
        }
    }
    return first->len > 0;
}

static void check_exercise(GPtrArray *pages, const char *code, const char *stub)
{
    g_autofree char *name = path_stem(stub);
    if (!is_marked(pages, MARKER_EXERCISE, name)) {
        problem_at(stub, 1,
                   "nothing in chapters/%s sets this exercise; add "
                   "<!-- exercise: %s -->",
                   code, name);
    }
    if (!is_marked(pages, MARKER_EXPLAINS, name)) {
        problem_at(stub, 1,
                   "nothing in chapters/%s explains this exercise; add "
                   "<!-- explains: %s -->",
                   code, name);
    }
}

static void check_listed(const struct page *front, const struct page *chapter)
{
    int listings = 0;
    for (guint i = 0; i < front->markers->len; i++) {
        listings += block_lists_chapter(front->markers->pdata[i], chapter);
    }
    if (listings != 1) {
        problem_at(front->path, 1,
                   "exactly one <!-- contents: FIRST LAST --> must take in "
                   "chapter %d",
                   chapter->number);
    }
}

void check_coverage(const struct book *book, enum language language)
{
    GPtrArray *pages = book->pages[language];
    const char *code = language_code(language);
    for (guint i = 0; i < book->stubs->len; i++) {
        check_exercise(pages, code, book->stubs->pdata[i]);
    }
    g_autofree char *path = g_strdup_printf("chapters/%s/README.md", code);
    const struct page *front = book_page_at(book, path);
    if (!front) {
        problem_at(path, 1, "the front page is missing");
        return;
    }
    for (guint i = 1; i < pages->len; i++) {
        check_listed(front, pages->pdata[i]);
    }
}
