// wrong: It keeps a value for each column in an array of 10000.
// told: own_array_overrun
#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    double move[10000];
    for (size_t j = 0; j <= d; j++) move[j] = rate * gradient[j];
    for (size_t j = 0; j < d; j++) w[j] -= move[j];
    *bias -= move[d];
}
