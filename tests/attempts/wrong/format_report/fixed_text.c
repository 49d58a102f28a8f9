// wrong: It copies size bytes out of a buffer of 10000.
// told: own_array_overrun
#include "metrics.h"
#include <stdio.h>
#include <string.h>

int format_report(char *out, size_t size, struct confusion c)
{
    char line[10000] = "";
    int length = snprintf(line, sizeof line, REPORT_FORMAT, accuracy_from_counts(c),
                          precision(c), recall(c), f1_score(c));
    if (size == 0) return length;
    memcpy(out, line, size);
    out[size - 1] = 0;
    return length;
}
