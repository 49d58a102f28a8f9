// wrong: It returns 0 when any count is 0 instead of when all are.
// told: guard_too_wide
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    if (!(c.tp && c.fp && c.fn && c.tn)) return 0;
    return (double)(c.tp + c.tn) / (c.tp + c.tn + c.fp + c.fn);
}
