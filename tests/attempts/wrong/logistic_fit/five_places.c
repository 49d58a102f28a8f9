// wrong: Its gradient has five places, whatever d is.
// told: own_array_overrun
#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[5];
    for (int j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    for (int k = 0; k < 100; k++) { logistic_gradient(w, *bias, x, truth, n, d, g); if (newton_step(w, bias, g, x, n, d) < 1e-9) break; }
}
