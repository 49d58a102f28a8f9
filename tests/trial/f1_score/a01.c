#include "metrics.h"

double f1_score(struct confusion c)
{
    if (c.tp == 0)
    {
        return 0;
    }
    double p = precision(c);
    double r = recall(c);
    return (p + r) / 2;
}
