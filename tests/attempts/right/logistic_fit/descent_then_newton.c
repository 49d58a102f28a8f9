// right: It runs 300 safe gradient steps with debugging output before finishing with Newton steps.
#include "metrics.h"
#include "support/newton.h"
#include <stdio.h>

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[d + 1];
    double steep = 1 + (n + decision_score(x, 0, x, n * d)) / 4;
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    for (int it = 0; it < 300; it++) {
        logistic_gradient(w, *bias, x, truth, n, d, g);
        gradient_step(w, bias, g, d, 1 / steep);
        fprintf(it % 2 ? stdout : stderr, "epoch %d bias %g\n", it, *bias);
    }
    for (int it = 0; it < 100; it++) {
        logistic_gradient(w, *bias, x, truth, n, d, g);
        if (newton_step(w, bias, g, x, n, d) < 1e-11) break;
    }
}
