/* One minus the false discovery rate. */
#include "metrics.h"

double precision(struct confusion c)
{
    return c.tp > 0 ? 1 - (double)c.fp / (double)(c.fp + c.tp) : 0;
}
