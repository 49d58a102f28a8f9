#include "metrics.h"

#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c) {
    int len = snprintf(out, size, "REPORT_FORMAT",
                       accuracy_from_counts(c), precision(c),
                       recall(c), f1_score(c));
    return len;
}
