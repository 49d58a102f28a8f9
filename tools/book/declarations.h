/* Cuts a C source into its top-level declarations and definitions. */
#ifndef BOOK_DECLARATIONS_H
#define BOOK_DECLARATIONS_H

#include <glib.h>
#include <stdbool.h>

struct declaration {
    char *comment; /* the one right above it, or "" */
    char *code;
    char *head; /* up to and with its name: "struct confusion", "int main" */
    bool has_body;
    bool is_function;
};

GPtrArray *declarations_parse(const char *source);

/* The one whose head ends with name (a definition before a prototype), or the
 * enum that holds that constant. NULL if there is none. */
const struct declaration *declarations_find(GPtrArray *declarations,
                                            const char *name);

#endif
