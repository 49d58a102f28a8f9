/* Sets a picture of a teacher's own into a page. */
#ifndef BOOK_PICTURE_H
#define BOOK_PICTURE_H

#include "book.h"

/* One from another host becomes a link, since the site loads nothing there. */
void picture_append(GString *html, const struct page *page, cmark_node *image);

#endif
