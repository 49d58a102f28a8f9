// right: It recurses once per row for the last 2000 rows, and splits larger inputs in half.
#include "metrics.h"
#include <string.h>

static void add(const double *w, double b, const double *x, const int *t, size_t n, size_t d, double *g)
{
    if (n == 0) return;
    if (n > 2000) {
        add(w, b, x, t, n / 2, d, g);
        add(w, b, x + n / 2 * d, t + n / 2, n - n / 2, d, g);
        return;
    }
    add(w, b, x + d, t + 1, n - 1, d, g);
    double m = decision_score(w, b, x, d);
    double e = *t ? -sigmoid(-m) : sigmoid(m);
    for (size_t j = 0; j <= d; j++) g[j] += j < d ? e * x[j] : e;
}

void logistic_gradient(const double *w, double bias, const double *x,
                       const int *truth, size_t n, size_t d, double *gradient)
{
    memcpy(gradient, w, d * sizeof *w);
    gradient[d] = bias;
    add(w, bias, x, truth, n, d, gradient);
}
