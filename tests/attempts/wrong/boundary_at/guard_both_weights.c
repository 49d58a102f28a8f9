// wrong: It returns 0 when w[0] is 0, though that is just a level line.
// told: needless_guard
#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    if (w[0] == 0 || w[1] == 0) return 0;
    return -(bias + w[0] * a) / w[1];
}
