// wrong: It returns 0 when the denominator is below 1e-7.
// told: small_taken_for_zero
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    double p = precision(c), r = recall(c), b2 = beta * beta;
    if (b2 * p + r < 1e-7) return 0;
    return (1 + b2) * p * r / (b2 * p + r);
}
