// wrong: It follows each Newton step with a gradient step that uses the returned distance as its rate.
// told: not_a_number
#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[d + 1];
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    for (int it = 0; it < 100; it++) {
        logistic_gradient(w, *bias, x, truth, n, d, g);
        double step = newton_step(w, bias, g, x, n, d);
        gradient_step(w, bias, g, d, step);
        if (step < 1e-9) break;
    }
}
