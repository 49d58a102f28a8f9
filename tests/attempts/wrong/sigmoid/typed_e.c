// wrong: It uses 2.718 for e.
// told: wrong_base
#include "metrics.h"
#include <math.h>

double sigmoid(double z)
{
    double e = 2.718;
    return 1 / (1 + pow(e, -z));
}
