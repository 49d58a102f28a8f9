#include "metrics.h"

#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double acc = accuracy(c);
    double pre = precision(c);
    double rec = recall(c);

    return snprintf(out, size, REPORT_FORMAT, acc, pre, rec, harmonic_mean(pre, rec));
}
