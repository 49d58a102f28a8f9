#include "metrics.h"

double recall(struct confusion c)
{
    double ill = c.tp + c.fn;
    return ill > 0 ? c.tp / ill : 0;
}
