#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    if (c.tp == 0)
    {
        return 0;
    }
    double sq = beta ^ 2;
    double f = (1 + sq) * c.tp / ((1 + sq) * c.tp + sq * c.fn + c.fp);
    return f;
}
