// right: It takes a weighted mean of the reciprocals of precision and recall.
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    if (!c.tp) return 0;
    double share = 1 / (1 + beta * beta);
    return 1 / (share / precision(c) + (1 - share) / recall(c));
}
