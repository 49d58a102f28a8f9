/* The two languages, and the book's own words in each. */
#include "language.h"

#include "problems.h"

#define WORDS_FILE "tools/book/words.ini"

const char *language_code(enum language language)
{
    return language == THAI ? "th" : "en";
}

enum language language_other(enum language language)
{
    return language == THAI ? ENGLISH : THAI;
}

static GKeyFile *words(void)
{
    static GKeyFile *file;
    if (!file) {
        GError *error = NULL;
        file = g_key_file_new();
        if (!g_key_file_load_from_file(file, WORDS_FILE, 0, &error)) {
            fatal(WORDS_FILE ": %s. Run this from the workbook's top folder.",
                  error->message);
        }
    }
    return file;
}

const char *language_word(enum language language, const char *key)
{
    const char *code = language_code(language);
    g_autofree char *word = g_key_file_get_string(words(), code, key, NULL);
    if (!word) {
        fatal(WORDS_FILE " has no \"%s\" under [%s]", key, code);
    }
    return g_intern_string(word);
}
