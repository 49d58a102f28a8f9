// right: It takes exp of the logarithm of the answer.
#include "metrics.h"
#include <math.h>

double sigmoid(double z)
{
    return exp(fmin(z, 0) - log1p(exp(-fabs(z))));
}
