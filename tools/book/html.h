/* Writes HTML: formatted with every value escaped, or from a template. */
#ifndef BOOK_HTML_H
#define BOOK_HTML_H

#include "language.h"

#include <glib.h>

#define WEB_FOLDER "tools/book/web"

/* Like printf, but what the arguments hold stays text. */
void html_append(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends the template WEB_FOLDER/NAME.html. A {{slot}} takes its HTML from
 * slots (name, value, ..., NULL), or else the word of that name. */
void html_append_template(GString *html, const char *name,
                          enum language language, const char *const *slots);

#endif
