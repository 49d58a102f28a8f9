/* Brings the generated blocks and figures up to date, or says which are not. */
#ifndef BOOK_REFRESH_H
#define BOOK_REFRESH_H

#include "book.h"

#define INTERACTIVE_DATA "chapters/figures/interactive.json"

enum when_stale {
    REWRITE,
    REPORT
};

void refresh_book(const struct book *book, const char *build,
                  enum when_stale action);

#endif
