#include "metrics.h"

double precision(struct confusion c)
{
    double flagged = c.tp + c.fp;
    return flagged > 0 ? c.tp / flagged : 0;
}
