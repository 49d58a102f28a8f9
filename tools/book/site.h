/* Checks the sources and, if they pass, writes the whole book as web pages. */
#ifndef BOOK_SITE_H
#define BOOK_SITE_H

#include "book.h"

void site_build(const struct book *book, const char *folder);

#endif
