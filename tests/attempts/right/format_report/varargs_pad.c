// right: It measures with vsnprintf, builds the line on the heap and zero-pads all size bytes.
#include "metrics.h"
#include <stdio.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static char *fstring(const char *f, ...)
{
    va_list a, b;
    va_start(a, f);
    va_copy(b, a);
    size_t len = (size_t)vsnprintf(NULL, 0, f, a) + 1;
    char *s = malloc(len);
    if (!s) abort();
    vsnprintf(s, len, f, b);
    va_end(a);
    va_end(b);
    return s;
}

int format_report(char *out, size_t size, struct confusion c)
{
    char *s = fstring(REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
    int len = (int)strlen(s);
    if (size) { strncpy(out, s, size - 1); out[size - 1] = 0; }
    free(s);
    return len;
}
