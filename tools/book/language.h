/* The two languages, and the book's own words in each. */
#ifndef BOOK_LANGUAGE_H
#define BOOK_LANGUAGE_H

enum language {
    ENGLISH,
    THAI,
    LANGUAGE_COUNT
};

const char *language_code(enum language language);
enum language language_other(enum language language);

/* The text that tools/book/words.ini gives for key. */
const char *language_word(enum language language, const char *key);

#endif
