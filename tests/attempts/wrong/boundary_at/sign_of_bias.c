// wrong: The bias keeps its sign when moved to the other side of the equation.
// told: one_sign_lost
#include "metrics.h"

double boundary_at(const double *w, double bias, double a)
{
    // w0*a + w1*b + bias = 0
    return (bias - w[0] * a) / w[1];
}
