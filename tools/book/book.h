/* Loads the book's sources: its pages in each language, and the exercises. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "language.h"
#include "marker.h"

#define CONTRACTS "exercises/metrics.h"

/* A heading and what follows it, up to the next heading of any level. */
struct section {
    cmark_node *heading;
    int level;
    char *title;
    char *anchor; /* as GitHub makes it, so that one link serves both */
};

struct page {
    enum language language;
    char *path; /* chapters/en/04_precision.md */
    char *name; /* 04_precision; "index" for README.md */
    int number; /* 4; FRONT_PAGE for README.md */
    char *text;
    const char *title;
    cmark_node *document;
    GPtrArray *markers;
    GPtrArray *sections;
    bool is_malformed;
};

enum {
    FRONT_PAGE = -1
};

enum book_kind {
    BOOK_TO_READ,
    BOOK_LIVE,  /* the browser edition, whose exercises are editors */
    BOOK_COURSE /* live too, but of some chapters, and a teacher's own */
};

/* Lives as long as the program does, and is never freed. */
struct book {
    enum book_kind kind;
    const char *build;                /* the folder that holds the answer key */
    GPtrArray *pages[LANGUAGE_COUNT]; /* the front page, then the chapters */
    GPtrArray *stubs;                 /* exercises/04_precision/precision.c */
};

struct book book_load(enum book_kind kind, const char *build);

/* The file that the book shows for a path. For an exercise it is the key's
 * stub, since the one in exercises/ may hold someone's answer. */
char *book_shown_file(const struct book *book, const char *path);

/* The last section whose heading is at or above this line, or NULL. */
const struct section *page_section_at(const struct page *page, int line);

/* The block after this one, or NULL where its section ends. */
cmark_node *section_next_block(cmark_node *block);

/* The title without the number that opens it. */
const char *page_topic(const struct page *page);

/* Each gives NULL where there is none. */
struct page *book_page_at(const struct book *book, const char *path);
struct page *book_twin(const struct book *book, const struct page *page);
const char *book_stub(const struct book *book, const char *exercise);
const struct marker *page_marker_at(const struct page *page, cmark_node *node);
const struct marker *page_block_around(const struct page *page, int line);

#endif
