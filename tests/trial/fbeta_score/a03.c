#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    if (c.tp == 0)
    {
        return 0;
    }
    double bb = beta^2;
    double num = (1 + bb) * c.tp;
    double den = (1 + bb) * c.tp + bb * c.fn + c.fp;
    return num / den;
}
