/* Finds the markers of a page: comments such as <!-- output: devices -->. */
#ifndef BOOK_MARKER_H
#define BOOK_MARKER_H

#include "markdown.h"

enum marker_kind {
    /* These open a generated block, which <!-- end --> closes. */
    MARKER_OUTPUT,
    MARKER_TABLE,
    MARKER_LISTING,
    MARKER_EXERCISE,
    MARKER_CONTENTS,
    /* These stand alone. */
    MARKER_EXPLAINS,
    MARKER_PITFALLS,
    MARKER_INTERACTIVE,
    MARKER_END
};

struct marker {
    enum marker_kind kind;
    char *text;   /* "output: devices" */
    char **words; /* what follows the colon */
    cmark_node *node;
    cmark_node *end; /* NULL unless it opens a block */
    int line;
};

/* All but the ends, in order. A malformed one is reported and left out. */
GPtrArray *markers_find(const char *path, cmark_node *document);

#endif
