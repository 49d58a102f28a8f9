// wrong: The numerator is worked out unsigned, so a negative one wraps round.
// told: unsigned_difference
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    double top = c.tp * c.tn - c.fp * c.fn;
    double bottom = sqrt((double)(c.tp + c.fp) * (c.tp + c.fn) * (c.tn + c.fp) * (c.tn + c.fn));
    if (bottom == 0) return 0;
    return top / bottom;
}
