/* The files that an experiment may read. They come on the standard input: each
 * one's path and text, with a NUL after both. */
#include "runtime.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

FILE *__checked_fopen(const char *path, const char *mode)
{
    for (char *name = given_files; name != NULL && *name != '\0';) {
        char *text = name + strlen(name) + 1;
        if (strcmp(name, path) == 0 && *mode == 'r') {
            return fmemopen(text, strlen(text), "r");
        }
        name = text + strlen(text) + 1;
    }
    errno = ENOENT;
    return NULL;
}
