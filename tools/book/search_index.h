/* Writes what the search needs: the text of each section, and the glossary. */
#ifndef BOOK_SEARCH_INDEX_H
#define BOOK_SEARCH_INDEX_H

#include "render.h"

/* A script, since a page on file:// may not fetch data. Call it before the
 * pages are rendered. */
char *search_index_script(const struct edition *edition);

#endif
