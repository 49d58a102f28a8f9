// wrong: It patches a sign mistake with fabs, so a negative b is never returned.
// told: sign_dropped
#include "metrics.h"
#include <math.h>

double boundary_at(const double *w, double bias, double a)
{
    return fabs((w[0] * a + bias) / w[1]);
}
