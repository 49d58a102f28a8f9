// right: It uses fma in one backward loop that also covers the bias.
#include "metrics.h"
#include <math.h>

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    for (size_t j = d + 1; j--;) {
        double *p = j == d ? bias : w + j;
        *p = fma(-rate, gradient[j], *p);
    }
}
