#include "metrics.h"

double specificity(struct confusion c)
{
    return (double)c.tn / (c.tn + c.fp);
}
