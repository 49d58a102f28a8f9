// wrong: It divides exp(z) by 1 + exp(z), which is NaN for large z.
// told: exp_overflows
#include "metrics.h"
#include <math.h>

double sigmoid(double z)
{
    double e = exp(z);
    return e / (1 + e);
}
