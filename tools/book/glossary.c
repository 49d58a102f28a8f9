/* Reads the glossary, and puts it in a language's alphabetical order. */
#include "glossary.h"

#include "files.h"
#include "problems.h"

#include <unicode/ucol.h>

#define HEADER "en\tth\talso\tchapter\tmeaning_en\tmeaning_th"

/* The names and the meanings are each in the order of enum language. */
enum column {
    NAMES = 0,
    SYNONYMS = 2,
    CHAPTER,
    MEANINGS,
    COLUMN_COUNT = 6
};

static struct term *parse_row(const struct book *book, const char *row,
                              int line)
{
    g_auto(GStrv) cells = g_strsplit(row, "\t", -1);
    if (g_strv_length(cells) != COLUMN_COUNT) {
        problem_at(GLOSSARY_FILE, line,
                   "a row has %d cells with tabs between them, not %u",
                   COLUMN_COUNT, g_strv_length(cells));
        return NULL;
    }
    struct term term = {0};
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        g_autofree char *path = g_strdup_printf(
            "chapters/%s/%s.md", language_code(language), cells[CHAPTER]);
        term.chapter[language] = book_page_at(book, path);
        if (!term.chapter[language] && book->kind != BOOK_COURSE) {
            problem_at(GLOSSARY_FILE, line, "there is no %s", path);
            return NULL;
        }
        if (!*cells[NAMES + language] || !*cells[MEANINGS + language]) {
            problem_at(GLOSSARY_FILE, line,
                       "a term needs a name and a meaning in both languages");
            return NULL;
        }
        term.name[language] = g_strdup(cells[NAMES + language]);
        term.meaning[language] = g_strdup(cells[MEANINGS + language]);
    }
    term.synonyms = g_strsplit(cells[SYNONYMS], "; ", -1);
    term.anchor = g_strcanon(g_ascii_strdown(cells[NAMES], -1),
                             G_CSET_a_2_z G_CSET_DIGITS, '-');
    return g_memdup2(&term, sizeof term);
}

GPtrArray *glossary_load(const struct book *book)
{
    GPtrArray *terms = g_ptr_array_new();
    g_autofree char *text = file_read(GLOSSARY_FILE);
    if (!g_utf8_validate(text, -1, NULL) || !g_str_has_prefix(text, HEADER)) {
        problem_at(GLOSSARY_FILE, 1,
                   "the glossary is UTF-8, and its first line is: " HEADER);
        return terms;
    }
    g_auto(GStrv) rows = g_regex_split_simple("\\r?\\n", text, 0, 0);
    g_autoptr(GHashTable) anchors = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 1; rows[i]; i++) {
        struct term *term = *rows[i] ? parse_row(book, rows[i], i + 1) : NULL;
        if (!term) {
            continue;
        }
        if (!g_hash_table_add(anchors, term->anchor)) {
            problem_at(GLOSSARY_FILE, i + 1, "\"%s\" is here twice",
                       term->name[ENGLISH]);
        }
        g_ptr_array_add(terms, term);
    }
    return terms;
}

struct order {
    UCollator *collator;
    enum language language;
};

static int compare_terms(const void *a, const void *b, void *data)
{
    const struct order *order = data;
    const struct term *left = *(struct term *const *)a;
    const struct term *right = *(struct term *const *)b;
    UErrorCode status = U_ZERO_ERROR;
    return ucol_strcollUTF8(order->collator, left->name[order->language], -1,
                            right->name[order->language], -1, &status);
}

void glossary_sort(GPtrArray *terms, enum language language)
{
    UErrorCode status = U_ZERO_ERROR;
    struct order order = {ucol_open(language_code(language), &status),
                          language};
    if (U_FAILURE(status)) {
        fatal("ICU cannot sort the glossary: %s", u_errorName(status));
    }
    g_ptr_array_sort_with_data(terms, compare_terms, &order);
    ucol_close(order.collator);
}
