#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    // w0*a + w1*b + bias = 0
    double b = (w[0] * a + bias) / w[1];
    return b;
}
