/* Pulls listings from real source, and refuses those that spoil an exercise. */
#ifndef BOOK_LISTING_H
#define BOOK_LISTING_H

#include "book.h"

/* The C that a listing or exercise marker asks for; NULL after a problem. */
char *listing_code(const struct book *book, const struct page *page,
                   const struct marker *marker);

/* Reports code that defines an exercise, and returns whether it does. */
bool listing_spoils(const struct book *book, const struct page *page, int line,
                    const char *code);

#endif
