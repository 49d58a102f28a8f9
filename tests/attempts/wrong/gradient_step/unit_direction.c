// wrong: It moves by a distance of rate instead of rate times the gradient.
// told: nothing
#include "metrics.h"
#include <math.h>

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    double len = 0;
    for (size_t j = 0; j <= d; j++) len += gradient[j] * gradient[j];
    len = sqrt(len);
    if (len == 0) return;
    for (size_t j = 0; j < d; j++) w[j] -= rate * gradient[j] / len;
    *bias -= rate * gradient[d] / len;
}
