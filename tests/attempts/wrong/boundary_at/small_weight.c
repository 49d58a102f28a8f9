// wrong: It returns 0 when w[1] is within 1e-12 of 0.
// told: small_taken_for_zero
#include "metrics.h"
#include <math.h>

double boundary_at(const double *w, double bias, double a)
{
    if (fabs(w[1]) < 1e-12) return 0;
    return -(w[0] * a + bias) / w[1];
}
