// wrong: It avoids dividing by zero by keeping fp at least 1, so perfect precision is never reached.
// told: nothing
#include "metrics.h"
#include <math.h>

double precision(struct confusion c)
{
    return c.tp / (c.tp + fmax(c.fp, 1));
}
