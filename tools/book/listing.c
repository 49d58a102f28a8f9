/* Pulls listings from real source, and refuses those that spoil an exercise. */
#include "listing.h"

#include "files.h"
#include "problems.h"
#include "readers.h"

/* A comment says a thing in Thai and then in English, and a page needs only its
 * half. A comment of any other shape is kept whole. */
static char *with_comments_in(enum language language, const char *code)
{
    g_autoptr(GRegex) bilingual = g_regex_new(
        "^( *)/\\* (?<th>(?:(?!\\*/).)*\\p{Thai}(?:(?!\\*/)[^\\n])*)\\n"
        "(?: +\\*\\n)* +\\* (?<en>(?:(?!\\*/)\\P{Thai})*) \\*/$",
        G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    const char *half =
        language == THAI ? "\\1/* \\g<th> */" : "\\1/* \\g<en> */";
    return g_regex_replace(bilingual, code, -1, 0, half, 0, NULL);
}

bool listing_spoils(const struct book *book, const struct page *page, int line,
                    const char *code)
{
    g_auto(GStrv) functions = readers_ask("functions", code, NULL);
    for (char **name = functions; *name; name++) {
        if (book_stub(book, *name)) {
            problem_at(page->path, line,
                       "this listing defines the exercise %s; show the "
                       "technique on another problem",
                       *name);
            return true;
        }
    }
    return false;
}

static const char *refusal_of(const char *path)
{
    if (!path) {
        return "it lies outside the workbook";
    }
    if (g_str_has_prefix(path, "solutions/")) {
        return "nothing from solutions/ may be shown";
    }
    if (g_pattern_match_simple("exercises/\?\?_*", path)) {
        return "learners edit the stubs; use <!-- exercise: NAME -->";
    }
    return file_exists(path) ? NULL : "there is no such file";
}

static char *pull(const struct page *page, int line, const char *file,
                  const char *name)
{
    g_autofree char *path = path_in_project(file);
    const char *refusal = refusal_of(path);
    if (refusal) {
        problem_at(page->path, line, "cannot list %s: %s", file, refusal);
        return NULL;
    }
    g_autofree char *source = file_read(path);
    if (!g_utf8_validate(source, -1, NULL)) {
        problem_at(page->path, line, "cannot list %s: it is not UTF-8", file);
        return NULL;
    }
    if (!*name) {
        return with_comments_in(page->language, source);
    }
    g_auto(GStrv) found = readers_ask("declaration", source, name);
    if (!found[0]) {
        problem_at(page->path, line, "%s does not declare \"%s\"", path, name);
        return NULL;
    }
    g_autofree char *code = g_strconcat(found[0], "\n", NULL);
    return with_comments_in(page->language, code);
}

char *listing_code(const struct book *book, const struct page *page,
                   const struct marker *marker)
{
    const char *first = marker->words[0];
    if (marker->kind == MARKER_EXERCISE) {
        if (!book_stub(book, first)) {
            problem_at(page->path, marker->line,
                       "there is no exercises/NN_topic/%s.c", first);
            return NULL;
        }
        return pull(page, marker->line, CONTRACTS, first);
    }
    g_autofree char *name = g_strjoinv(" ", marker->words + 1);
    g_autofree char *code = pull(page, marker->line, first, name);
    if (!code || listing_spoils(book, page, marker->line, code)) {
        return NULL;
    }
    return g_strdup(code);
}
