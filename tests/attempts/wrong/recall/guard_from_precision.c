// wrong: The zero guard was copied from precision, so false alarms with no real positives give NaN.
// told: guards_wrong_sum
#include "metrics.h"

double recall(struct confusion c)
{
    if (c.tp + c.fp == 0) return 0.0;
    return (double)c.tp / (c.tp + c.fn);
}
