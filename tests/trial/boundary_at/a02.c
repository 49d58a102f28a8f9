#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    return -w[0] * a - bias / w[1];
}
