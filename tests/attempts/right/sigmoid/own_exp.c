// right: It computes the exponential itself by a series and repeated squaring.
#include "metrics.h"

double sigmoid(double z)
{
    long double a = z < 0 ? -z : z;
    if (a > 800) return z > 0;
    long double term = 1, e = 1;
    for (int k = 1; k < 25; k++) e += term *= a / 1024 / k;
    for (int k = 0; k < 10; k++) e *= e;
    return (double)(z < 0 ? 1 / (1 + e) : e / (1 + e));
}
