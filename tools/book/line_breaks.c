/* Keeps Thai terms whole at the end of a line. */
#include "line_breaks.h"

#include "glossary.h"
#include "html.h"

#include <string.h>

/* A shorter word is never cut, and often lies by chance across two others. */
enum {
    SHORTEST_TERM = 5
};

static void add_word(GPtrArray *words, const char *word)
{
    if (g_utf8_strlen(word, -1) >= SHORTEST_TERM &&
        g_regex_match_simple("\\p{Thai}", word, 0, 0)) {
        g_ptr_array_add(words, g_regex_escape_string(word, -1));
    }
}

static int longest_first(const void *a, const void *b)
{
    return (int)strlen(*(char *const *)b) - (int)strlen(*(char *const *)a);
}

GRegex *line_breaks_pattern(GPtrArray *terms)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) loanwords =
        g_strsplit(language_word(THAI, "unbroken"), " ", -1);
    for (char **word = loanwords; *word; word++) {
        add_word(words, *word);
    }
    for (guint i = 0; i < terms->len; i++) {
        const struct term *term = terms->pdata[i];
        add_word(words, term->name[THAI]);
        for (char **word = term->synonyms; *word; word++) {
            add_word(words, *word);
        }
    }
    g_ptr_array_sort(words, longest_first);
    g_ptr_array_add(words, NULL);

    /* Neither end may part a consonant from its vowel or tone mark. */
    g_autofree char *any = g_strjoinv("|", (char **)words->pdata);
    g_autofree char *pattern =
        g_strdup_printf("(?<![เ-ไ])(%s)(?![\\p{M}ะาำ])", any);
    return g_regex_new(pattern, G_REGEX_OPTIMIZE, 0, NULL);
}

void line_breaks_append(GString *html, const GRegex *pattern, const char *text)
{
    /* ๆ is set off by a space but never starts a line, and TP = 3 is one thing. */
    g_autoptr(GString) glued = g_string_new(text);
    g_string_replace(glued, " ๆ", "\u00a0ๆ", 0);
    g_string_replace(glued, "P = ", "P\u00a0=\u00a0", 0);
    g_string_replace(glued, "N = ", "N\u00a0=\u00a0", 0);

    g_auto(GStrv) parts = g_regex_split(pattern, glued->str, 0);
    for (size_t i = 0; parts[i]; i++) {
        html_append(html, i % 2 ? "<span class=\"whole\">%s</span>" : "%s",
                    parts[i]);
    }
}
