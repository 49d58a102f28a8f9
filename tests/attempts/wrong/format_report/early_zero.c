// wrong: It returns 0 instead of the full length when size is 0.
// told: cut_length_returned
#include "metrics.h"
#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    if (size == 0) return 0;
    return snprintf(out, size, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
}
