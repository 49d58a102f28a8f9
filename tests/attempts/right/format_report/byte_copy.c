// right: It prints into its own buffer with sprintf and copies byte by byte.
#include "metrics.h"
#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    char line[sizeof REPORT_FORMAT + 4]; // each %.3f grows from 4 to 5 bytes
    int len = sprintf(line, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
    size_t i = 0;
    for (; i + 1 < size && line[i]; i++) out[i] = line[i];
    if (size) out[i] = 0;
    return len;
}
