// wrong: It reserves a byte for the terminator that snprintf already reserves, so an exact fit is cut.
// told: one_byte_spare
#include "metrics.h"
#include <stdio.h>

int format_report(char *out, size_t size, struct confusion c)
{
    size_t room = size > 1 ? size - 1 : size;
    return snprintf(out, room, REPORT_FORMAT, accuracy_from_counts(c), precision(c), recall(c), f1_score(c));
}
