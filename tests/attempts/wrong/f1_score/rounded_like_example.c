// wrong: It rounds the score to three decimals.
// told: rounded
#include "metrics.h"
#include <math.h>

double f1_score(struct confusion c)
{
    double f = harmonic_mean(precision(c), recall(c));
    return round(f * 1000) / 1000;
}
