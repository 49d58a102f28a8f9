/* Reports what is wrong, as file:line: message, and counts it. */
#ifndef BOOK_PROBLEMS_H
#define BOOK_PROBLEMS_H

#include <glib.h>

/* The work goes on, so that one run shows every problem. */
void problem_at(const char *path, int line, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
int problem_count(void);

/* For what no edit of a chapter can mend. Exits with status 2. */
_Noreturn void fatal(const char *format, ...) G_GNUC_PRINTF(1, 2);

#endif
