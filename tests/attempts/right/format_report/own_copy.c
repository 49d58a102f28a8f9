// right: It formats into a local buffer and copies by hand what fits.
#include "metrics.h"
#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    char line[256];
    int len = sprintf(line, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
    if (size > 0) {
        size_t i;
        for (i = 0; i + 1 < size && line[i]; i++)
            out[i] = line[i];
        out[i] = '\0';
    }
    return len;
}
