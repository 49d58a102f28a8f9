// wrong: strncpy leaves the text without a terminator when the buffer is short.
// told: not_terminated
#include "metrics.h"
#include <stdio.h>
#include <string.h>

int format_report(char *out, size_t size, struct confusion c)
{
    char line[200];
    int len = sprintf(line, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
    strncpy(out, line, size);
    return len;
}
