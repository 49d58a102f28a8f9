// wrong: When all labels are the same it skips fitting and sets the bias to plus or minus 1.
// told: nothing
#include "metrics.h"
#include "support/newton.h"

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    double g[d + 1];
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    size_t p = count_positives(truth, n);
    if (p == 0 || p == n) { *bias = p ? 1 : -1; return; }
    do logistic_gradient(w, *bias, x, truth, n, d, g);
    while (newton_step(w, bias, g, x, n, d) > 1e-9);
}
