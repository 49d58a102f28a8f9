/* Writes the ways from page to page: the contents, and previous and next. */
#ifndef BOOK_NAVIGATION_H
#define BOOK_NAVIGATION_H

#include "render.h"

/* current is the name of the page that they will stand on. */
char *navigation_contents(const struct edition *edition, const char *current);
char *navigation_neighbours(const struct edition *edition, const char *current);

#endif
