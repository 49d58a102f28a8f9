// wrong: It passes sizeof(out) as the size, and also adds a newline.
// told: constant_answer
#include "metrics.h"
#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    int len = snprintf(out, sizeof(out), REPORT_FORMAT "\n",
        accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
    return len;
}
