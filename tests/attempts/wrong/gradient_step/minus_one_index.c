// wrong: It uses gradient[-1] for the last value, as in Python.
// told: before_array
#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    for (size_t j = 0; j < d; j++) w[j] -= rate * gradient[j];
    *bias -= rate * gradient[-1];
}
