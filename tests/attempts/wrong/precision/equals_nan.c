// wrong: It tests for 0/0 by comparing with NAN, which is never true.
// told: no_zero_guard
#include "metrics.h"
#include <math.h>

double precision(struct confusion c)
{
    double tp = c.tp, fp = c.fp;
    double ans = tp / (tp + fp);
    if (ans == NAN)
        ans = 0;
    return ans;
}
