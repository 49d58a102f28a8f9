#include "metrics.h"

void gradient_step(double *w, double *bias, const double *gradient, size_t d,
                   double rate)
{
    size_t k = 0;
    while (k < d) {
        double move = gradient[k] * rate;
        w[k] -= move;
        k++;
    }
    // the last one is the bias
    *bias -= gradient[d + 1] * rate;
}
