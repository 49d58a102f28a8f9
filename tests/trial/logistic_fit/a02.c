#include "metrics.h"
#include "support/newton.h"
#include <stdlib.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double *grad = malloc((d + 1) * sizeof(double));
    double step;
    int tries = 0;
    *bias = 0.0;
    for (size_t i = 0; i < d; i++)
        w[i] = 0.0;
    do {
        logistic_gradient(w, bias, x, truth, n, d, grad);
        step = newton_step(w, bias, grad, x, n, d);
        tries++;
    } while (step > 1e-10 && tries < 100);
    free(grad);
}
