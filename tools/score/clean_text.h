/* Text from a user's file, made fit to compare and safe to print. */
#ifndef CLEAN_TEXT_H
#define CLEAN_TEXT_H

#include <stdbool.h>
#include <stddef.h>

enum {
    MAX_TEXT_BYTES = 600
};

struct clean_text {
    /* The longest escape takes 6 bytes for each that it stands for. */
    char bytes[6 * MAX_TEXT_BYTES + sizeof "…"];
};

/* Trims the text, puts it in normal form C, and escapes what a terminal or a
 * Markdown table would act on. Texts that still differ stay different.
 * Returns false if it had to be cut at MAX_TEXT_BYTES. */
bool clean_text(struct clean_text *out, const char *utf8, size_t size);

/* The same for a string, such as an argument. */
struct clean_text cleaned(const char *utf8);

/* Whether nothing would be left after trimming. */
bool is_blank(const char *utf8, size_t size);

/* The letters and digits of clean text, in lower case: "Y_True" is "ytrue". */
struct clean_text letters_of(const struct clean_text *text);

#endif
