// right: It is a weighted harmonic mean of precision and recall in long double.
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    if (!c.tp) return 0;
    long double share = 1 / (1 + (long double)beta * beta);
    return (double)(1 / (share / precision(c) + (1 - share) / recall(c)));
}
