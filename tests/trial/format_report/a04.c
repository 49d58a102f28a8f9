#include "metrics.h"

#include <stdio.h>
#include <string.h>

int format_report(char *out, size_t size, struct confusion c)
{
    double s[4];
    s[0] = accuracy_from_counts(c);
    s[1] = precision(c);
    s[2] = recall(c);
    s[3] = f1_score(c);
    snprintf(out, size, REPORT_FORMAT, s[0], s[1], s[2], s[3]);
    return strlen(out);
}
