/* Generates the Markdown that stands between a marker and its end. */
#ifndef BOOK_BLOCKS_H
#define BOOK_BLOCKS_H

#include "book.h"

/* Ends in a newline; NULL after a problem. */
char *block_generate(const struct book *book, const struct page *page,
                     const struct marker *marker, const char *build);

/* Whether <!-- contents: FIRST LAST --> takes in this chapter. */
bool block_lists_chapter(const struct marker *marker, const struct page *page);

#endif
