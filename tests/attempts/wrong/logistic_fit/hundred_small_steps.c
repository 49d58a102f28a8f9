// wrong: It takes a hundred small gradient steps and stops far from the minimum.
// told: descent_too_short
#include "metrics.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[d + 1];
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    for (int epoch = 0; epoch < 100; epoch++) {
        logistic_gradient(w, *bias, x, truth, n, d, g);
        gradient_step(w, bias, g, d, 0.01);
    }
}
