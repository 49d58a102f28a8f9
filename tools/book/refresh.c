/* Brings the generated blocks and figures up to date, or says which are not. */
#include "refresh.h"

#include "blocks.h"
#include "files.h"
#include "problems.h"
#include "programs.h"

#include <stdio.h>
#include <string.h>

#define REMEDY "run `make refresh`"

static const char *line_start(const char *text, int line)
{
    for (; line > 1 && *text; text++) {
        line -= *text == '\n';
    }
    return text;
}

static void rewrite(const char *path, const char *text)
{
    file_write(path, text);
    printf("refreshed %s\n", path);
}

/* A course has no experiments at hand, and keeps what its chapters came with. */
static bool is_wanted(const struct book *book, const struct marker *marker)
{
    if (book->kind != BOOK_COURSE) {
        return marker->end != NULL;
    }
    return cmark_node_next(marker->node) == marker->end &&
           (marker->kind == MARKER_CONTENTS ||
            (marker->kind == MARKER_EXERCISE &&
             book_stub(book, marker->words[0])));
}

static void refresh_page(const struct book *book, const struct page *page,
                         const char *build, enum when_stale action)
{
    /* With a marker amiss, a block might seem to take in the author's text. */
    if (page->is_malformed) {
        return;
    }
    g_autoptr(GString) fresh = g_string_new("");
    const char *copied = page->text;
    for (guint i = 0; i < page->markers->len; i++) {
        const struct marker *marker = page->markers->pdata[i];
        g_autofree char *block = is_wanted(book, marker)
                                     ? block_generate(book, page, marker, build)
                                     : NULL;
        if (!block) {
            continue;
        }
        const char *from = line_start(page->text, marker->line + 1);
        const char *to = line_start(page->text, markdown_line(marker->end));
        g_autofree char *old = g_strndup(from, to - from);
        g_autofree char *spaced = g_strconcat("\n", block, "\n", NULL);
        if (action == REPORT && !g_str_equal(old, spaced)) {
            problem_at(page->path, marker->line,
                       "<!-- %s --> is stale; " REMEDY, marker->text);
        }
        g_string_append_len(fresh, copied, from - copied);
        g_string_append(fresh, spaced);
        copied = to;
    }
    g_string_append(fresh, copied);
    if (action == REPORT || g_str_equal(fresh->str, page->text)) {
        return;
    }
    /* The author may have saved while the experiments ran. */
    g_autofree char *now = file_read(page->path);
    if (g_str_equal(now, page->text)) {
        rewrite(page->path, fresh->str);
    } else {
        problem_at(page->path, 1, "it changed meanwhile; " REMEDY " again");
    }
}

static void refresh_file(const char *path, const char *fresh,
                         enum when_stale action)
{
    bool exists = file_exists(path);
    g_autofree char *old = exists ? file_read(path) : g_strdup("");
    int line = 1;
    size_t same = 0;
    for (; old[same] && old[same] == fresh[same]; same++) {
        line += old[same] == '\n';
    }
    if (old[same] == fresh[same]) {
        return;
    }
    if (action == REWRITE) {
        rewrite(path, fresh);
    } else {
        problem_at(path, line, "this file is %s; " REMEDY,
                   exists ? "stale" : "missing");
    }
}

/* Runs every experiment, and returns whether all went well. */
static bool draw_figures(const char *build, enum language language,
                         const char *folder, enum when_stale action)
{
    bool all_ran = true;
    g_autoptr(GPtrArray) sources = folder_list("chapters/experiments", "*.c");
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *name = path_stem(sources->pdata[i]);
        if (program_takes_file(name)) {
            continue;
        }
        g_autofree char *source =
            g_build_filename("chapters/experiments", sources->pdata[i], NULL);
        g_autofree char *output =
            program_output(&(struct run){.build = build,
                                         .language = language,
                                         .words = (char *[]){name, NULL},
                                         .figures = folder,
                                         .path = source,
                                         .line = 1});
        all_ran = all_ran && output;
        if (output && language == ENGLISH && g_str_equal(name, "interactive")) {
            refresh_file(INTERACTIVE_DATA, output, action);
        }
    }
    return all_ran;
}

static void drop_undrawn(const char *kept, GPtrArray *drawn,
                         enum when_stale action)
{
    g_autoptr(GPtrArray) names = folder_list(kept, "*.svg");
    for (guint i = 0; i < names->len; i++) {
        if (g_ptr_array_find_with_equal_func(drawn, names->pdata[i],
                                             g_str_equal, NULL)) {
            continue;
        }
        g_autofree char *path = g_build_filename(kept, names->pdata[i], NULL);
        if (action == REWRITE) {
            file_remove(path);
            printf("removed %s\n", path);
        } else {
            problem_at(path, 1, "no experiment draws this figure; " REMEDY);
        }
    }
}

static void refresh_figures(const char *build, enum language language,
                            enum when_stale action)
{
    GError *error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("figures-XXXXXX", &error);
    if (!scratch) {
        fatal("%s", error->message);
    }
    bool all_ran = draw_figures(build, language, scratch, action);

    g_autofree char *kept =
        g_build_filename("chapters/figures", language_code(language), NULL);
    g_autoptr(GPtrArray) drawn = folder_list(scratch, "*");
    for (guint i = 0; i < drawn->len; i++) {
        g_autofree char *from =
            g_build_filename(scratch, drawn->pdata[i], NULL);
        g_autofree char *to = g_build_filename(kept, drawn->pdata[i], NULL);
        g_autofree char *figure = file_read(from);
        if (all_ran) {
            refresh_file(to, figure, action);
        }
        file_remove(from);
    }
    file_remove(scratch);
    if (all_ran) {
        drop_undrawn(kept, drawn, action);
    }
}

void refresh_book(const struct book *book, const char *build,
                  enum when_stale action)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (guint i = 0; i < book->pages[language]->len; i++) {
            refresh_page(book, book->pages[language]->pdata[i], build, action);
        }
        if (book->kind != BOOK_COURSE) {
            refresh_figures(build, language, action);
        }
    }
}
