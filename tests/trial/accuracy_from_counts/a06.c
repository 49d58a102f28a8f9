#include "metrics.h"

double accuracy_from_counts(struct confusion c)
{
    // do not divide by zero
    if (c.tp == 0 || c.fp == 0 || c.fn == 0 || c.tn == 0) {
        return 0;
    }
    double top = c.tp + c.tn;
    double bottom = c.tp + c.tn + c.fp + c.fn;
    return top / bottom;
}
