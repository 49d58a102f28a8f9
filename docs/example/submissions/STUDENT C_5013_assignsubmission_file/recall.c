#include "metrics.h"

double recall(struct confusion c)
{
    return (double)c.tp / (c.tp + c.fn);
}
