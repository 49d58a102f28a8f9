/* Adds a negative step, and treats the bias as one more weight. */
#include "metrics.h"

#include <math.h>

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    for (size_t j = 0; j <= d; j++) {
        double *value = j < d ? &w[j] : bias;
        *value = fma(-rate, gradient[j], *value);
    }
}
