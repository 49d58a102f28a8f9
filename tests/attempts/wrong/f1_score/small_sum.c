// wrong: It returns 0 when precision plus recall is below 1e-4.
// told: small_taken_for_zero
#include "metrics.h"

double f1_score(struct confusion c)
{
    double p = precision(c), r = recall(c);
    if (p + r < 1e-4) return 0;
    return 2 * p * r / (p + r);
}
