// wrong: It returns the length of what fitted rather than of the whole line.
// told: cut_length_returned
#include "metrics.h"
#include <stdio.h>
#include <string.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double a = accuracy_from_counts(c);
    double p = precision(c);
    double r = recall(c);
    double f = f1_score(c);
    snprintf(out, size, REPORT_FORMAT, a, p, r, f);
    return strlen(out);
}
