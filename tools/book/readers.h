/* The harness's readers of C and of markers, through readers.lua. */
#ifndef BOOK_READERS_H
#define BOOK_READERS_H

#include <glib.h>

/* Calls a function of readers.lua with one or two texts, and returns the texts
 * that it gives. */
GStrv readers_ask(const char *function, const char *first, const char *second);

#endif
