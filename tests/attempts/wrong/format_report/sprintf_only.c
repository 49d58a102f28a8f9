// wrong: It uses sprintf and ignores size.
// told: write_past_end
#include "metrics.h"
#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    return sprintf(out, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
}
