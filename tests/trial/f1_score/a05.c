#include "metrics.h"

double f1_score(struct confusion c)
{
    double P, R;
    if (c.tp == 0)
    {
        return 0;
    }
    P = c.tp / (c.tp + c.fp);
    R = (double)c.tp / (c.tp + c.fn);
    return 2 * P * R / P + R;
}
