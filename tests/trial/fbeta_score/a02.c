#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    double p = precision(c);
    double r = recall(c);
    if (p == 0 || r == 0)
        return 0.0;
    double weight = beta;
    return (1 + weight) * p * r / (weight * p + r);
}
