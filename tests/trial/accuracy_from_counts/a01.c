#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    double total = c.tp + c.fp + c.fn + c.tn;
    if (total == 0) {
        return 0;
    }
    return c.tp / total;
}
