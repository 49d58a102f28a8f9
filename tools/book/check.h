/* The checks that the sources must pass before a book is written. */
#ifndef BOOK_CHECK_H
#define BOOK_CHECK_H

#include "book.h"

/* One page by itself. */
void check_page(const struct book *book, const struct page *page);

/* A language has every exercise, and its contents have every chapter. */
void check_coverage(const struct book *book, enum language language);

/* A page and its twin in the other language agree. */
void check_parity(const struct book *book, const struct page *page);

#endif
