// right: It takes exp of minus the softplus, with tgmath.h and long double.
#include "metrics.h"
#include <tgmath.h>

double sigmoid(double z)
{
    long double t = z;
    return (double)exp(fmin(t, 0.0L) - log1p(exp(-fabs(t))));
}
