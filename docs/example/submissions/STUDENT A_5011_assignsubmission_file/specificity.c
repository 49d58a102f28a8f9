#include "metrics.h"

double specificity(struct confusion c)
{
    double healthy = c.tn + c.fp;
    return healthy > 0 ? c.tn / healthy : 0;
}
