/* Reports what is wrong, as file:line: message, and counts it. */
#include "problems.h"

#include <stdio.h>
#include <stdlib.h>

static int count;

void problem_at(const char *path, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s:%d: %s\n", path, line, message);
    count++;
}

int problem_count(void)
{
    return count;
}

void fatal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "book: %s\n", g_strdup_vprintf(format, arguments));
    va_end(arguments);
    exit(2);
}
