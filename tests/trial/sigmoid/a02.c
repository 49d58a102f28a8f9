#include "metrics.h"

#include <math.h>

double sigmoid(double z)
{
    const double e = 2.718281828459045;
    return 1 / (1 + e ^ (-z));
}
