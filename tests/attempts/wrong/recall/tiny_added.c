// wrong: It adds a small number to the denominator to avoid zero, which changes every answer.
// told: slightly_off
#include "metrics.h"

double recall(struct confusion c)
{
    return c.tp / (c.tp + c.fn + 0.0001);
}
