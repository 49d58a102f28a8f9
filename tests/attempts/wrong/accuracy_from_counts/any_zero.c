// wrong: It returns 0 when any count is 0, and also lacks brackets round the numerator.
// told: missing_brackets
#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    if (c.tp == 0 || c.fp == 0 || c.fn == 0 || c.tn == 0)
        return 0.0;
    double sum = c.tp + c.tn + c.fp + c.fn;
    return c.tp + c.tn / sum;
}
