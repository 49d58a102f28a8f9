// wrong: It puts the weight on false positives rather than false negatives.
// told: weight_on_fp
#include "metrics.h"

double fbeta_score(struct confusion c, double beta)
{
    if (c.tp == 0) return 0;
    double b2 = beta * beta;
    return (1 + b2) * c.tp / ((1 + b2) * c.tp + b2 * c.fp + c.fn);
}
