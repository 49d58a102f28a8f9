// right: It repeats the Newton step by recursion.
#include "metrics.h"
#include "support/newton.h"

static void go(const double *x, const int *y, size_t n, size_t d, double *w, double *b, int left)
{
    double g[d + 1];
    logistic_gradient(w, *b, x, y, n, d, g);
    if (newton_step(w, b, g, x, n, d) > 1e-10 && left > 0)
        go(x, y, n, d, w, b, left - 1);
}

void logistic_fit(const double *x, const int *truth, size_t n, size_t d,
                  double *w, double *bias)
{
    for (size_t j = 0; j < d; j++) w[j] = 0;
    *bias = 0;
    go(x, truth, n, d, w, bias, 200);
}
