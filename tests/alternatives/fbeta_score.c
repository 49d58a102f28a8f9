/* A weighted harmonic mean of precision and recall. */
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    double share = 1 / (1 + beta * beta);
    return c.tp > 0 ? 1 / (share / precision(c) + (1 - share) / recall(c)) : 0;
}
