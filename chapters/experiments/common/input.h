/* Reads a whole stream into memory. */
#ifndef INPUT_H
#define INPUT_H

#include <stdio.h>

struct input {
    char *bytes; /* free it */
    size_t size;
};

/* Fails, speaking of name, if the stream is null, broken or too large. */
struct input read_input(FILE *stream, const char *name);

#endif
