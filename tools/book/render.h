/* Turns a checked page into the HTML of its body. */
#ifndef BOOK_RENDER_H
#define BOOK_RENDER_H

#include "book.h"

/* One language of the book, for the screen or for paper. */
struct edition {
    const struct book *book;
    enum language language;
    bool for_print; /* all chapters share one page, and nothing moves */
    GPtrArray *terms;
    const GRegex *unbroken;
    GHashTable *linked_files; /* gathers the paths that chapters link to */
};

/* Rewrites the page's tree as it goes, so a page can be rendered only once. */
void render_page(GString *html, const struct edition *edition,
                 const struct page *page);

/* The address of a page of this edition, or of an anchor on it. */
char *render_address(const struct edition *edition, const char *name,
                     const char *anchor);

/* The name of the page that shows a source file. */
char *render_file_page_name(const char *path);

#endif
