#include "metrics.h"

#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double v1 = c.tp;
    double v2 = c.fp;
    double v3 = c.fn;
    double v4 = c.tn;
    int written = snprintf(out, size, REPORT_FORMAT, v1, v2, v3, v4);
    return written;
}
