#include "metrics.h"

#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double a = accuracy_from_counts(c);
    double p = precision(c);
    double r = recall(c);
    double f = f1_score(c);
    return snprintf(out, sizeof(out), REPORT_FORMAT, a, p, r, f);
}
