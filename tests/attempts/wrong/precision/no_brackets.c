// wrong: The denominator has no brackets, so fp is added after dividing.
// told: missing_brackets
#include "metrics.h"

double precision(struct confusion c)
{
    if (c.tp + c.fp == 0) return 0;
    return (double) c.tp / c.tp + c.fp;
}
