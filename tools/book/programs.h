/* Runs the compiled experiments and examples, and takes what they print. */
#ifndef BOOK_PROGRAMS_H
#define BOOK_PROGRAMS_H

#include "language.h"

#include <stdbool.h>

struct run {
    const char *build; /* the folder that make compiled them into */
    enum language language;
    char *const *words;  /* "devices" or "examples/NAME", then its arguments */
    const char *figures; /* a folder to draw in, or NULL */
    const char *path;    /* where a failure is reported */
    int line;
};

/* The standard output; NULL after a problem. */
char *program_output(const struct run *run);

bool program_is_example(const char *name);
bool program_exists(const char *build, const char *name);

/* Whether it reads, on its standard input, the file that it is named. */
bool program_takes_file(const char *name);

#endif
