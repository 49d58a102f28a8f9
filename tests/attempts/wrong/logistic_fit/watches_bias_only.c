// wrong: It stops when the bias stops moving, which is after one step on symmetric data.
// told: nothing
#include "metrics.h"
#include "support/newton.h"
#include <math.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[d + 1], old;
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    do {
        old = *bias;
        logistic_gradient(w, *bias, x, truth, n, d, g);
        newton_step(w, bias, g, x, n, d);
    } while (fabs(*bias - old) > 1e-10);
}
