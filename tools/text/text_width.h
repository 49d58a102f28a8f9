/* How many columns of a terminal a text takes. */
#ifndef TEXT_WIDTH_H
#define TEXT_WIDTH_H

#include <stddef.h>

/* Marks above and below take no column, and East Asian wide characters two.
 * Bytes that are not UTF-8 take one, as the U+FFFD shown for them does. */
size_t text_width(const char *utf8, size_t size);

#endif
