/* Reads the glossary, and puts it in a language's alphabetical order. */
#ifndef BOOK_GLOSSARY_H
#define BOOK_GLOSSARY_H

#include "book.h"

#define GLOSSARY_FILE "chapters/glossary.tsv"

struct term {
    char *name[LANGUAGE_COUNT];
    char *meaning[LANGUAGE_COUNT];
    const struct page *chapter[LANGUAGE_COUNT];
    char **synonyms;
    char *anchor; /* the same in both languages */
};

/* A malformed row is reported and left out. */
GPtrArray *glossary_load(const struct book *book);

void glossary_sort(GPtrArray *terms, enum language language);

#endif
