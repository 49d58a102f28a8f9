/* Keeps Thai terms whole at the end of a line.
 * Browsers break Thai by a dictionary, which cuts loanwords into syllables. */
#ifndef BOOK_LINE_BREAKS_H
#define BOOK_LINE_BREAKS_H

#include <glib.h>

/* Matches the glossary's Thai terms, and the loanwords of words.ini. */
GRegex *line_breaks_pattern(GPtrArray *terms);

/* Appends text as HTML, with each match in a span that does not wrap. */
void line_breaks_append(GString *html, const GRegex *pattern, const char *text);

#endif
