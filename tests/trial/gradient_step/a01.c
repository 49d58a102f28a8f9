#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    for (size_t j = 0; j < d; j++) {
        w[j] = w[j] - rate * gradient[j];
    }
    bias = bias - rate * gradient[d];
}
