// wrong: It keeps a value for each column in an array of 128.
// told: own_array_overrun
#include "metrics.h"
#include "support/newton.h"

enum {
    MAX_STEPS = 50
};

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    for (size_t j = 0; j < d; j++) {
        w[j] = 0.0;
    }
    *bias = 0.0;

    double gradient[128];
    for (int step = 0; step < MAX_STEPS; step++) {
        logistic_gradient(w, *bias, x, truth, n, d, gradient);
        double moved = newton_step(w, bias, gradient, x, n, d);
        if (moved < 1e-9) {
            break;
        }
    }
}
