/* Generates the Markdown that stands between a marker and its end. */
#include "blocks.h"

#include "listing.h"
#include "programs.h"

#include <string.h>

static void append_fence(GString *block, const char *info, const char *code)
{
    g_autoptr(GString) fence = g_string_new("```");
    while (strstr(code, fence->str)) {
        g_string_append_c(fence, '`');
    }
    g_autofree char *trimmed = g_strchomp(g_strdup(code));
    g_string_append_printf(block, "%s%s\n%s\n%s\n", fence->str, info, trimmed,
                           fence->str);
}

/* What a reader would type to get the same output. */
static char *command_for(char **words)
{
    g_autofree char *arguments = g_strjoinv(" ", words + 1);
    return g_strchomp(
        program_is_example(words[0])
            ? g_strdup_printf("cc -Iexercises chapters/%s.c -lm && ./a.out %s",
                              words[0], arguments)
            : g_strdup_printf("./workbook run %s %s", words[0], arguments));
}

static bool append_result(GString *block, const struct page *page,
                          const struct marker *marker, const char *build)
{
    g_autofree char *output =
        program_output(&(struct run){.build = build,
                                     .language = page->language,
                                     .words = marker->words,
                                     .path = page->path,
                                     .line = marker->line});
    if (!output) {
        return false;
    }
    if (marker->kind == MARKER_TABLE) {
        g_string_append_printf(block, "%s\n", g_strchomp(output));
        return true;
    }
    g_autofree char *command = command_for(marker->words);
    g_autofree char *session = g_strdup_printf("$ %s\n%s", command, output);
    append_fence(block, "console", session);
    return true;
}

static bool append_code(GString *block, const struct book *book,
                        const struct page *page, const struct marker *marker)
{
    g_autofree char *code = listing_code(book, page, marker);
    if (!code) {
        return false;
    }
    if (marker->kind == MARKER_LISTING) {
        append_fence(block, "c", code);
        return true;
    }
    const char *name = marker->words[0];
    const char *stub = book_stub(book, name);
    g_autofree char *command = g_strconcat("./workbook check ", name, NULL);
    g_string_append_printf(block, "**%s** [`%s`](../../%s)\n\n",
                           language_word(page->language, "exercise"), stub,
                           stub);
    append_fence(block, "c", code);
    g_string_append_c(block, '\n');
    append_fence(block, "sh", command);
    return true;
}

bool block_lists_chapter(const struct marker *marker, const struct page *page)
{
    return marker->kind == MARKER_CONTENTS && page->number != FRONT_PAGE &&
           g_ascii_strtoll(marker->words[0], NULL, 10) <= page->number &&
           page->number <= g_ascii_strtoll(marker->words[1], NULL, 10);
}

static void append_contents(GString *block, const struct book *book,
                            enum language language, const struct marker *marker)
{
    GPtrArray *pages = book->pages[language];
    /* A course's numbers have gaps, which a numbered list would close. */
    bool has_gaps = book->kind == BOOK_COURSE;
    for (guint i = 0; i < pages->len; i++) {
        const struct page *page = pages->pdata[i];
        if (block_lists_chapter(marker, page)) {
            g_string_append_printf(block, has_gaps ? "- [%d. " : "%d. [",
                                   page->number);
            for (const char *p = page_topic(page); *p; p++) {
                if (strchr("\\`*_[]<&~", *p)) {
                    g_string_append_c(block, '\\');
                }
                g_string_append_c(block, *p);
            }
            g_string_append_printf(block, "](%s.md)\n", page->name);
        }
    }
}

char *block_generate(const struct book *book, const struct page *page,
                     const struct marker *marker, const char *build)
{
    GString *block = g_string_new("");
    bool made = true;
    if (marker->kind == MARKER_CONTENTS) {
        append_contents(block, book, page->language, marker);
    } else if (marker->kind == MARKER_OUTPUT || marker->kind == MARKER_TABLE) {
        made = append_result(block, page, marker, build);
    } else {
        made = append_code(block, book, page, marker);
    }
    return g_string_free(block, !made);
}
