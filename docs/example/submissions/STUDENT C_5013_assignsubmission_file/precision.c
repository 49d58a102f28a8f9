#include "metrics.h"

double precision(struct confusion c)
{
    return (double)c.tp / (c.tp + c.fp);
}
