#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias) {
    double g[d + 1];
    for (size_t j = 0; j < d; j++) {
        w[j] = 0;
    }
    *bias = 0;
    logistic_gradient(w, *bias, x, truth, n, d, g);
    for (int it = 0; it < 100; it++) {
        double step = newton_step(w, bias, g, x, n, d);
        if (step < 1e-9) {
            break;
        }
    }
}
