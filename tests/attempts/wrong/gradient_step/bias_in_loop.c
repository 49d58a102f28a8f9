// wrong: The bias is updated inside the loop, so it moves d times.
// told: bias_in_loop
#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    size_t k;
    for (k = 0; k < d; k++) {
        w[k] -= gradient[k] * rate;
        *bias -= gradient[d] * rate;
    }
}
