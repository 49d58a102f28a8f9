// wrong: The zero check was copied from precision and tests the wrong sum.
// told: guards_wrong_sum
#include "metrics.h"

double recall(struct confusion c)
{
    if (c.tp + c.fp == 0)
        return 0.0;
    return (double)c.tp / (c.tp + c.fn);
}
