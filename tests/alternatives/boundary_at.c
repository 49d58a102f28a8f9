/* Slope times a, plus the intercept. */
#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    double slope = -w[0] / w[1];
    return slope * a - bias / w[1];
}
