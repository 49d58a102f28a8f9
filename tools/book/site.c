/* Checks the sources and, if they pass, writes the whole book as web pages. */
#include "site.h"

#include "appendix.h"
#include "assets.h"
#include "check.h"
#include "files.h"
#include "glossary.h"
#include "html.h"
#include "line_breaks.h"
#include "navigation.h"
#include "problems.h"
#include "refresh.h"
#include "search_index.h"

#include <stdio.h>

static void write_in(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    file_write(path, text);
}

static void write_page(const char *folder, const struct edition *edition,
                       const char *name, const char *title, const GString *body)
{
    enum language language = edition->language;
    enum language other = language_other(language);
    const struct page *front = edition->book->pages[language]->pdata[0];
    g_autofree char *file = g_strconcat(name, ".html", NULL);
    g_autofree char *book_title = g_markup_escape_text(front->title, -1);
    g_autofree char *page_title =
        title == front->title
            ? g_strdup(book_title)
            : g_markup_printf_escaped("%s · %s", title, front->title);
    g_autofree char *contents = navigation_contents(edition, name);
    g_autofree char *neighbours = navigation_neighbours(edition, name);
    g_autoptr(GString) live = g_string_new("");
    g_autoptr(GString) offline = g_string_new("");
    if (edition->book->kind != BOOK_TO_READ && !edition->for_print) {
        html_append_template(live, "live", language, NULL);
    }
    if (edition->book->kind != BOOK_TO_READ) {
        html_append_template(offline, "offline", language, NULL);
    }
    g_autofree char *licence = g_markup_escape_text(
        language_word(language, edition->book->kind == BOOK_COURSE
                                    ? "course_licence"
                                    : "licence"),
        -1);
    /* clang-format off */
    const char *const slots[] = {
        "language", language_code(language),
        "other_language", language_code(other),
        "file", file,
        "book_title", book_title,
        "page_title", page_title,
        "contents_list", contents,
        "neighbours", neighbours,
        "live", live->str,
        "offline", offline->str,
        "licence", licence,
        "body", body->str,
        NULL};
    /* clang-format on */
    g_autoptr(GString) html = g_string_new("");
    html_append_template(html, "page", language, slots);
    write_in(folder, file, html->str);
}

static void write_chapters(const char *folder, const struct edition *edition)
{
    g_autofree char *index = search_index_script(edition);
    write_in(folder, "search-index.js", index);

    GPtrArray *pages = edition->book->pages[edition->language];
    g_autoptr(GString) body = g_string_new("");
    for (guint i = 0; i < pages->len; i++) {
        const struct page *page = pages->pdata[i];
        render_page(g_string_truncate(body, 0), edition, page);
        write_page(folder, edition, page->name, page->title, body);
    }
    appendix_glossary(g_string_truncate(body, 0), edition);
    write_page(folder, edition, "glossary",
               language_word(edition->language, "glossary"), body);
}

static void write_print(const char *folder, struct edition edition)
{
    /* Loaded anew, since rendering has rewritten the first copy. */
    struct book book = book_load(edition.book->kind, edition.book->build);
    edition.book = &book;
    edition.for_print = true;

    GPtrArray *pages = book.pages[edition.language];
    g_autoptr(GString) body = g_string_new("");
    for (guint i = 0; i < pages->len; i++) {
        const struct page *page = pages->pdata[i];
        html_append(body, "<section class=\"chapter\" id=\"%s\">\n",
                    page->name);
        render_page(body, &edition, page);
        g_string_append(body, "</section>\n");
    }
    g_string_append(body, "<section class=\"chapter\" id=\"glossary\">\n");
    appendix_glossary(body, &edition);
    g_string_append(body, "</section>\n");
    write_page(folder, &edition, "print",
               ((struct page *)pages->pdata[0])->title, body);
}

static void write_linked_files(const char *folder,
                               const struct edition *edition)
{
    g_autofree const char **paths =
        (const char **)g_hash_table_get_keys_as_array(edition->linked_files,
                                                      NULL);
    for (const char **path = paths; *path; path++) {
        g_autofree char *name = render_file_page_name(*path);
        g_autoptr(GString) body = g_string_new("");
        appendix_file(body, edition->book, *path);
        write_page(folder, edition, name, *path, body);
    }
}

static void remove_old_pages(const char *folder)
{
    g_autoptr(GPtrArray) names = folder_list(folder, "*.html");
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        file_remove(path);
    }
}

static void write_editions(const struct book *book, GPtrArray *terms,
                           const char *site)
{
    g_autoptr(GRegex) unbroken = line_breaks_pattern(terms);
    g_autoptr(GHashTable) linked = g_hash_table_new(g_str_hash, g_str_equal);
    struct edition editions[LANGUAGE_COUNT];
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        char *folder = g_build_filename(site, language_code(language), NULL);
        g_ptr_array_add(folders, folder);
        editions[language] = (struct edition){.book = book,
                                              .language = language,

                                              .terms = terms,
                                              .unbroken = unbroken,
                                              .linked_files = linked};
        glossary_sort(terms, language);
        remove_old_pages(folder);
        write_chapters(folder, &editions[language]);
        write_print(folder, editions[language]);
    }
    /* Last, so that the switch finds a file that only one language links to. */
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        write_linked_files(folders->pdata[language], &editions[language]);
    }
}

static void write_landing(const struct book *book, const char *folder)
{
    const struct page *thai = book->pages[THAI]->pdata[0];
    const struct page *english = book->pages[ENGLISH]->pdata[0];
    g_autofree char *th = g_markup_escape_text(thai->title, -1);
    g_autofree char *en = g_markup_escape_text(english->title, -1);
    g_autoptr(GString) html = g_string_new("");
    const char *script =
        "<script type=\"module\" src=\"offline.js\"></script>\n";
    html_append_template(
        html, "landing", ENGLISH,
        (const char *[]){"title_th", th, "title_en", en, "offline",
                         book->kind == BOOK_TO_READ ? "" : script, NULL});
    write_in(folder, "index.html", html->str);
}

static void write_assets(const char *site)
{
    g_autofree char *folder = g_build_filename(site, "assets", NULL);
    assets_copy(folder);
    if (file_exists(INTERACTIVE_DATA)) {
        g_autofree char *json = file_read(INTERACTIVE_DATA);
        g_autofree char *script =
            g_strdup_printf("const INTERACTIVE = %s;\n", g_strchomp(json));
        write_in(folder, "interactive-data.js", script);
    }
}

static void check_book(const struct book *book)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (guint i = 0; i < book->pages[language]->len; i++) {
            check_page(book, book->pages[language]->pdata[i]);
            check_parity(book, book->pages[language]->pdata[i]);
        }
        check_coverage(book, language);
    }
}

void site_build(const struct book *book, const char *folder)
{
    g_autoptr(GPtrArray) terms = glossary_load(book);
    /* The book's rules of style are not a teacher's. */
    if (book->kind != BOOK_COURSE) {
        check_book(book);
    }
    if (problem_count() > 0) {
        return;
    }
    write_assets(folder);
    write_editions(book, terms, folder);
    write_landing(book, folder);
    printf("The book is at %s/index.html\n", folder);
}
