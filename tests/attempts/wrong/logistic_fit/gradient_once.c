// wrong: The gradient is computed only once, before the loop.
// told: out_of_time
#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double grad[d + 1];
    *bias = 0;
    for (int j = 0; j < d; j++) w[j] = 0;
    logistic_gradient(w, *bias, x, truth, n, d, grad);
    double step = 1;
    while (step > 1e-9) {
        step = newton_step(w, bias, grad, x, n, d);
    }
}
