// wrong: The products on top are long long, which overflows once counts pass about three billion.
// told: integer_overflow
#include "metrics.h"
#include <math.h>

double matthews(struct confusion c)
{
    long long tp = c.tp, fp = c.fp, fn = c.fn, tn = c.tn;
    double bottom = sqrt((double)(tp + fp) * (tp + fn) * (tn + fp) * (tn + fn));
    if (bottom == 0) return 0;
    return (tp * tn - fp * fn) / bottom;
}
