/* From the odds of an error. */
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    double right = (double)c.tp + (double)c.tn;
    return right > 0 ? 1 / (1 + (double)(c.fp + c.fn) / right) : 0;
}
