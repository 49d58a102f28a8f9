/* Sets a figure into a page, with its controls if it can be moved. */
#ifndef BOOK_FIGURE_H
#define BOOK_FIGURE_H

#include "language.h"

#include <glib.h>

/* controls is "patients", "bias" or NULL. */
void figure_append(GString *html, enum language language, const char *path,
                   const char *description, const char *controls);

#endif
