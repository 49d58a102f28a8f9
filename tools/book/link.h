/* Works out what a link in a chapter leads to. */
#ifndef BOOK_LINK_H
#define BOOK_LINK_H

#include "book.h"

enum link_kind {
    LINK_BROKEN,
    LINK_WEB,
    LINK_PAGE,
    LINK_GLOSSARY,
    LINK_FILE
};

struct link {
    enum link_kind kind;
    const char *fault;       /* why it is broken */
    const char *path;        /* from the top folder */
    const struct page *page; /* of a LINK_PAGE */
    const char *anchor;      /* of a LINK_PAGE, or NULL */
};

/* node is a link or an image of that page. */
struct link link_resolve(const struct book *book, const struct page *page,
                         cmark_node *node);

/* path is from the top folder, or NULL for one that lies outside it. */
struct link link_to_file(const struct book *book, const char *path);

#endif
